import base from './vitest.config.ts';

export default {
  ...base,
  test: { ...base.test, include: ['tests/account/calibration/set-medals.ts'] },
};
