export default {
  topSpeed: { bot: 'expert', tuning: { speedRise: 3, riseInterval: 200 } },
};
