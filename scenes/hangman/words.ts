// A model chose these words and their topics, starting from @nkzw/safe-word-list (MIT, copyright
// 2022 Christoph Nakazawa), which holds about 400 of them.
// Any change to it changes what seeds deal, so raise `rulesVersion` with it.

/** Words of 4 to 11 letters, by the topic that is shown as a clue. */
export const WORDS_BY_TOPIC: Readonly<Record<string, string>> = {
  Animal: `alligator alpaca anteater antelope armadillo baboon badger bear beaver bison buffalo
    bulldog bunny calf camel chameleon cheetah chimpanzee chipmunk cobra cougar coyote crocodile
    deer dinosaur donkey elephant ferret foal frog gazelle gecko gerbil giraffe goat gorilla
    greyhound hamster hare hedgehog hippo horse hyena iguana jaguar kangaroo kitten koala lamb
    lemur leopard lion lizard llama mammoth meerkat mole mongoose monkey moose mouse mule newt
    otter panda panther piglet platypus pony poodle porcupine puppy python rabbit raccoon
    reindeer rhino salamander sheep skunk sloth snake spaniel squirrel terrier tiger toad
    tortoise wallaby warthog weasel wolf wombat zebra`,
  Bird: `albatross blackbird canary chicken crow cuckoo dove duck duckling eagle falcon finch
    flamingo goose hawk heron hummingbird kingfisher magpie nightingale ostrich parakeet parrot
    peacock pelican penguin pheasant pigeon puffin quail raven robin rooster seagull sparrow
    starling stork swan toucan turkey vulture woodpecker wren`,
  'Small creature': `beetle bumblebee butterfly caterpillar centipede cricket dragonfly earthworm
    firefly flea grasshopper hornet insect mosquito moth scorpion slug snail spider tadpole
    termite wasp worm`,
  'By the sea': `anchor barnacle beach clam coast coral crab dolphin driftwood island jellyfish
    lagoon lifeguard lighthouse lobster mussel narwhal ocean octopus oyster pearl pebble pier
    reef salmon sand sandcastle sardine seahorse seal seashell seaweed shark shell shore shrimp
    snorkel squid starfish stingray surfboard swordfish tide tuna turtle walrus wave whale`,
  'Fruit or vegetable': `apple apricot artichoke asparagus avocado banana bean blackberry
    blueberry broccoli cabbage carrot cauliflower celery cherry coconut corn cranberry cucumber
    garlic grape grapefruit kiwi leek lemon lentil lettuce lime mango melon mushroom nectarine
    olive onion orange papaya parsnip peach pear pepper pineapple plum pomegranate potato pumpkin
    radish raisin raspberry rhubarb spinach strawberry tangerine tomato turnip watermelon`,
  'Food or drink': `almond bacon bagel biscuit bread breakfast brownie burger burrito butter cake
    candy caramel casserole cereal cheese cheesecake chocolate cinnamon cocoa coffee cookie cream
    croissant cupcake curry custard dessert dinner dumpling flour fudge ginger gingerbread gravy
    hazelnut honey jelly juice ketchup lemonade lollipop lunch macaroni marmalade marshmallow
    mayonnaise meatball milk milkshake muffin mustard noodle oatmeal pancake pasta pastry peanut
    pickle pizza popcorn porridge pretzel pudding rice salad salt sandwich sauce sausage smoothie
    snack soup spaghetti stew sugar sushi syrup taco toast toffee tortilla vanilla vinegar waffle
    walnut water`,
  'In the kitchen': `apron blender bottle bowl chopsticks colander cupboard dish dishwasher fork
    freezer fridge funnel glass grater grill kettle ladle microwave napkin oven plate recipe
    saucepan saucer sieve sink spatula spoon stove tablecloth tablespoon teacup teapot teaspoon
    toaster tray whisk`,
  'At home': `armchair attic balcony basement basket bathroom bathtub bedroom blanket bookcase
    broom bucket cabinet candle carpet ceiling cellar chair chimney clock closet comb couch
    cradle curtain cushion door doorbell doormat drawer fireplace floor furniture garage hallway
    hammock lamp laundry mattress mirror pillow porch quilt radiator roof shampoo shelf shower
    soap sofa sponge staircase table telephone television toothbrush toothpaste towel vase wall
    wallpaper wardrobe window`,
  'To wear': `backpack belt blazer blouse bonnet boot bracelet buckle button cape cardigan cloak
    coat collar costume crown dress earring glove goggles gown helmet hoodie jacket jeans kimono
    mask mitten necklace overalls pocket poncho raincoat ribbon ring robe sandal scarf shirt shoe
    shoelace shorts skirt sleeve slipper sneaker sock suit sunglasses sweater swimsuit tiara
    trousers tuxedo uniform vest watch zipper`,
  'The body': `ankle beard bone brain cheek chin dimple elbow eyebrow eyelash eyelid face finger
    fingernail fingerprint foot forehead freckle hair hand head heart heartbeat heel knee knuckle
    lung mouth muscle neck nose nostril shoulder skeleton skin smile spine stomach throat thumb
    tongue tooth voice waist wrist`,
  'Plants and gardens': `acorn bamboo bark birch bloom blossom bluebell bouquet branch bush
    buttercup cactus cedar chestnut clover compost daffodil daisy dandelion fence fern flower
    flowerpot gate grass greenhouse hedge holly jasmine lavender lawn leaf lily maple mint moss
    nettle orchard orchid parsley petal pine pollen poppy root rose scarecrow seed seedling shrub
    soil stem sunflower thistle thorn tree tulip twig vine wheelbarrow willow`,
  Landscape: `boulder brook canyon cave cavern cliff continent countryside creek desert dune
    field forest geyser glacier hill horizon iceberg jungle lake marsh meadow mountain oasis peak
    peninsula plateau pond prairie rainforest ridge river rock stone stream summit swamp trail
    tundra valley volcano waterfall wilderness woodland`,
  'Weather and seasons': `autumn blizzard breeze climate cloud dawn daylight downpour drizzle
    dusk forecast frost gale gust hail heatwave humid hurricane icicle lightning mist monsoon
    puddle rain rainbow raindrop sleet snow snowball snowflake snowman spring storm summer
    sunrise sunset sunshine temperature thaw thunder tornado twilight umbrella whirlwind wind
    winter`,
  'Space and science': `asteroid astronaut atmosphere atom battery carbon chemistry comet crater
    crystal earth eclipse electricity energy experiment fossil galaxy gravity helium hydrogen
    invention laboratory laser liquid magnet meteor microscope molecule moon moonlight nebula
    orbit oxygen planet prism robot rocket satellite spaceship spacesuit star telescope
    thermometer universe`,
  'Getting about': `airport ambulance barge bicycle boat bridge bulldozer canoe caravan carriage
    cart compass engine ferry glider helicopter highway journey kayak limousine luggage
    motorcycle parachute passenger passport pedal plane platform propeller raft railway road sail
    scooter ship sleigh station submarine subway suitcase taxi ticket tractor traffic trailer
    train tram tricycle truck tunnel voyage wagon wheel yacht`,
  Place: `apartment aquarium bakery bank barn bookshop bungalow cabin cafe campsite castle cinema
    circus city cottage factory farm fountain gallery hospital hotel house igloo library mansion
    market museum office palace park pharmacy playground pyramid ranch restaurant shop skyscraper
    stable stadium street studio supermarket tent tower town treehouse university village
    warehouse windmill workshop`,
  Job: `acrobat actor architect artist athlete author baker barber beekeeper builder captain
    carpenter cashier chef clown coach conductor cook dancer dentist designer detective director
    diver doctor driver editor electrician engineer explorer farmer firefighter florist gardener
    guard guide inventor journalist judge juggler lawyer librarian magician mayor mechanic
    musician nurse painter pilot plumber poet professor referee reporter sailor scientist
    sculptor shepherd singer surgeon tailor teacher translator waiter writer zookeeper`,
  'Sport and play': `archery badminton ball balloon baseball basketball bowling carousel champion
    chess climbing crossword cycling dart dice diving doll domino fishing football goal
    goalkeeper golf gymnastics hiking hockey hoop hopscotch hurdle javelin jigsaw jogging judo
    karate kite marathon marble maze medal picnic puppet puzzle relay riddle rowing rugby score
    seesaw skate skateboard skiing slide snowboard soccer sprint surfing swimming swing team
    tennis tournament trampoline trophy volleyball whistle yoga`,
  'Music and art': `accordion album bagpipes ballet band banjo bassoon bell brush bugle camera
    canvas cartoon cello choir chord chorus clarinet clay comedy concert cymbal drum easel fiddle
    film flute guitar harmonica harmony harp horn jazz keyboard lullaby melody microphone mosaic
    mural oboe opera orchestra origami palette photograph piano poem portrait pottery radio rhyme
    rhythm saxophone sculpture sketch song stage statue symphony tambourine tango trombone
    trumpet tuba tune ukulele violin waltz xylophone`,
  'At school': `addition alphabet answer atlas biology blackboard book calculator calendar chalk
    chapter circle classroom computer crayon cube desk dictionary diploma division envelope
    eraser essay exam folder fraction geography globe glue grammar hexagon history homework
    language lesson letter marker notebook number oval page paper paragraph pencil project pupil
    question quiz rectangle ruler scissors sentence spelling square stapler student textbook
    triangle verb vowel`,
  'Tools and materials': `brick bronze cable cardboard cement chain chisel concrete copper cotton
    denim diamond drill emerald gold granite hammer hinge hook iron ladder lantern leather lever
    mallet metal nail needle padlock pipe plank plastic pliers pulley rake rope ruby sandpaper
    sapphire screwdriver shovel silk silver spade steel string tape thimble thread toolbox trowel
    velvet wire wood wool wrench`,
  'Once upon a time': `adventure beanstalk charm dragon drawbridge dungeon enchanted fable fairy genie
    ghost giant gnome goblin hero king kingdom knight legend magic mermaid moat monster ogre
    phoenix pirate pixie potion prince princess queen quest shield spell throne treasure troll
    unicorn wand wish wizard`,
  'Something to do': `bake blink borrow bounce breathe build carry catch celebrate chase chuckle
    clap collect count crawl dance daydream decorate discover draw dream explore float gallop
    giggle grow hide imagine jump knit laugh learn listen march measure paint pretend read
    remember scribble search share shout sing skip sleep sneeze somersault splash stretch swim
    think throw tickle tiptoe travel tumble walk wander whisper wiggle wink write yawn`,
  'Describing word': `ancient beautiful bold brave bright brilliant busy calm careful cheerful
    clever curious delicious eager elegant enormous excellent famous fancy fearless fluffy
    friendly funny generous gentle graceful grateful happy healthy heavy helpful honest huge
    hungry invisible jolly kind loud loyal lucky magnificent mighty mysterious narrow patient
    peaceful playful polite powerful proud quick quiet shiny silly sleepy slippery smooth soft
    sparkling strong sweet thirsty tidy tiny warm wise wonderful`,
};
