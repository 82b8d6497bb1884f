// DEFLATE's preset dictionary for the header. It is part of format 1: a change of one character
// breaks every link ever made. A name that is not here works as well, and costs a few bytes more.

const TUNING_NAMES = `
accentColor aimedBombs alienGap alienScore alienSize allClear ambushColor ambushLead armourColor
awningColor backColor backRankColor backToBack ballColor ballRadius ballSize ballSpeed balloonColor
balloonScore banishPause banishedSpeed beakColor bearColor birdColor birdSize blossomColor bombColor
bombInterval bombSpeed bonusColor bonusEvery bonusScore bonusTime bottomBrickColor brakePace
breather brickGap brickHeight brickScore brickWidth bronzeScore bubbleChance bulletSpeed bumperGap
canFuel canInterval capsuleShare capsuleSpeed carColor carHeight carWidth catchDistance chaseColor
chaseTime clearBonus clothColor coastTime colorI colorJ colorL colorO colorS colorT colorZ columns
combo computerDelay computerSpeed craterSize crestColor crossColor dayLength dinoColor dotColor
dotScore double drawScore drop dropGuard duckHeight easyBalloons easyError easySpeed endDelay
extraLifeScore extraSpacing faceColor fastFall fastestStep fieldHeight fieldWidth fireCooldown
firstFoodColumn firstFoodRow firstLevel firstRowTime fishChance fishScore flankColor flankLead
fleetTop flipBackDelay floorColor flyerChance flyersAfter foodColor foodScore forgiveness frameColor
frightDrop frightSpeed frightTime frontRankColor fruitPerLevel fruitScore fruitSpeedUp fruitTime gap
gapMargin ghostCount ghostScore ghostSpeed goalDoublings goalTileColor goldScore gravity gridSize
ground groundColor growth hardBalloons hardDropScore hardError hardSpeed hazeColor hedgeColor
hillColor holdTicks hopSpeed horizonColor iceColor jump jumpBuffer laneChangeChance lanes
lanternScore largeTileColor laserInterval laserSpeed laserTime lastAlienPace lastLevel
lateScatterTime lateTurn lawnColor leftColor letterScore levelBonus levelCount levelGain levelScore
levelSpeedUp linesPerLevel lives lockDelay lockResets lossScore marchSpeed marginScore markingColor
matchColor matchScore maxAngle maxBalls maxGapShift maxSpeed mediumBalloons mediumError
mediumForesight mediumSpeed middleRankColor middleTileColor minAngle mini miniDouble miniSingle
mouseColor movePenalty narrowestGap narrowing nearMissDistance nearMissScore nextCount nightColor
obstacleHeight obstacleWidth paddleColor paddleDragSpeed paddleHeight paddleKeySpeed paddleLength
paddleThickness paddleWidth pairs panelColor pedalResponse pickUpScatter pipeColor pipeScore
pipeSpacing pipeWidth plantColor playerSize pointScore quad queuedTurns rankBonus reactionTicks
readInterval recoveryTicks releaseGap respawnDelay returnScore rightColor ringColor riseInterval
rivalColor roadColor rockColor roundPause rows sandColor saucerInterval saucerScore saucerSpeed
scatterCount scatterTime seaColor secondScore seriesRounds serveAngle serveDelay serveSpeed
shieldColor shields shipColor shipDragSpeed shipKeySpeed shipWidth shyColor shyRadius signalDistance
silverScore single skyColor slideTime smallTileColor snakeColor snowColor softDropFactor
softDropScore spaceColor spawnChance speed speedGain speedRise speedUp speedUpGrowth spin spinDouble
spinFade spinSingle spinTriple startColumn startRow startTiles steerSpeed stepInterval stillPipes
stoneColor streakBonus sway swayChance swayPeriod tank tapRate throttlePace ticksPerPoint timeLimit
timeLimit6x4 timeLimit6x6 topBrickColor topSpeed topSpeedLevel trafficColor trayColor triple tunnel
tunnelSpeed twoChance undoDepth upwardSlip vergeColor wallColor wallTop warningTime waveDelay
waveGain wideScale wideTime winScore winningPoints wordPause wordScore wordsToWin
`;

const SKELETON =
  '{"game":"","rules":1,"mode":"classic","mode":"deluxe","seed":"daily-20","ticks":,"score":' +
  ',"name":"","assisted":true,"options":{},"inputs":["left","right","up","down"],"tuning":{"';

export const HEADER_WORDS =
  TUNING_NAMES.trim()
    .split(/\s+/)
    .map((name) => (name.endsWith('Color') ? `","${name}":"#` : `,"${name}":`))
    .join('') + SKELETON;
