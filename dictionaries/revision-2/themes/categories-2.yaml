- id: categories-fish-tails
  title: "Off the Hook"
  difficulty: easy
  mechanism: ends
  revealer: {answer: FISHTAILS, clue: "Skids, and a hint to the ends of {entries}"}
  entries:
    - {answer: LANCE BASS, clue: "NSYNC singer", key: BASS}
    - {answer: RACHAEL RAY, clue: "\"30 Minute Meals\" host", key: RAY}
    - {answer: MIKE TROUT, clue: "Three-time M.V.P. for the Angels", key: TROUT}
    - {answer: ROLLER SKATE, clue: "Rink rental", key: SKATE}
    - {answer: RUBBER SOLE, clue: "Sneaker bottom", key: SOLE}
    - {answer: TURNPIKE, clue: "Toll road", key: PIKE}
    - {answer: WHIPPERSNAPPER, clue: "Young upstart", key: SNAPPER}
    - {answer: LOAN SHARK, clue: "Predatory lender", key: SHARK}

- id: categories-zoo-keepers
  title: "Creature Features"
  difficulty: easy
  mechanism: ends
  revealer: {answer: ANIMAL HOUSE, clue: "1978 frat comedy, and a hint to the creatures living in {entries}"}
  entries:
    - {answer: LOUNGE LIZARD, clue: "Nightclub regular", key: LIZARD}
    - {answer: SOCIAL BUTTERFLY, clue: "Party flitter", key: BUTTERFLY}
    - {answer: EAGER BEAVER, clue: "Go-getter", key: BEAVER}
    - {answer: NIGHT OWL, clue: "Late-to-bed sort", key: OWL}
    - {answer: SCAPEGOAT, clue: "Blame taker", key: GOAT}
    - {answer: DUST BUNNY, clue: "Fluff under the bed", key: BUNNY}
    - {answer: ROAD HOG, clue: "Lane straddler", key: HOG}
    - {answer: CLOTHESHORSE, clue: "Fashion plate", key: HORSE}
    - {answer: STOOL PIGEON, clue: "Informer", key: PIGEON}

- id: categories-baby-animals
  title: "Nursery School"
  difficulty: easy
  mechanism: starts
  revealer: {answer: YOUNG ONES, clue: "Little critters, like the first words of {entries}"}
  entries:
    - {answer: CUB REPORTER, clue: "Newsroom rookie", key: CUB}
    - {answer: KID GLOVES, clue: "Symbol of gentle handling", key: KID}
    - {answer: PUPPY LOVE, clue: "Early crush", key: PUPPY}
    - {answer: KITTEN HEEL, clue: "Low, slim shoe feature", key: KITTEN}
    - {answer: CHICK FLICK, clue: "Rom-com, slangily", key: CHICK}
    - {answer: CALF MUSCLE, clue: "Back of the lower leg", key: CALF}
    - {answer: KIT CARSON, clue: "Frontier scout", key: KIT}
    - {answer: FAWN OVER, clue: "Flatter", key: FAWN}
    - {answer: FRY COOK, clue: "Diner worker", key: FRY}

- id: categories-animal-homes-first
  title: "Where the Wild Things Live"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: DEN MOTHER, clue: "Cub Scout leader", key: DEN}
    - {answer: NEST EGG, clue: "Retirement savings", key: NEST}
    - {answer: PEN NAME, clue: "Mark Twain, for one", key: PEN}
    - {answer: HIVE MIND, clue: "Collective thinking", key: HIVE}
    - {answer: WEB BROWSER, clue: "Chrome or Safari", key: WEB}
    - {answer: WARREN BUFFETT, clue: "Oracle of Omaha", key: WARREN}
    - {answer: LODGE A PROTEST, clue: "Object formally", key: LODGE}
    - {answer: HOLE IN ONE, clue: "Golfer's ace", key: HOLE}

- id: categories-animal-noises
  title: "Talk to the Animals"
  difficulty: easy
  mechanism: starts
  revealer: {answer: CALL OF THE WILD, clue: "Jack London classic, with \"The,\" and a hint to the starts of {entries}"}
  entries:
    - {answer: BARK BEETLE, clue: "Tree-boring pest", key: BARK}
    - {answer: BAY WINDOW, clue: "Projecting set of panes", key: BAY}
    - {answer: HOOTENANNY, clue: "Folk sing-along", key: HOOT}
    - {answer: BUZZ ALDRIN, clue: "Second man on the moon", key: BUZZ}
    - {answer: PEEPHOLE, clue: "Door viewer", key: PEEP}
    - {answer: ROAR BACK, clue: "Rally strongly", key: ROAR}
    - {answer: CHATTERBOX, clue: "Nonstop talker", key: CHATTER}

- id: categories-boys-will-be-boys
  title: "Boys Will Be Boys"
  difficulty: medium
  mechanism: starts
  revealer: {answer: ALPHA MALE, clue: "Pack leader, and a hint to the starts of {entries}"}
  entries:
    - {answer: STAG PARTY, clue: "Groom's send-off", key: STAG}
    - {answer: RAMPAGE, clue: "Go on a tear", key: RAM}
    - {answer: BULLPEN, clue: "Relievers' area", key: BULL}
    - {answer: TOM COLLINS, clue: "Gin cocktail", key: TOM}
    - {answer: BILLY CLUB, clue: "Nightstick", key: BILLY}
    - {answer: JACK FROST, clue: "Nose nipper", key: JACK}
    - {answer: BUCK NAKED, clue: "Wearing nothing at all", key: BUCK}

- id: categories-horse-of-a-different-color
  title: "Stable Beginnings"
  difficulty: medium
  mechanism: starts
  revealer: {answer: HORSEPLAY, clue: "Roughhousing, and a hint to the starts of {entries}"}
  entries:
    - {answer: PINTO BEAN, clue: "Burrito filler", key: PINTO}
    - {answer: BAY AREA, clue: "San Francisco's region", key: BAY}
    - {answer: PAINT THE TOWN, clue: "Go celebrate", key: PAINT}
    - {answer: MUSTANG SALLY, clue: "Wilson Pickett hit", key: MUSTANG}
    - {answer: ARABIAN NIGHTS, clue: "Scheherazade's tales", key: ARABIAN}
    - {answer: MORGAN FREEMAN, clue: "\"Driving Miss Daisy\" actor", key: MORGAN}
    - {answer: HACKSAW, clue: "Metal cutter", key: HACK}
    - {answer: MOUNT EVEREST, clue: "Highest peak", key: MOUNT}

- id: categories-snakes-at-the-end
  title: "Snake Tails"
  difficulty: medium
  mechanism: ends
  entries:
    - {answer: FEATHER BOA, clue: "Showy wrap", key: BOA}
    - {answer: MONTY PYTHON, clue: "Flying Circus troupe", key: PYTHON}
    - {answer: BLACKADDER, clue: "Rowan Atkinson sitcom", key: ADDER}
    - {answer: DODGE VIPER, clue: "V-10 sports car", key: VIPER}
    - {answer: SPEED RACER, clue: "Mach 5 driver", key: RACER}
    - {answer: SHELBY COBRA, clue: "1960s roadster", key: COBRA}

- id: categories-salad-greens
  title: "Toss It Up"
  difficulty: medium
  mechanism: starts
  revealer: {answer: SALAD DAYS, clue: "Youthful time, and a hint to the first words of {entries}"}
  entries:
    - {answer: CAESAR CUT, clue: "Short hairstyle with bangs", key: CAESAR}
    - {answer: GARDEN HOSE, clue: "Backyard coil", key: GARDEN}
    - {answer: GREEK CHORUS, clue: "Commenters in a Sophocles play", key: GREEK}
    - {answer: POTATO SACK, clue: "Picnic race need", key: POTATO}
    - {answer: EGG TIMER, clue: "Small hourglass", key: EGG}
    - {answer: CHICKEN OUT, clue: "Lose one's nerve", key: CHICKEN}
    - {answer: FRUIT FLY, clue: "Genetics lab insect", key: FRUIT}
    - {answer: HOUSE CALL, clue: "Old-time doctor's visit", key: HOUSE}
    - {answer: SIDE HUSTLE, clue: "Second gig", key: SIDE}

- id: categories-dressing-room
  title: "On the Side, Please"
  difficulty: easy
  mechanism: starts
  revealer: {answer: DRESSING ROOM, clue: "Backstage space, and a hint to the first words of {entries}"}
  entries:
    - {answer: RUSSIAN DOLL, clue: "Nesting toy", key: RUSSIAN}
    - {answer: ITALIAN ICE, clue: "Frozen treat", key: ITALIAN}
    - {answer: RANCH HOUSE, clue: "One-story home", key: RANCH}
    - {answer: FRENCH POODLE, clue: "Dog with pompoms", key: FRENCH}
    - {answer: CAESAR CUT, clue: "Short hairstyle with bangs", key: CAESAR}

- id: categories-soups-on
  title: "Bowlfuls"
  difficulty: easy
  mechanism: starts
  revealer: {answer: SOUP KITCHEN, clue: "Charity canteen, and a hint to the starts of {entries}"}
  entries:
    - {answer: ONION DOME, clue: "Kremlin feature", key: ONION}
    - {answer: CHICKEN FEED, clue: "Paltry sum", key: CHICKEN}
    - {answer: WEDDING BAND, clue: "Ring with a vow", key: WEDDING}
    - {answer: NOODLE AROUND, clue: "Improvise idly", key: NOODLE}
    - {answer: TURTLENECK, clue: "Steve Jobs's top", key: TURTLE}
    - {answer: BEANBAG CHAIR, clue: "Squishy seat", key: BEAN}
    - {answer: PEASHOOTER, clue: "Toy blowgun", key: PEA}
    - {answer: ALPHABET SONG, clue: "Preschool tune with 26 stops", key: ALPHABET}

- id: categories-pasta-first
  title: "Pasta for Starters"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: ELBOW ROOM, clue: "Space to move", key: ELBOW}
    - {answer: SHELL GAME, clue: "Sidewalk swindle", key: SHELL}
    - {answer: SPAGHETTI STRAP, clue: "Slip dress feature", key: SPAGHETTI}
    - {answer: MACARONI PENGUIN, clue: "Crested Antarctic bird", key: MACARONI}
    - {answer: RIBBON CUTTING, clue: "Grand opening ritual", key: RIBBON}
    - {answer: SPIRAL NOTEBOOK, clue: "Wire-bound school supply", key: SPIRAL}

- id: categories-teatime
  title: "Steep Competition"
  difficulty: easy
  mechanism: starts
  revealer: {answer: TEA LEAVES, clue: "Fortune teller's reading, and a hint to the first words of {entries}"}
  entries:
    - {answer: BLACK BELT, clue: "Dojo distinction", key: BLACK}
    - {answer: MINT CONDITION, clue: "Like-new state", key: MINT}
    - {answer: BUBBLE WRAP, clue: "Poppable padding", key: BUBBLE}
    - {answer: SWEET TALK, clue: "Flattery", key: SWEET}
    - {answer: HIGH NOON, clue: "Gary Cooper western", key: HIGH}
    - {answer: WHITE LIE, clue: "Harmless fib", key: WHITE}
    - {answer: GREEN ROOM, clue: "Talk show guest's waiting place", key: GREEN}

- id: categories-how-do-you-take-it
  title: "How Do You Take It?"
  difficulty: medium
  mechanism: starts
  revealer: {answer: COFFEE BREAK, clue: "Office pause, and a hint to the first words of {entries}"}
  entries:
    - {answer: BLACK SHEEP, clue: "Family misfit", key: BLACK}
    - {answer: INSTANT REPLAY, clue: "Referee's review aid", key: INSTANT}
    - {answer: IRISH SETTER, clue: "Red-coated dog", key: IRISH}
    - {answer: DRIP DRY, clue: "Like wash-and-wear shirts", key: DRIP}
    - {answer: TURKISH BATH, clue: "Steamy spa", key: TURKISH}
    - {answer: REGULAR GUY, clue: "Average Joe", key: REGULAR}
    - {answer: GROUND RULE, clue: "Basic guideline", key: GROUND}

- id: categories-on-tap
  title: "Brew Crew"
  difficulty: medium
  mechanism: starts
  revealer: {answer: DRAFT BEER, clue: "Pub pour, and a hint to the starts of {entries}"}
  entries:
    - {answer: STOUTHEARTED, clue: "Brave", key: STOUT}
    - {answer: PORTERHOUSE, clue: "Big steak", key: PORTER}
    - {answer: BITTER END, clue: "Very last moment", key: BITTER}
    - {answer: AMBER WAVES, clue: "Grain image in a patriotic song", key: AMBER}
    - {answer: LIGHT YEAR, clue: "Astronomer's unit", key: LIGHT}
    - {answer: SOUR GRAPES, clue: "Loser's disdain", key: SOUR}

- id: categories-dairy-case
  title: "Udder Delight"
  difficulty: easy
  mechanism: starts
  revealer: {answer: DAIRY FARM, clue: "Source of the starts of {entries}"}
  entries:
    - {answer: BUTTERCUP, clue: "Yellow wildflower", key: BUTTER}
    - {answer: CREAM PUFF, clue: "Pushover", key: CREAM}
    - {answer: MILK THISTLE, clue: "Prickly purple-flowered plant", key: MILK}
    - {answer: CHEESECLOTH, clue: "Gauzy strainer", key: CHEESE}

- id: categories-taste-test
  title: "On the Tip of the Tongue"
  difficulty: easy
  mechanism: starts
  revealer: {answer: TASTE TEST, clue: "Blind sampling, and a hint to the starts of {entries}"}
  entries:
    - {answer: SWEET TALK, clue: "Flattery", key: SWEET}
    - {answer: BITTER END, clue: "Very last moment", key: BITTER}
    - {answer: SALTY DOG, clue: "Old sailor", key: SALTY}
    - {answer: HOT PURSUIT, clue: "Close chase", key: HOT}
    - {answer: RICH LITTLE, clue: "Impressionist called \"The Man of a Thousand Voices\"", key: RICH}
    - {answer: SHARPSHOOTER, clue: "Annie Oakley, e.g.", key: SHARP}
    - {answer: MILD MANNERED, clue: "Like Clark Kent", key: MILD}
    - {answer: SOUR NOTE, clue: "Jarring moment", key: SOUR}

- id: categories-periodic-table
  title: "Chemistry Set"
  difficulty: medium
  mechanism: starts
  revealer: {answer: ELEMENT, clue: "Periodic table entry, like the first word of each of {entries}"}
  entries:
    - {answer: CARBON COPY, clue: "Dead ringer", key: CARBON}
    - {answer: NEON TETRA, clue: "Bright aquarium fish", key: NEON}
    - {answer: SILICON VALLEY, clue: "Tech hub", key: SILICON}
    - {answer: IRON WILL, clue: "Firm resolve", key: IRON}
    - {answer: LEAD BALLOON, clue: "Symbol of a flop", key: LEAD}
    - {answer: PLATINUM BLONDE, clue: "Jean Harlow, famously", key: PLATINUM}
    - {answer: SILVER FOX, clue: "Handsome gray-haired man", key: SILVER}
    - {answer: TIN PAN ALLEY, clue: "Old songwriting district", key: TIN}

- id: categories-space-race
  title: "The Final Frontier"
  difficulty: easy
  mechanism: starts
  revealer: {answer: OUTER SPACE, clue: "Where to find the starts of {entries}"}
  entries:
    - {answer: STARFISH, clue: "Five-armed sea creature", key: STAR}
    - {answer: MOONSHINE, clue: "Backwoods liquor", key: MOON}
    - {answer: PLANET FITNESS, clue: "Gym chain", key: PLANET}
    - {answer: GALAXY QUEST, clue: "1999 sci-fi spoof", key: GALAXY}
    - {answer: NOVA SCOTIA, clue: "Halifax's province", key: NOVA}
    - {answer: SUNDRESS, clue: "Light summer frock", key: SUN}
    - {answer: SATELLITE OFFICE, clue: "Branch location", key: SATELLITE}

- id: categories-parts-of-a-book
  title: "A Good Read"
  difficulty: medium
  mechanism: starts
  revealer: {answer: OPEN BOOK, clue: "Person with no secrets, or where to see the starts of {entries}"}
  entries:
    - {answer: COVER CHARGE, clue: "Nightclub fee", key: COVER}
    - {answer: SPINE TINGLING, clue: "Thrilling", key: SPINE}
    - {answer: PAGEBOY, clue: "Bobbed hairstyle", key: PAGE}
    - {answer: CHAPTER ELEVEN, clue: "Bankruptcy filing", key: CHAPTER}
    - {answer: INDEX FINGER, clue: "Pointer", key: INDEX}
    - {answer: TITLE ROLE, clue: "Hamlet, in \"Hamlet\"", key: TITLE}
    - {answer: LEAF PILE, clue: "Autumn jumping spot", key: LEAF}

- id: categories-tree-parts
  title: "From the Ground Up"
  difficulty: easy
  mechanism: starts
  revealer: {answer: TREEHOUSE, clue: "Backyard hideout, and a hint to the arboreal starts of {entries}"}
  entries:
    - {answer: ROOT CANAL, clue: "Dental procedure", key: ROOT}
    - {answer: TRUNK SHOW, clue: "Designer's sales event", key: TRUNK}
    - {answer: BRANCH OFFICE, clue: "Satellite location", key: BRANCH}
    - {answer: BARK ORDERS, clue: "Act like a drill sergeant", key: BARK}
    - {answer: LEAF THROUGH, clue: "Skim", key: LEAF}
    - {answer: CROWN PRINCE, clue: "Heir to the throne", key: CROWN}
    - {answer: STUMP SPEECH, clue: "Campaign talk", key: STUMP}
    - {answer: RINGMASTER, clue: "Circus emcee", key: RING}

- id: categories-ship-shape
  title: "Nautical but Nice"
  difficulty: medium
  mechanism: starts
  revealer: {answer: SHIPSHAPE, clue: "Tidy, and a hint to the nautical starts of {entries}"}
  entries:
    - {answer: BOW AND ARROW, clue: "Robin Hood's weapon", key: BOW}
    - {answer: STERN WARNING, clue: "Serious caution", key: STERN}
    - {answer: DECK THE HALLS, clue: "Carol with \"fa la la\"", key: DECK}
    - {answer: BRIDGE LOAN, clue: "Short-term financing", key: BRIDGE}
    - {answer: HOLD THE PHONE, clue: "\"Wait a second!\"", key: HOLD}
    - {answer: GALLEY PROOF, clue: "Printer's trial sheet", key: GALLEY}
    - {answer: KEEL OVER, clue: "Collapse", key: KEEL}
    - {answer: MASTHEAD, clue: "Newspaper staff list", key: MAST}
    - {answer: ANCHORMAN, clue: "Ron Burgundy, e.g.", key: ANCHOR}
    - {answer: BOOM TOWN, clue: "Fast-growing community", key: BOOM}

- id: categories-plane-speaking
  title: "Plane Speaking"
  difficulty: medium
  mechanism: starts
  revealer: {answer: AIRPLANE, clue: "Craft with the parts that start {entries}"}
  entries:
    - {answer: TAILGATE, clue: "Parking lot party", key: TAIL}
    - {answer: CABIN FEVER, clue: "Winter restlessness", key: CABIN}
    - {answer: FLAPJACK, clue: "Pancake", key: FLAP}
    - {answer: WING CHAIR, clue: "High-backed seat", key: WING}
    - {answer: NOSE RING, clue: "Bull's jewelry", key: NOSE}

- id: categories-bike-shop
  title: "Freewheeling"
  difficulty: medium
  mechanism: starts
  revealer: {answer: BICYCLE, clue: "Vehicle with the parts that start {entries}"}
  entries:
    - {answer: CHAIN LETTER, clue: "Mail to be passed on", key: CHAIN}
    - {answer: SADDLE SHOES, clue: "Sock hop footwear", key: SADDLE}
    - {answer: FRAME OF MIND, clue: "Mood", key: FRAME}
    - {answer: FORK OVER, clue: "Pay up", key: FORK}
    - {answer: BELL PEPPER, clue: "Crunchy salad veggie", key: BELL}
    - {answer: TIRE OUT, clue: "Exhaust", key: TIRE}
    - {answer: SPOKE TOO SOON, clue: "Was premature in saying so", key: SPOKE}
    - {answer: PEDAL STEEL, clue: "Country music guitar", key: PEDAL}

- id: categories-if-the-shoe-fits
  title: "Well Shod"
  difficulty: medium
  mechanism: starts
  revealer: {answer: SHOEMAKER, clue: "Cobbler, who works on the starts of {entries}"}
  entries:
    - {answer: TONGUE TWISTER, clue: "\"She sells seashells,\" e.g.", key: TONGUE}
    - {answer: SOLE HEIR, clue: "Only one named in a will", key: SOLE}
    - {answer: ARCHRIVAL, clue: "Chief foe", key: ARCH}
    - {answer: TOE THE LINE, clue: "Conform", key: TOE}
    - {answer: UPPER CRUST, clue: "High society", key: UPPER}
    - {answer: LAST RESORT, clue: "Final option", key: LAST}
    - {answer: LACE INTO, clue: "Scold", key: LACE}

- id: categories-shirt-tales
  title: "Dressed Down"
  difficulty: medium
  mechanism: ends
  revealer: {answer: SHIRTTAILS, clue: "Things to tuck in, and a hint to the last words of {entries}"}
  entries:
    - {answer: PANIC BUTTON, clue: "Thing hit in a crisis", key: BUTTON}
    - {answer: RECORD SLEEVE, clue: "LP protector", key: SLEEVE}
    - {answer: OFF THE CUFF, clue: "Impromptu", key: CUFF}
    - {answer: AIR POCKET, clue: "Cause of a bumpy flight", key: POCKET}
    - {answer: COAL SEAM, clue: "Miner's layer", key: SEAM}
    - {answer: PRICE TAG, clue: "Sticker on merchandise", key: TAG}

- id: categories-bedtime
  title: "Hospital Corners"
  difficulty: easy
  mechanism: starts
  revealer: {answer: MAKE THE BED, clue: "Do a morning chore involving the starts of {entries}"}
  entries:
    - {answer: SHEET MUSIC, clue: "Pianist's reading", key: SHEET}
    - {answer: BLANKET TERM, clue: "Catchall word", key: BLANKET}
    - {answer: PILLOW TALK, clue: "Doris Day comedy", key: PILLOW}
    - {answer: COVER BAND, clue: "Group with no originals", key: COVER}
    - {answer: THROW A PARTY, clue: "Play host", key: THROW}
    - {answer: SHAMROCK, clue: "Irish emblem", key: SHAM}
    - {answer: SPREAD THE WORD, clue: "Tell everyone", key: SPREAD}

- id: categories-office-supplies
  title: "Office Supplies"
  difficulty: easy
  mechanism: starts
  revealer: {answer: DESK DRAWER, clue: "Place for the first words of {entries}"}
  entries:
    - {answer: PEN NAME, clue: "Author's alias", key: PEN}
    - {answer: PENCIL SKIRT, clue: "Slim, straight garment", key: PENCIL}
    - {answer: TAPE MEASURE, clue: "Roll-up ruler", key: TAPE}
    - {answer: CLIP ART, clue: "Stock images", key: CLIP}
    - {answer: PAPER TIGER, clue: "Toothless threat", key: PAPER}
    - {answer: TACK ROOM, clue: "Where saddles are kept", key: TACK}
    - {answer: STAMP OUT, clue: "Eradicate", key: STAMP}
    - {answer: SCISSORS KICK, clue: "Sidestroke motion", key: SCISSORS}
    - {answer: STAPLE CROP, clue: "Rice or wheat", key: STAPLE}

- id: categories-sewing-circle
  title: "A Stitch in Time"
  difficulty: easy
  mechanism: starts
  revealer: {answer: SEWING KIT, clue: "Holder of the starts of {entries}"}
  entries:
    - {answer: PINSTRIPE, clue: "Yankees uniform feature", key: PIN}
    - {answer: PATCH THINGS UP, clue: "Reconcile", key: PATCH}
    - {answer: SNAP DECISION, clue: "Quick choice", key: SNAP}
    - {answer: HOOK SHOT, clue: "Kareem's specialty", key: HOOK}
    - {answer: TAPE DELAY, clue: "Broadcast lag", key: TAPE}
    - {answer: BUTTON NOSE, clue: "Cute facial feature", key: BUTTON}
    - {answer: THREADBARE, clue: "Worn thin", key: THREAD}
    - {answer: NEEDLE NOSE, clue: "Like some pliers", key: NEEDLE}

- id: categories-makeup-test
  title: "About Face"
  difficulty: easy
  mechanism: starts
  revealer: {answer: MAKEUP KIT, clue: "Case for the first words of {entries}"}
  entries:
    - {answer: POWDER KEG, clue: "Explosive situation", key: POWDER}
    - {answer: SHADOW BOX, clue: "Spar with no one", key: SHADOW}
    - {answer: LINER NOTES, clue: "Album text", key: LINER}
    - {answer: GLOSS OVER, clue: "Downplay", key: GLOSS}
    - {answer: COMPACT CAR, clue: "Civic or Corolla", key: COMPACT}
    - {answer: BASE CAMP, clue: "Everest staging area", key: BASE}
    - {answer: POLISH OFF, clue: "Finish, as a meal", key: POLISH}
    - {answer: BRUSH FIRE, clue: "Blaze in the scrub", key: BRUSH}

- id: categories-hair-apparent
  title: "What a Do!"
  difficulty: easy
  mechanism: starts
  revealer: {answer: HAIRSTYLES, clue: "Salon creations that start {entries}"}
  entries:
    - {answer: BOB DYLAN, clue: "\"Like a Rolling Stone\" singer", key: BOB}
    - {answer: PIXIE DUST, clue: "Tinker Bell's sprinkle", key: PIXIE}
    - {answer: SHAG CARPET, clue: "1970s flooring", key: SHAG}
    - {answer: BEEHIVE STATE, clue: "Utah", key: BEEHIVE}
    - {answer: BUZZWORD, clue: "Trendy term", key: BUZZ}
    - {answer: FLIP PHONE, clue: "Early cell", key: FLIP}
    - {answer: FADE AWAY, clue: "Slowly vanish", key: FADE}
    - {answer: BOWL GAME, clue: "College football finale", key: BOWL}

- id: categories-jewelry-box
  title: "All That Glitters"
  difficulty: easy
  mechanism: starts
  revealer: {answer: JEWELRY BOX, clue: "Holder for the starts of {entries}"}
  entries:
    - {answer: RINGLEADER, clue: "Head of a gang", key: RING}
    - {answer: CHAIN REACTION, clue: "Domino effect", key: CHAIN}
    - {answer: CHARM SCHOOL, clue: "Place to learn poise", key: CHARM}
    - {answer: STUD POKER, clue: "Seven-card game", key: STUD}
    - {answer: WATCHDOG, clue: "Consumer advocate", key: WATCH}
    - {answer: HOOP SKIRT, clue: "Bell-shaped garment of the 1860s", key: HOOP}
    - {answer: BANDWAGON, clue: "Thing fans jump on", key: BAND}
    - {answer: PINSTRIPE, clue: "Yankees uniform feature", key: PIN}

- id: categories-starting-in-the-red
  title: "Seeing Red"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: CHERRY PICK, clue: "Choose only the best", key: CHERRY}
    - {answer: CARDINAL SIN, clue: "Pride or envy", key: CARDINAL}
    - {answer: BRICK OVEN, clue: "Pizzeria fixture", key: BRICK}
    - {answer: ROSE BOWL, clue: "Pasadena stadium", key: ROSE}
    - {answer: WINE CELLAR, clue: "Place for vintage storage", key: WINE}
    - {answer: RUST BELT, clue: "Old industrial region", key: RUST}
    - {answer: RUBY TUESDAY, clue: "Rolling Stones hit of 1967", key: RUBY}

- id: categories-shades-of-blue
  title: "Mood Indigo"
  difficulty: easy
  mechanism: starts
  revealer: {answer: THE BLUES, clue: "B. B. King's genre, and a hint to the starts of {entries}"}
  entries:
    - {answer: NAVY BEAN, clue: "Small white legume", key: NAVY}
    - {answer: ROYAL FLUSH, clue: "Unbeatable hand", key: ROYAL}
    - {answer: SKYSCRAPER, clue: "Very tall building", key: SKY}
    - {answer: BABY GRAND, clue: "Compact piano", key: BABY}
    - {answer: POWDER KEG, clue: "Explosive situation", key: POWDER}
    - {answer: MIDNIGHT OIL, clue: "It's burned by late workers", key: MIDNIGHT}
    - {answer: STEEL DRUM, clue: "Calypso instrument", key: STEEL}
    - {answer: ELECTRIC EEL, clue: "Shocking swimmer", key: ELECTRIC}
    - {answer: ICE SKATE, clue: "Rink rental", key: ICE}

- id: categories-shades-of-green
  title: "Verdant Beginnings"
  difficulty: easy
  mechanism: starts
  revealer: {answer: GOING GREEN, clue: "Turning eco-friendly, and a hint to the shades that start {entries}"}
  entries:
    - {answer: OLIVE OYL, clue: "Popeye's love", key: OLIVE}
    - {answer: FOREST RANGER, clue: "Smokey Bear's colleague", key: FOREST}
    - {answer: LIMELIGHT, clue: "Center of attention", key: LIME}
    - {answer: MINT JULEP, clue: "Derby drink", key: MINT}
    - {answer: HUNTER GATHERER, clue: "Early human forager", key: HUNTER}
    - {answer: SAGE ADVICE, clue: "Wise counsel", key: SAGE}
    - {answer: BOTTLE ROCKET, clue: "Backyard firework", key: BOTTLE}
    - {answer: ARMY BRAT, clue: "Kid raised on bases", key: ARMY}
    - {answer: KELLY RIPA, clue: "Longtime \"Live\" co-host", key: KELLY}

- id: categories-computer-club
  title: "Hardware Store"
  difficulty: easy
  mechanism: starts
  revealer: {answer: COMPUTER, clue: "Device with the parts that start {entries}"}
  entries:
    - {answer: MOUSETRAP, clue: "Cheese-baited device", key: MOUSE}
    - {answer: MONITOR LIZARD, clue: "Komodo dragon, e.g.", key: MONITOR}
    - {answer: CHIP SHOT, clue: "Short golf stroke", key: CHIP}
    - {answer: MEMORY LANE, clue: "Nostalgic path", key: MEMORY}
    - {answer: DRIVE THRU, clue: "Fast-food lane", key: DRIVE}
    - {answer: SCREEN DOOR, clue: "Bug barrier", key: SCREEN}
    - {answer: FAN CLUB, clue: "Star's following", key: FAN}
    - {answer: KEY LIME, clue: "Pie flavor", key: KEY}
    - {answer: PORT OF CALL, clue: "Cruise stop", key: PORT}

- id: categories-social-media
  title: "Going Viral"
  difficulty: easy
  mechanism: starts
  revealer: {answer: SOCIAL MEDIA, clue: "Where the starts of {entries} are things to do"}
  entries:
    - {answer: LIKE CRAZY, clue: "Wildly", key: LIKE}
    - {answer: SHAREHOLDER, clue: "Stock owner", key: SHARE}
    - {answer: POST OFFICE, clue: "Stamp seller", key: POST}
    - {answer: FOLLOW SUIT, clue: "Do the same", key: FOLLOW}
    - {answer: TAG TEAM, clue: "Wrestling duo", key: TAG}
    - {answer: BLOCK PARTY, clue: "Street festival", key: BLOCK}
    - {answer: PINWHEEL, clue: "Spinning toy", key: PIN}

- id: categories-dwarf-stars
  title: "Heigh-Ho!"
  difficulty: easy
  mechanism: starts
  revealer: {answer: SEVEN DWARFS, clue: "Snow White's friends, some of whom start {entries}"}
  entries:
    - {answer: GRUMPY OLD MEN, clue: "1993 Lemmon-Matthau comedy", key: GRUMPY}
    - {answer: HAPPY CAMPER, clue: "Contented sort", key: HAPPY}
    - {answer: DOC MARTENS, clue: "Chunky boots", key: DOC}
    - {answer: SLEEPYHEAD, clue: "Drowsy one", key: SLEEPY}

- id: categories-muppet-show
  title: "It's Time to Light the Lights"
  difficulty: medium
  mechanism: starts
  revealer: {answer: THE MUPPETS, clue: "Jim Henson's creations, some of whom start {entries}"}
  entries:
    - {answer: ANIMAL CRACKERS, clue: "Zoo-shaped snacks", key: ANIMAL}
    - {answer: GONZO JOURNALISM, clue: "Hunter S. Thompson's style", key: GONZO}
    - {answer: OSCAR WILDE, clue: "Dorian Gray's creator", key: OSCAR}
    - {answer: ERNIE BANKS, clue: "Mr. Cub", key: ERNIE}
    - {answer: GROVER CLEVELAND, clue: "22nd and 24th president", key: GROVER}
    - {answer: BERT LAHR, clue: "Cowardly Lion portrayer", key: BERT}
    - {answer: COUNT BASIE, clue: "Big band pianist", key: COUNT}
    - {answer: SAM COOKE, clue: "\"You Send Me\" singer", key: SAM}

- id: categories-good-grief
  title: "Good Grief!"
  difficulty: medium
  mechanism: starts
  revealer: {answer: PEANUTS, clue: "Comic strip with the characters that start {entries}"}
  entries:
    - {answer: CHARLIE CHAPLIN, clue: "The Little Tramp", key: CHARLIE}
    - {answer: LUCY LIU, clue: "\"Kill Bill\" actress", key: LUCY}
    - {answer: LINUS PAULING, clue: "Two-time Nobelist", key: LINUS}
    - {answer: SALLY RIDE, clue: "First American woman in space", key: SALLY}
    - {answer: FRANKLIN MINT, clue: "Maker of collectible coins", key: FRANKLIN}
    - {answer: PATTY MELT, clue: "Burger on rye", key: PATTY}
    - {answer: SPIKE LEE, clue: "\"Do the Right Thing\" director", key: SPIKE}

- id: categories-monster-mash
  title: "Things That Go Bump"
  difficulty: easy
  mechanism: starts
  revealer: {answer: MONSTER MASH, clue: "Halloween novelty hit, and a hint to the starts of {entries}"}
  entries:
    - {answer: VAMPIRE BAT, clue: "Nocturnal flier", key: VAMPIRE}
    - {answer: WITCH HAZEL, clue: "Astringent shrub", key: WITCH}
    - {answer: DRAGONFLY, clue: "Darting pond insect", key: DRAGON}
    - {answer: GIANT PANDA, clue: "Bamboo eater", key: GIANT}
    - {answer: TROLL DOLL, clue: "Toy with wild hair", key: TROLL}
    - {answer: DEVIL RAY, clue: "Manta's cousin", key: DEVIL}
    - {answer: GHOST TOWN, clue: "Abandoned mining camp, often", key: GHOST}

- id: categories-mount-olympus
  title: "Names of Legend"
  difficulty: medium
  mechanism: starts
  revealer: {answer: GREEK MYTH, clue: "Source of the names that start {entries}"}
  entries:
    - {answer: ATLAS MOTH, clue: "Huge Asian insect", key: ATLAS}
    - {answer: PAN PIZZA, clue: "Deep-dish pie", key: PAN}
    - {answer: IRIS SCAN, clue: "Biometric check", key: IRIS}
    - {answer: APOLLO CREED, clue: "Rocky's rival", key: APOLLO}
    - {answer: ECHO CHAMBER, clue: "Place where everyone agrees", key: ECHO}

- id: categories-bible-study
  title: "Bible Study"
  difficulty: medium
  mechanism: starts
  revealer: {answer: THE GOOD BOOK, clue: "Source of the first words of {entries}"}
  entries:
    - {answer: MARK TWAIN, clue: "Tom Sawyer's creator", key: MARK}
    - {answer: JOB MARKET, clue: "What new grads enter", key: JOB}
    - {answer: NUMBERS GAME, clue: "Matter of statistics", key: NUMBERS}
    - {answer: LUKE SKYWALKER, clue: "Leia's twin", key: LUKE}
    - {answer: JOHN HANCOCK, clue: "Signature", key: JOHN}
    - {answer: JAMES BOND, clue: "Agent 007", key: JAMES}
    - {answer: KINGS RANSOM, clue: "Huge sum", key: KINGS}
    - {answer: JUDGES CHAMBERS, clue: "Room behind the bench", key: JUDGES}
    - {answer: DANIEL BOONE, clue: "Kentucky pioneer", key: DANIEL}
    - {answer: ACTS THE FOOL, clue: "Clowns around", key: ACTS}

- id: categories-broadway-openings
  title: "Broadway Openings"
  difficulty: easy
  mechanism: starts
  revealer: {answer: MUSICAL, clue: "Broadway offering, like the first word of each of {entries}"}
  entries:
    - {answer: RENT CONTROL, clue: "Tenant's protection", key: RENT}
    - {answer: HAIR DRYER, clue: "Salon blower", key: HAIR}
    - {answer: CATS CRADLE, clue: "String game", key: CATS}
    - {answer: GREASE MONKEY, clue: "Mechanic", key: GREASE}
    - {answer: CHICAGO BEARS, clue: "Soldier Field team", key: CHICAGO}
    - {answer: COMPANY CAR, clue: "Executive's perk", key: COMPANY}
    - {answer: ANNIE LENNOX, clue: "Eurythmics singer", key: ANNIE}

- id: categories-oscar-night
  title: "Oscar Night"
  difficulty: medium
  mechanism: starts
  revealer: {answer: BEST PICTURE, clue: "Award won by the first word of each of {entries}"}
  entries:
    - {answer: ROCKY ROAD, clue: "Ice cream flavor", key: ROCKY}
    - {answer: CRASH COURSE, clue: "Intensive lesson", key: CRASH}
    - {answer: CHICAGO BULLS, clue: "Jordan's team", key: CHICAGO}
    - {answer: WINGS IT, clue: "Improvises", key: WINGS}
    - {answer: MOONLIGHT SONATA, clue: "Beethoven piano piece", key: MOONLIGHT}
    - {answer: PATTON OSWALT, clue: "Voice of Remy in \"Ratatouille\"", key: PATTON}
    - {answer: OLIVER STONE, clue: "\"JFK\" director", key: OLIVER}
    - {answer: MARTY MCFLY, clue: "\"Back to the Future\" hero", key: MARTY}

- id: categories-band-names
  title: "Opening Acts"
  difficulty: medium
  mechanism: starts
  revealer: {answer: ROCK BANDS, clue: "Groups whose names start {entries}"}
  entries:
    - {answer: QUEEN BEE, clue: "Hive ruler", key: QUEEN}
    - {answer: RUSH HOUR, clue: "Commuter's worst time", key: RUSH}
    - {answer: HEART OF GOLD, clue: "Kind nature", key: HEART}
    - {answer: CREAM SODA, clue: "Vanilla pop", key: CREAM}
    - {answer: TRAFFIC CONE, clue: "Orange road marker", key: TRAFFIC}
    - {answer: BOSTON TERRIER, clue: "Tuxedo-coated dog", key: BOSTON}
    - {answer: KANSAS CITY, clue: "Home of the Chiefs", key: KANSAS}
    - {answer: POISON IVY, clue: "Itchy plant", key: POISON}
    - {answer: JOURNEYMAN, clue: "Reliable veteran", key: JOURNEY}
    - {answer: KISS AND TELL, clue: "Like some gossipy memoirs", key: KISS}

- id: categories-sitcom-starters
  title: "Laugh Track"
  difficulty: medium
  mechanism: starts
  revealer: {answer: TV COMEDY, clue: "Sitcom, like the one named by the first word of each of {entries}"}
  entries:
    - {answer: TAXI STAND, clue: "Cab queue", key: TAXI}
    - {answer: COACH CLASS, clue: "Economy seating", key: COACH}
    - {answer: SOAP BUBBLE, clue: "Iridescent floater", key: SOAP}
    - {answer: WINGS IT, clue: "Improvises", key: WINGS}
    - {answer: ALICE COOPER, clue: "\"School's Out\" rocker", key: ALICE}
    - {answer: COMMUNITY CHEST, clue: "Monopoly deck", key: COMMUNITY}
    - {answer: MARTIN SHORT, clue: "\"Three Amigos!\" co-star", key: MARTIN}
    - {answer: MASH NOTE, clue: "Love letter", key: MASH}
    - {answer: MOM AND POP, clue: "Like a small family business", key: MOM}

- id: categories-monopoly-pieces
  title: "Do Not Pass Go"
  difficulty: medium
  mechanism: ends
  revealer: {answer: GAME PIECE, clue: "Monopoly token, past or present, like the end of each of {entries}"}
  entries:
    - {answer: WAFFLE IRON, clue: "Breakfast appliance", key: IRON}
    - {answer: GUMSHOE, clue: "Private eye", key: SHOE}
    - {answer: BUMPER CAR, clue: "Carnival ride", key: CAR}
    - {answer: UNDERDOG, clue: "Long shot", key: DOG}
    - {answer: COPYCAT, clue: "Imitator", key: CAT}
    - {answer: HARD HAT, clue: "Construction site wear", key: HAT}
    - {answer: DAS BOOT, clue: "1981 submarine film", key: BOOT}
    - {answer: SCHOLARSHIP, clue: "Tuition aid", key: SHIP}

- id: categories-clue-suspects
  title: "Get a Clue"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: PLUM PUDDING, clue: "Christmas dessert", key: PLUM}
    - {answer: MUSTARD SEED, clue: "Tiny thing in a parable", key: MUSTARD}
    - {answer: GREENHOUSE, clue: "Place for seedlings", key: GREEN}
    - {answer: WHITE NOISE, clue: "Sleep aid", key: WHITE}
    - {answer: PEACOCK BLUE, clue: "Vivid shade", key: PEACOCK}

- id: categories-home-teams
  title: "Big League Openers"
  difficulty: medium
  mechanism: starts
  revealer: {answer: BALLPLAYER, clue: "Major leaguer, like the first word of each of {entries}"}
  entries:
    - {answer: TIGER LILY, clue: "Orange bloom", key: TIGER}
    - {answer: ANGEL HAIR, clue: "Thin pasta", key: ANGEL}
    - {answer: GIANT SQUID, clue: "Deep-sea monster", key: GIANT}
    - {answer: ROYAL FLUSH, clue: "Unbeatable hand", key: ROYAL}
    - {answer: CUB SCOUT, clue: "Pinewood derby racer", key: CUB}
    - {answer: PIRATE RADIO, clue: "Unlicensed broadcasting", key: PIRATE}
    - {answer: CARDINAL RULE, clue: "Basic principle", key: CARDINAL}
    - {answer: RED CARPET, clue: "Oscars walkway", key: RED}
    - {answer: NATIONAL PARK, clue: "Yosemite, e.g.", key: NATIONAL}
    - {answer: TWIN PEAKS, clue: "David Lynch TV series", key: TWIN}

- id: categories-sunday-lineup
  title: "Any Given Sunday"
  difficulty: medium
  mechanism: starts
  revealer: {answer: NFL PLAYER, clue: "Pro on the gridiron, like the first word of each of {entries}"}
  entries:
    - {answer: BEAR HUG, clue: "Tight embrace", key: BEAR}
    - {answer: JET STREAM, clue: "High-altitude wind", key: JET}
    - {answer: SAINT BERNARD, clue: "Alpine rescue dog", key: SAINT}
    - {answer: BILL GATES, clue: "Microsoft co-founder", key: BILL}
    - {answer: EAGLE SCOUT, clue: "Top earner of merit badges", key: EAGLE}
    - {answer: BROWN SUGAR, clue: "Oatmeal topper", key: BROWN}
    - {answer: CHIEF JUSTICE, clue: "Supreme Court head", key: CHIEF}
    - {answer: COWBOY BOOT, clue: "Rodeo footwear", key: COWBOY}
    - {answer: GIANT SLALOM, clue: "Alpine ski event", key: GIANT}

- id: categories-hoop-dreams
  title: "Nothing but Net"
  difficulty: medium
  mechanism: starts
  revealer: {answer: BASKETBALL, clue: "Sport with the moves that start {entries}"}
  entries:
    - {answer: DUNK TANK, clue: "Carnival booth", key: DUNK}
    - {answer: PASS THE BUCK, clue: "Shift blame", key: PASS}
    - {answer: BLOCK PARTY, clue: "Street festival", key: BLOCK}
    - {answer: STEAL A GLANCE, clue: "Peek", key: STEAL}
    - {answer: PIVOT TABLE, clue: "Spreadsheet summary", key: PIVOT}
    - {answer: SHOOT THE BREEZE, clue: "Chat", key: SHOOT}
    - {answer: DRIBBLE GLASS, clue: "Prank cup", key: DRIBBLE}
    - {answer: TRAVEL AGENT, clue: "Trip booker", key: TRAVEL}
    - {answer: PICKPOCKET, clue: "Light-fingered thief", key: PICK}
    - {answer: SCREEN DOOR, clue: "Bug barrier", key: SCREEN}

- id: categories-order-in-the-court
  title: "All Rise"
  difficulty: easy
  mechanism: starts
  revealer: {answer: COURTROOM, clue: "Setting for the first words of {entries}"}
  entries:
    - {answer: BENCH PRESS, clue: "Chest exercise", key: BENCH}
    - {answer: BAR CODE, clue: "Checkout stripes", key: BAR}
    - {answer: TRIAL BALLOON, clue: "Test of public opinion", key: TRIAL}
    - {answer: CASE STUDY, clue: "Business school exercise", key: CASE}
    - {answer: MOTION PICTURE, clue: "Movie", key: MOTION}
    - {answer: STAND UP COMIC, clue: "Performer with a mic", key: STAND}
    - {answer: SUIT YOURSELF, clue: "\"Have it your way\"", key: SUIT}
    - {answer: JURY RIG, clue: "Cobble together", key: JURY}

- id: categories-bank-on-it
  title: "Follow the Money"
  difficulty: easy
  mechanism: starts
  revealer: {answer: BANK TELLER, clue: "Worker who deals with the starts of {entries}"}
  entries:
    - {answer: BALANCE BEAM, clue: "Gymnast's apparatus", key: BALANCE}
    - {answer: CHECKMATE, clue: "Chess ender", key: CHECK}
    - {answer: INTEREST GROUP, clue: "Lobbying bloc", key: INTEREST}
    - {answer: SAFEGUARD, clue: "Protect", key: SAFE}
    - {answer: BRANCH OUT, clue: "Diversify", key: BRANCH}
    - {answer: STATEMENT PIECE, clue: "Bold necklace, say", key: STATEMENT}
    - {answer: DRAFT HORSE, clue: "Clydesdale, e.g.", key: DRAFT}
    - {answer: BILL MURRAY, clue: "\"Groundhog Day\" star", key: BILL}

- id: categories-stage-craft
  title: "Break a Leg"
  difficulty: easy
  mechanism: starts
  revealer: {answer: THEATER, clue: "Venue where you'd find the starts of {entries}"}
  entries:
    - {answer: STAGECOACH, clue: "Old West transport", key: STAGE}
    - {answer: CURTAIN ROD, clue: "Drapery holder", key: CURTAIN}
    - {answer: PROP PLANE, clue: "Puddle jumper, often", key: PROP}
    - {answer: CAST IRON, clue: "Skillet material", key: CAST}
    - {answer: SET POINT, clue: "Tense moment in tennis", key: SET}
    - {answer: PLAY DEAD, clue: "Do a dog trick", key: PLAY}
    - {answer: BOX TURTLE, clue: "Reptile with a hinged shell", key: BOX}
    - {answer: PIT STOP, clue: "Indy 500 break", key: PIT}

- id: categories-music-theory
  title: "Keeping Score"
  difficulty: medium
  mechanism: starts
  revealer: {answer: SHEET MUSIC, clue: "Where to see the first words of {entries}"}
  entries:
    - {answer: SHARP CHEDDAR, clue: "Tangy cheese", key: SHARP}
    - {answer: FLAT TIRE, clue: "Reason to pull over", key: FLAT}
    - {answer: REST STOP, clue: "Turnpike break", key: REST}
    - {answer: STAFF MEETING, clue: "Office gathering", key: STAFF}
    - {answer: NOTE TO SELF, clue: "Personal reminder", key: NOTE}
    - {answer: BAR MITZVAH, clue: "Boy's coming-of-age rite", key: BAR}
    - {answer: KEY LIME PIE, clue: "Florida dessert", key: KEY}
    - {answer: NATURAL GAS, clue: "Stove fuel", key: NATURAL}
    - {answer: MEASURE UP, clue: "Meet the standard", key: MEASURE}
    - {answer: SCALE MODEL, clue: "Miniature replica", key: SCALE}

- id: categories-camera-ready
  title: "Ready for a Close-Up"
  difficulty: medium
  mechanism: starts
  revealer: {answer: CAMERAMAN, clue: "Film crew member who deals with the first words of {entries}"}
  entries:
    - {answer: FLASH MOB, clue: "Sudden dancing crowd", key: FLASH}
    - {answer: FOCUS GROUP, clue: "Market research panel", key: FOCUS}
    - {answer: FRAME OF MIND, clue: "Mood", key: FRAME}
    - {answer: PAN PIZZA, clue: "Deep-dish pie", key: PAN}
    - {answer: TILT A WHIRL, clue: "Carnival ride", key: TILT}
    - {answer: DOLLY PARTON, clue: "\"Jolene\" singer", key: DOLLY}
    - {answer: SHOT GLASS, clue: "Bartender's measure", key: SHOT}
    - {answer: ZOOM CALL, clue: "Virtual meeting", key: ZOOM}

- id: categories-gone-fishing
  title: "Gone Fishing"
  difficulty: easy
  mechanism: starts
  revealer: {answer: TACKLE BOX, clue: "Angler's kit, and a hint to the starts of {entries}"}
  entries:
    - {answer: HOOK SHOT, clue: "Kareem's specialty", key: HOOK}
    - {answer: LINE DANCE, clue: "Electric Slide, e.g.", key: LINE}
    - {answer: ROD STEWART, clue: "\"Maggie May\" singer", key: ROD}
    - {answer: NET WORTH, clue: "Assets minus debts", key: NET}
    - {answer: REEL OFF, clue: "Recite easily", key: REEL}
    - {answer: BAIT AND SWITCH, clue: "Sales scam", key: BAIT}
    - {answer: WORMHOLE, clue: "Sci-fi shortcut", key: WORM}
    - {answer: POLE VAULT, clue: "Event with a high bar", key: POLE}
    - {answer: FLYPAPER, clue: "Sticky trap", key: FLY}

- id: categories-garden-shed
  title: "Yard Work"
  difficulty: medium
  mechanism: starts
  revealer: {answer: TOOLSHED, clue: "Backyard home of the starts of {entries}"}
  entries:
    - {answer: RAKE IT IN, clue: "Make a fortune", key: RAKE}
    - {answer: HOEDOWN, clue: "Barn dance", key: HOE}
    - {answer: SPADEWORK, clue: "Preliminary labor", key: SPADE}
    - {answer: FORK OVER, clue: "Pay up", key: FORK}
    - {answer: SHOVEL READY, clue: "Set for construction", key: SHOVEL}
    - {answer: AX TO GRIND, clue: "Private grievance", key: AX}
    - {answer: PICKPOCKET, clue: "Light-fingered thief", key: PICK}
    - {answer: STAKEOUT, clue: "Police surveillance", key: STAKE}

- id: categories-toy-chest
  title: "Child's Play"
  difficulty: easy
  mechanism: starts
  revealer: {answer: TOY CHEST, clue: "Playroom holder for the starts of {entries}"}
  entries:
    - {answer: BLOCK PARTY, clue: "Street festival", key: BLOCK}
    - {answer: BALLPOINT, clue: "Kind of pen", key: BALL}
    - {answer: MARBLE CAKE, clue: "Swirled dessert", key: MARBLE}
    - {answer: RATTLESNAKE, clue: "Sidewinder, e.g.", key: RATTLE}
    - {answer: TEDDY ROOSEVELT, clue: "Rough Rider president", key: TEDDY}
    - {answer: TOP NOTCH, clue: "First-rate", key: TOP}
    - {answer: TRAIN OF THOUGHT, clue: "Line of reasoning", key: TRAIN}

- id: categories-armory
  title: "Choose Your Weapon"
  difficulty: medium
  mechanism: starts
  revealer: {answer: CALL TO ARMS, clue: "Rallying cry, and a hint to the starts of {entries}"}
  entries:
    - {answer: SWORDFISH, clue: "Grilled seafood steak", key: SWORD}
    - {answer: SPEARMINT, clue: "Gum flavor", key: SPEAR}
    - {answer: CLUB SODA, clue: "Fizzy mixer", key: CLUB}
    - {answer: BOW TIE PASTA, clue: "Farfalle", key: BOW}
    - {answer: LANCE BASS, clue: "NSYNC singer", key: LANCE}
    - {answer: CANNONBALL, clue: "Splashy pool jump", key: CANNON}
    - {answer: RIFLE THROUGH, clue: "Search hastily", key: RIFLE}
    - {answer: SLINGBACK, clue: "Strappy shoe", key: SLING}

- id: categories-light-show
  title: "Bright Beginnings"
  difficulty: medium
  mechanism: starts
  revealer: {answer: LEADING LIGHT, clue: "Luminary, or what each of {entries} has"}
  entries:
    - {answer: TORCH SONG, clue: "Ballad of lost love", key: TORCH}
    - {answer: CANDLEPIN, clue: "New England bowling target", key: CANDLE}
    - {answer: FLARE UP, clue: "Sudden outburst", key: FLARE}
    - {answer: BEACON HILL, clue: "Boston neighborhood", key: BEACON}
    - {answer: MATCH POINT, clue: "Tense moment in tennis", key: MATCH}
    - {answer: LANTERN JAWED, clue: "Having a long, jutting chin", key: LANTERN}
    - {answer: FLASH IN THE PAN, clue: "One-hit wonder, e.g.", key: FLASH}

- id: categories-container-store
  title: "Hold Everything!"
  difficulty: easy
  mechanism: starts
  revealer: {answer: CONTAINERS, clue: "Holders, like the starts of {entries}"}
  entries:
    - {answer: BOX OFFICE, clue: "Ticket window", key: BOX}
    - {answer: BAGPIPE, clue: "Highland instrument", key: BAG}
    - {answer: CAN OF WORMS, clue: "Source of new problems", key: CAN}
    - {answer: BOTTLENECK, clue: "Traffic choke point", key: BOTTLE}
    - {answer: BUCKET LIST, clue: "Lifetime to-dos", key: BUCKET}
    - {answer: BARREL ROLL, clue: "Stunt pilot's maneuver", key: BARREL}
    - {answer: CASE STUDY, clue: "Business school exercise", key: CASE}
    - {answer: JAR JAR BINKS, clue: "Clumsy Gungan", key: JAR}
    - {answer: TANK TOP, clue: "Sleeveless shirt", key: TANK}
    - {answer: BASKET WEAVE, clue: "Crisscross pattern", key: BASKET}

- id: categories-homes-up-front
  title: "Home Fronts"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: CABIN FEVER, clue: "Winter restlessness", key: CABIN}
    - {answer: COTTAGE CHEESE, clue: "Curds in a tub", key: COTTAGE}
    - {answer: RANCH DRESSING, clue: "Dip for carrot sticks", key: RANCH}
    - {answer: FLAT SCREEN, clue: "Modern TV type", key: FLAT}
    - {answer: HOUSE SALAD, clue: "Default greens", key: HOUSE}
    - {answer: PAD THAI, clue: "Noodle dish", key: PAD}
    - {answer: CASTLE ROCK, clue: "Stephen King's Maine town", key: CASTLE}

- id: categories-getting-there
  title: "Getting There"
  difficulty: easy
  mechanism: starts
  revealer: {answer: VEHICLE, clue: "Means of transport, like the start of each of {entries}"}
  entries:
    - {answer: CAB CALLOWAY, clue: "\"Minnie the Moocher\" singer", key: CAB}
    - {answer: VAN MORRISON, clue: "\"Moondance\" singer", key: VAN}
    - {answer: SEMIFINAL, clue: "Next-to-last round", key: SEMI}
    - {answer: JET BLACK, clue: "Dark as can be", key: JET}
    - {answer: PLANE GEOMETRY, clue: "Study of flat figures", key: PLANE}
    - {answer: TRAIN OF THOUGHT, clue: "Line of reasoning", key: TRAIN}
    - {answer: TANK TOP, clue: "Sleeveless shirt", key: TANK}
    - {answer: SUBPLOT, clue: "Secondary story line", key: SUB}

- id: categories-trade-names
  title: "What's My Line?"
  difficulty: easy
  mechanism: ends
  revealer: {answer: TRADE NAMES, clue: "Brands, or, in another sense, the ends of {entries}"}
  entries:
    - {answer: WILL SMITH, clue: "\"Men in Black\" star", key: SMITH}
    - {answer: JIMMY CARTER, clue: "39th president", key: CARTER}
    - {answer: ALICE COOPER, clue: "\"School's Out\" rocker", key: COOPER}
    - {answer: HARRY POTTER, clue: "Hogwarts hero", key: POTTER}
    - {answer: PERRY MASON, clue: "Raymond Burr's lawyer role", key: MASON}
    - {answer: TIM COOK, clue: "Successor to Steve Jobs", key: COOK}
    - {answer: ANITA BAKER, clue: "\"Sweet Love\" singer", key: BAKER}
    - {answer: ARTHUR MILLER, clue: "\"The Crucible\" playwright", key: MILLER}
    - {answer: TOM SAWYER, clue: "Twain's fence painter", key: SAWYER}
    - {answer: TIKI BARBER, clue: "Former Giants running back", key: BARBER}

- id: categories-local-color
  title: "Hue's Who"
  difficulty: easy
  mechanism: ends
  revealer: {answer: TRUE COLORS, clue: "One's real nature, and a hint to the last words of {entries}"}
  entries:
    - {answer: BETTY WHITE, clue: "Rose on \"The Golden Girls\"", key: WHITE}
    - {answer: JACK BLACK, clue: "\"School of Rock\" star", key: BLACK}
    - {answer: JAMES BROWN, clue: "Godfather of Soul", key: BROWN}
    - {answer: DORIAN GRAY, clue: "Wilde's ageless hero", key: GRAY}
    - {answer: PETE ROSE, clue: "Baseball's Charlie Hustle", key: ROSE}
    - {answer: RACHEL GREEN, clue: "Jennifer Aniston's \"Friends\" role", key: GREEN}
