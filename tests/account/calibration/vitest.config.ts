import base from '../../../vitest.config.ts';

export default {
  ...base,
  test: {
    ...base.test,
    projects: undefined,
    include: ['tests/account/calibration/rate-games.ts'],
    testTimeout: 0,
  },
};
