import { screen } from '@testing-library/react';
import { AuthProvider } from '#account/AuthProvider.tsx';
import { renderInPortal } from '../harness/render';

export const open = (page, path) => renderInPortal(<AuthProvider>{page}</AuthProvider>, path);
export const panel = (title) => screen.getByText(title, { selector: 'h2' }).closest('section');
export const rows = (element) => [...element.querySelectorAll('li')].map((row) => row.textContent);
export const figures = (element) =>
  Object.fromEntries(
    [...element.querySelectorAll('dt')].map((dt) => [dt.textContent, dt.nextSibling.textContent]),
  );
