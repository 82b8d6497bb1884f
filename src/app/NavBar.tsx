import { Menu, X } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { NavLink, useLocation, useNavigate } from 'react-router-dom';
import { NavAccount } from './NavAccount';
import { libraryPath } from '#catalogue/library-path.ts';
import { IconButton } from '#ui/Button.tsx';
import { SearchBox } from '#ui/SearchBox.tsx';
import { Brand } from './Brand';
import { NAV_LINKS } from './nav-links';
import styles from './NavBar.module.css';

/** Holds its text until Enter, which opens the library with that search. */
function NavSearch(): ReactNode {
  const [text, setText] = useState('');
  const navigate = useNavigate();
  return (
    <SearchBox
      label="Search all games"
      className={styles.search}
      value={text}
      onChange={setText}
      onSubmit={(entered) => {
        void navigate(libraryPath({ q: entered.trim() }));
        setText('');
      }}
    />
  );
}

export function NavBar(): ReactNode {
  const location = useLocation();
  // The menu belongs to the location it was opened at, so any navigation closes it.
  const [openedAt, setOpenedAt] = useState<typeof location>();
  const open = openedAt === location;
  const close = (): void => setOpenedAt(undefined);
  const menuId = useId();
  const nav = useRef<HTMLElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!open) return undefined;
    const closeIfOutside = ({ target }: Event): void => {
      if (!nav.current?.contains(target as Node)) setOpenedAt(undefined);
    };
    const events = ['pointerdown', 'focusin'];
    events.forEach((type) => document.addEventListener(type, closeIfOutside));
    return () => events.forEach((type) => document.removeEventListener(type, closeIfOutside));
  }, [open]);

  return (
    <nav
      ref={nav}
      aria-label="Main"
      className={styles.bar}
      onKeyDown={({ key }) => {
        if (!open || key !== 'Escape') return;
        close();
        toggle.current?.focus();
      }}
    >
      <Brand />
      <IconButton
        ref={toggle}
        icon={open ? X : Menu}
        label="Menu"
        aria-expanded={open}
        aria-controls={menuId}
        className={styles.toggle}
        onClick={open ? close : () => setOpenedAt(location)}
      />
      <div id={menuId} className={styles.menu} data-open={open}>
        <ul className={styles.links}>
          {NAV_LINKS.map(({ to, label, icon: Icon }) => (
            <li key={to}>
              <NavLink to={to} className={styles.link}>
                <Icon size={18} />
                {label}
              </NavLink>
            </li>
          ))}
        </ul>
        <NavSearch />
      </div>
      <div className={styles.account}>
        <NavAccount />
      </div>
    </nav>
  );
}
