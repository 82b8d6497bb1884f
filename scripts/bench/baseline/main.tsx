// The page that GameBAR is measured against: React, the router, and stock Phaser loaded lazily.
import { useEffect, useRef, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter, Link, Route, Routes } from 'react-router-dom';

// An import in an effect, since React.lazy would add Suspense's 300 ms to the baseline's time.
function Game(): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const started = import('./game').then(({ start }) => start(parent.current));
    return () => void started.then((game) => game.destroy(true));
  }, []);
  return <div ref={parent} />;
}

createRoot(document.getElementById('root') ?? document.body).render(
  <BrowserRouter basename={import.meta.env.BASE_URL}>
    <Routes>
      <Route path="/" element={<Link to="/game">Play</Link>} />
      <Route path="/game" element={<Game />} />
    </Routes>
  </BrowserRouter>,
);
