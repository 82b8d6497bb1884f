import type { ReactNode } from 'react';
import { dismissNotice, type Notice } from '#lib/notices.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { NoticeList } from '#ui/NoticeList.tsx';

const linkOf = ({ id, link }: Notice): ReactNode =>
  link && (
    <ButtonLink to={link.to} state={link.state} onClick={() => dismissNotice(id)}>
      {link.label}
    </ButtonLink>
  );

export function Notices(): ReactNode {
  return <NoticeList linkOf={linkOf} />;
}
