import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app/App';
import { SITE_ROOT } from './app/site-root';
import './ui/base.css';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root element.');

// A static host shows a route as a folder or as its index file. The app knows it by one address.
const route = location.pathname.slice(SITE_ROOT.length).replace(/\/*(index\.html)?$/, '');
history.replaceState(
  history.state,
  '',
  location.origin + SITE_ROOT + route + location.search + location.hash,
);

createRoot(root).render(
  <StrictMode>
    <BrowserRouter basename={SITE_ROOT}>
      <App />
    </BrowserRouter>
  </StrictMode>,
);
