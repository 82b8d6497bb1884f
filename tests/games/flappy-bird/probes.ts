export default { goldScore: { bot: 'expert', tuning: { pipeScore: 10 } } };
