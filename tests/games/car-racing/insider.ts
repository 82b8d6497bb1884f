/** Plays some ticks as a driver who knows the reserved lane, and is `late` ticks slow to take it. */
export function followReservedLane(run, ticks, late = 0) {
  const { scene } = run;
  const { traffic, car } = scene;
  const turns = [];
  for (let tick = 0; tick < ticks && !scene.result; tick++) {
    if (traffic.reserved !== (turns.at(-1)?.lane ?? scene.lane)) {
      turns.push({ lane: traffic.reserved, at: traffic.length });
    }
    // Where along the course the last car that has been passed completely was laid.
    const cleared = scene.distance - car.bottom - 2 * car.height;
    if (cleared - late * scene.speed >= turns[0]?.at) {
      run.hands.tap(turns.shift().lane < scene.lane ? 'left' : 'right');
    }
    run.step();
  }
}
