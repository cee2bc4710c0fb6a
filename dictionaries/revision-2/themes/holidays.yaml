- id: holiday-almost-midnight
  title: "Almost Midnight"
  difficulty: easy
  mechanism: starts
  dates: [01-01]
  ordered: true
  revealer: {answer: HAPPY NEW YEAR, clue: "Shout that follows the countdown begun by {entries}"}
  entries:
    - {answer: THREE POINTER, clue: "Basket from beyond the arc", key: THREE}
    - {answer: TWO LEFT FEET, clue: "What a clumsy dancer has", key: TWO}
    - {answer: ONE MORE TIME, clue: "\"Again, from the top!\"", key: ONE}

- id: holiday-professional-resolutions
  title: "Professional Resolutions"
  difficulty: medium
  mechanism: other
  dates: [01-01]
  entries:
    - {answer: GET IN SHAPE, clue: "Geometry teacher's New Year's resolution?"}
    - {answer: KICK THE HABIT, clue: "Soccer-playing nun's New Year's resolution?"}
    - {answer: STAY GROUNDED, clue: "Electrician's New Year's resolution?"}
    - {answer: RAISE THE BAR, clue: "High jumper's New Year's resolution?"}
    - {answer: BRANCH OUT, clue: "Arborist's New Year's resolution?"}
    - {answer: FIND BALANCE, clue: "Accountant's New Year's resolution?"}
    - {answer: TRAVEL LIGHT, clue: "Photon's New Year's resolution?"}
    - {answer: MAKE A FRESH START, clue: "Salad chef's New Year's resolution?"}
    - {answer: LIVE IN THE PRESENT, clue: "Jack-in-the-box's New Year's resolution?"}

- id: holiday-midnight-in-manhattan
  title: "Midnight in Manhattan"
  difficulty: easy
  mechanism: ends
  dates: [01-01]
  revealer: {answer: DROP THE BALL, clue: "Goof up, or mark midnight in Times Square with what can follow the ends of {entries}"}
  entries:
    - {answer: BILLY CRYSTAL, clue: "\"When Harry Met Sally...\" actor", key: CRYSTAL}
    - {answer: MYRTLE BEACH, clue: "South Carolina resort city", key: BEACH}
    - {answer: LEARNING CURVE, clue: "It's steep for a tricky new skill", key: CURVE}
    - {answer: HARD AND FAST, clue: "Strict, as a rule", key: FAST}
    - {answer: FIGURE EIGHT, clue: "Skater's double loop", key: EIGHT}
    - {answer: PERSONAL FOUL, clue: "Basketball infraction", key: FOUL}

- id: holiday-be-mine
  title: "Be Mine"
  difficulty: easy
  mechanism: starts
  dates: [02-14]
  revealer: {answer: BE MY VALENTINE, clue: "February 14 plea that might come with the starts of {entries}"}
  entries:
    - {answer: CANDY APPLE RED, clue: "Glossy hot rod color", key: CANDY}
    - {answer: CARD SHARK, clue: "Poker hustler", key: CARD}
    - {answer: ROSE TO FAME, clue: "Became a star", key: ROSE}
    - {answer: CHOCOLATE LAB, clue: "Brown retriever, informally", key: CHOCOLATE}
    - {answer: TEDDY ROOSEVELT, clue: "President who led the Rough Riders", key: TEDDY}
    - {answer: FLOWER POWER, clue: "Hippie slogan", key: FLOWER}
    - {answer: ROSE PARADE, clue: "Annual Pasadena procession", key: ROSE}
    - {answer: CARD CATALOG, clue: "Old library index", key: CARD}

- id: holiday-made-for-each-other
  title: "Made for Each Other"
  difficulty: medium
  mechanism: other
  dates: [02-14]
  entries:
    - {answer: PERFECT MATCH, clue: "Ideal valentine for a fire starter?"}
    - {answer: MAIN SQUEEZE, clue: "Valentine for a boa constrictor?"}
    - {answer: OLD FLAME, clue: "Former valentine of a candlemaker?"}
    - {answer: BETTER HALF, clue: "Valentine for a teacher of fractions?"}
    - {answer: SIGNIFICANT OTHER, clue: "Valentine for someone who always picks \"None of the above\"?"}
    - {answer: SWEETIE PIE, clue: "Valentine for a pastry chef?"}
    - {answer: DREAMBOAT, clue: "Valentine for a sleeping sailor?"}
    - {answer: HEARTTHROB, clue: "Valentine for a cardiologist?"}
    - {answer: REAL CATCH, clue: "Valentine for an angler?"}

- id: holiday-terms-of-endearment
  title: "Terms of Endearment"
  difficulty: easy
  mechanism: starts
  dates: [02-14]
  revealer: {answer: SWEET NOTHINGS, clue: "Valentine's Day whispers that may include the starts of {entries}"}
  entries:
    - {answer: HONEY MUSTARD, clue: "Dip for chicken tenders", key: HONEY}
    - {answer: SUGAR MAPLE, clue: "Tree tapped for syrup", key: SUGAR}
    - {answer: ANGEL HAIR PASTA, clue: "Very thin noodles", key: ANGEL}
    - {answer: BABY CARROTS, clue: "Crunchy lunchbox veggies", key: BABY}
    - {answer: PUMPKIN SPICE, clue: "Fall latte flavor", key: PUMPKIN}
    - {answer: ANGEL INVESTOR, clue: "Start-up's backer", key: ANGEL}
    - {answer: BABY GRAND PIANO, clue: "Smallish Steinway", key: BABY}
    - {answer: HONEY BADGER, clue: "Famously fearless mammal", key: HONEY}
    - {answer: SUGAR AND SPICE, clue: "What little girls are made of, in part", key: SUGAR}

- id: holiday-wearing-of-the-green
  title: "Wearing of the Green"
  difficulty: easy
  mechanism: starts
  dates: [03-17]
  revealer: {answer: EMERALD ISLE, clue: "Nickname for Ireland, whose color can follow the starts of {entries}"}
  entries:
    - {answer: KELLY CLARKSON, clue: "First \"American Idol\" winner", key: KELLY}
    - {answer: FOREST RANGER, clue: "Smokey Bear's colleague", key: FOREST}
    - {answer: OLIVE BRANCH, clue: "Peace offering", key: OLIVE}
    - {answer: MINT CONDITION, clue: "Like-new state", key: MINT}
    - {answer: BOTTLE OPENER, clue: "Bartender's tool", key: BOTTLE}
    - {answer: PEA SHOOTER, clue: "Toy blowgun", key: PEA}
    - {answer: SEA SERPENT, clue: "Monster on an old map", key: SEA}

- id: holiday-luck-of-the-irish
  title: "Luck of the Irish"
  difficulty: medium
  mechanism: hidden
  dates: [03-17]
  revealer: {answer: IRISH AT HEART, clue: "Like everyone on March 17, and like {entries}"}
  entries:
    - {answer: PARTNER IN CRIME, clue: "Accomplice", mark: ERIN}
    - {answer: ORDER IN THE COURT, clue: "Cry with a bang of the gavel", mark: ERIN}
    - {answer: SISTER IN LAW, clue: "Spouse's sibling, maybe", mark: ERIN}
    - {answer: TREE RINGS, clue: "They reveal an oak's age", mark: ERIN}
    - {answer: WATER INTAKE, clue: "Hydration measure", mark: ERIN}
    - {answer: POWER INVERTER, clue: "DC-to-AC device", mark: ERIN}
    - {answer: SUMMER INTERN, clue: "Student in the office in July", mark: ERIN}
    - {answer: NOSE RING, clue: "Bit of facial jewelry", mark: ERIN}
    - {answer: FATHER IN LAW, clue: "Man gained by marriage", mark: ERIN}
    - {answer: LORD OF THE RINGS, clue: "Tolkien epic, with \"The\"", mark: ERIN}

- id: holiday-rainbows-end
  title: "Rainbow's End"
  difficulty: easy
  mechanism: ends
  dates: [03-17]
  revealer: {answer: POT OF GOLD, clue: "Leprechaun's treasure, whose last word can precede the ends of {entries}"}
  entries:
    - {answer: SUGAR RUSH, clue: "Burst of energy after candy", key: RUSH}
    - {answer: DOUBLE STANDARD, clue: "Unfair set of rules", key: STANDARD}
    - {answer: BITE THE DUST, clue: "Fail for good", key: DUST}
    - {answer: TRACK RECORD, clue: "Past performance", key: RECORD}
    - {answer: SHOOTING STAR, clue: "Streak to wish on", key: STAR}
    - {answer: MAPLE LEAF, clue: "Canadian flag symbol", key: LEAF}
    - {answer: PIXIE DUST, clue: "Tinker Bell's sprinkle", key: DUST}
    - {answer: MOVIE STAR, clue: "Hollywood A-lister", key: STAR}

- id: holiday-gotcha
  title: "Gotcha!"
  difficulty: easy
  mechanism: ends
  dates: [04-01]
  revealer: {answer: ONLY JOKING, clue: "April 1 admission, and a hint to the ends of {entries}"}
  entries:
    - {answer: PRIME RIB, clue: "Carving station roast", key: RIB}
    - {answer: SPACE NEEDLE, clue: "Seattle landmark", key: NEEDLE}
    - {answer: BILLY THE KID, clue: "Outlaw pursued by Pat Garrett", key: KID}
    - {answer: THRILL RIDE, clue: "Roller coaster, e.g.", key: RIDE}
    - {answer: THE KARATE KID, clue: "\"Wax on, wax off\" film", key: KID}
    - {answer: ROGAN JOSH, clue: "Kashmiri lamb curry", key: JOSH}
    - {answer: PINE NEEDLE, clue: "Bit of evergreen litter", key: NEEDLE}

- id: holiday-dont-believe-it
  title: "Don't Believe It"
  difficulty: medium
  mechanism: other
  dates: [04-01]
  revealer: {answer: APRIL FOOLS, clue: "Cry on a day for misleading labels, like {entries}"}
  entries:
    - {answer: KOALA BEAR, clue: "Australian marsupial that's no kin to a grizzly"}
    - {answer: GUINEA PIG, clue: "Pet that's a rodent, not a porker"}
    - {answer: PRAIRIE DOG, clue: "Burrower that's no canine"}
    - {answer: PANAMA HAT, clue: "Headwear that's really from Ecuador"}
    - {answer: PENCIL LEAD, clue: "It's really graphite"}
    - {answer: FUNNY BONE, clue: "It's really a nerve"}
    - {answer: ENGLISH HORN, clue: "Woodwind that's neither British nor brass"}
    - {answer: SHOOTING STAR, clue: "It's really a meteor"}
    - {answer: EGG CREAM, clue: "Fountain drink with neither of its named ingredients"}

- id: holiday-nobodys-fool
  title: "Nobody's Fool"
  difficulty: medium
  mechanism: starts
  dates: [04-01]
  revealer: {answer: PLAYING THE FOOL, clue: "Acting silly on April 1, and a hint to the starts of {entries}"}
  entries:
    - {answer: GOOSE BUMPS, clue: "Sign of a chill", key: GOOSE}
    - {answer: TURKEY TROT, clue: "Thanksgiving morning race", key: TURKEY}
    - {answer: CHUMP CHANGE, clue: "Trifling sum", key: CHUMP}
    - {answer: SUCKER PUNCH, clue: "Unexpected blow", key: SUCKER}
    - {answer: CLOWN FISH, clue: "Nemo, for one", key: CLOWN}
    - {answer: TURKEY SANDWICH, clue: "Post-Thanksgiving lunch", key: TURKEY}
    - {answer: SAP BUCKET, clue: "Pail hung on a maple", key: SAP}

- id: holiday-the-three-rs
  title: "The Three R's"
  difficulty: easy
  mechanism: starts
  dates: [04-22]
  revealer: {answer: RECYCLING BIN, clue: "Earth Day receptacle for the starts of {entries}"}
  entries:
    - {answer: PAPER TIGER, clue: "One who only seems fierce", key: PAPER}
    - {answer: PLASTIC SURGEON, clue: "Face-lift specialist", key: PLASTIC}
    - {answer: GLASS CEILING, clue: "Invisible career barrier", key: GLASS}
    - {answer: CAN OF WORMS, clue: "Source of messy problems", key: CAN}
    - {answer: BOTTLE ROCKET, clue: "Small firework on a stick", key: BOTTLE}
    - {answer: PAPER TRAIL, clue: "Auditor's evidence", key: PAPER}

- id: holiday-whole-wide-world
  title: "Whole Wide World"
  difficulty: medium
  mechanism: anagram
  dates: [04-22]
  revealer: {answer: CHANGE THE WORLD, clue: "Earth Day goal, and a hint to the scrambled planet in {entries}"}
  entries:
    - {answer: BETTER HALF, clue: "Spouse, affectionately", mark: TERHA}
    - {answer: LARGER THAN LIFE, clue: "Like a legendary figure", mark: ERTHA}
    - {answer: SHOT IN THE ARM, clue: "Welcome boost", mark: THEAR}
    - {answer: WHAT ARE THE ODDS, clue: "\"Such a coincidence!\"", mark: ARETH}
    - {answer: IM OUTTA HERE, clue: "\"See ya!\"", mark: TAHER}
    - {answer: OFF THE RACK, clue: "Ready-to-wear", mark: THERA}

- id: holiday-eco-system
  title: "Eco System"
  difficulty: easy
  mechanism: hidden
  dates: [04-22]
  revealer: {answer: GREEN AT HEART, clue: "Like an Earth Day celebrant, and like {entries}"}
  entries:
    - {answer: ICE COLD BEER, clue: "Ballpark refresher", mark: ECO}
    - {answer: HOME COOKING, clue: "Meals like Mom's", mark: ECO}
    - {answer: TRUE COLORS, clue: "One's real character", mark: ECO}
    - {answer: BLUE COLLAR, clue: "Like factory work", mark: ECO}
    - {answer: FORTUNE COOKIE, clue: "Dessert with a message", mark: ECO}
    - {answer: PINE CONE, clue: "Evergreen seed holder", mark: ECO}
    - {answer: PRESSURE COOKER, clue: "Instant Pot, for one", mark: ECO}
    - {answer: OBSTACLE COURSE, clue: "Boot camp challenge", mark: ECO}
    - {answer: WHITE COLLAR, clue: "Like office work", mark: ECO}
    - {answer: TAKE COMFORT, clue: "Find solace", mark: ECO}
    - {answer: SUPREME COURT, clue: "Bench of nine", mark: ECO}

- id: holiday-jubilee-day
  title: "Jubilee Day"
  difficulty: easy
  mechanism: other
  dates: [06-19]
  revealer: {answer: JUNETEENTH, clue: "Federal holiday associated with {entries}"}
  entries:
    - {answer: EMANCIPATION, clue: "Subject of Lincoln's 1863 proclamation"}
    - {answer: GALVESTON, clue: "Texas island city where Union troops brought word of liberty in 1865"}
    - {answer: FREEDOM DAY, clue: "Another name for the June 19 celebration"}
    - {answer: RED VELVET CAKE, clue: "Crimson dessert with cream cheese frosting"}
    - {answer: OPAL LEE, clue: "Texas activist who walked to win a national holiday"}
    - {answer: STRAWBERRY SODA, clue: "Red pop served at summer cookouts"}
    - {answer: GORDON GRANGER, clue: "Union general who issued Order No. 3 in Texas"}

- id: holiday-free-at-last
  title: "Free at Last"
  difficulty: easy
  mechanism: ends
  dates: [06-19]
  revealer: {answer: FREE AT LAST, clue: "Cry fit for Juneteenth, and a hint to what can follow the ends of {entries}"}
  entries:
    - {answer: BROWN SUGAR, clue: "Oatmeal sweetener", key: SUGAR}
    - {answer: JURY DUTY, clue: "Civic obligation", key: DUTY}
    - {answer: CHANGE HANDS, clue: "Get a new owner", key: HANDS}
    - {answer: TAKE A TOLL, clue: "Cause wear and tear", key: TOLL}
    - {answer: MOTOR HOME, clue: "Winnebago, e.g.", key: HOME}
    - {answer: NOT TO WORRY, clue: "\"It's all under control\"", key: WORRY}
    - {answer: HANDLE WITH CARE, clue: "Words on a fragile package", key: CARE}

- id: holiday-old-glory
  title: "Old Glory"
  difficulty: easy
  mechanism: starts
  dates: [07-04]
  ordered: true
  revealer: {answer: FOURTH OF JULY, clue: "Day to fly the colors that start {entries}"}
  entries:
    - {answer: RED DELICIOUS, clue: "Classic apple variety", key: RED}
    - {answer: WHITE KNIGHT, clue: "Rescuer in a takeover battle", key: WHITE}
    - {answer: BLUE RIBBONS, clue: "First prizes at the fair", key: BLUE}

- id: holiday-ooh-aah
  title: "Ooh! Aah!"
  difficulty: easy
  mechanism: starts
  dates: [07-04]
  revealer: {answer: FIREWORKS, clue: "July 4 display that might produce the starts of {entries}"}
  entries:
    - {answer: BOOM TOWN, clue: "Place that sprang up in a gold rush", key: BOOM}
    - {answer: BANG FOR THE BUCK, clue: "Value", key: BANG}
    - {answer: POP CULTURE, clue: "Movies, music, memes and such", key: POP}
    - {answer: CRACK OF DAWN, clue: "Very early hour", key: CRACK}
    - {answer: FLASH DRIVE, clue: "USB storage stick", key: FLASH}
    - {answer: WHISTLE STOP, clue: "Brief campaign visit", key: WHISTLE}
    - {answer: BOOM OPERATOR, clue: "Film crew member with a mic on a pole", key: BOOM}

- id: holiday-born-on-the-fourth
  title: "Born on the Fourth"
  difficulty: medium
  mechanism: hidden
  dates: [07-04]
  revealer: {answer: MIDDLE AMERICA, clue: "The heartland, and a Fourth of July feature of {entries}"}
  entries:
    - {answer: PLUS AND MINUS, clue: "Battery terminal signs", mark: USA}
    - {answer: MARCUS AURELIUS, clue: "Stoic Roman emperor", mark: USA}
    - {answer: IF YOU SAY SO, clue: "\"Well, all right\"", mark: USA}
    - {answer: YOU SAID IT, clue: "\"Amen!\"", mark: USA}
    - {answer: FAMOUS AMOS, clue: "Cookie brand", mark: USA}
    - {answer: VENUS AND MARS, clue: "Earth's planetary neighbors", mark: USA}
    - {answer: PREVIOUS ADDRESS, clue: "Line on a rental application", mark: USA}
    - {answer: WHATEVER YOU SAY, clue: "\"You're the boss\"", mark: USA}

- id: holiday-whos-at-the-door
  title: "Who's at the Door?"
  difficulty: easy
  mechanism: starts
  dates: [10-31]
  revealer: {answer: TRICK OR TREAT, clue: "Halloween cry from kids dressed as the starts of {entries}"}
  entries:
    - {answer: GHOST WRITER, clue: "Uncredited author", key: GHOST}
    - {answer: WITCH HAZEL, clue: "Soothing astringent", key: WITCH}
    - {answer: SKELETON CREW, clue: "Bare-minimum staff", key: SKELETON}
    - {answer: MONSTER TRUCK, clue: "Vehicle with giant tires", key: MONSTER}
    - {answer: DEVILS FOOD CAKE, clue: "Rich chocolate dessert", key: DEVIL}
    - {answer: DEVIL MAY CARE, clue: "Reckless", key: DEVIL}
    - {answer: SKELETON KEY, clue: "Opener of many locks", key: SKELETON}

- id: holiday-grave-humor
  title: "Grave Humor"
  difficulty: medium
  mechanism: other
  dates: [10-31]
  entries:
    - {answer: GHOUL SCOUT, clue: "Cookie seller on Halloween?"}
    - {answer: SCREAM CHEESE, clue: "Bagel spread at a haunted house?"}
    - {answer: FRIGHT ATTENDANT, clue: "Airline worker on Halloween?"}
    - {answer: TOMB SERVICE, clue: "Amenity at a mummy's hotel?"}
    - {answer: CREEP OF THE CROP, clue: "Scariest scarecrow?"}
    - {answer: FANGS A LOT, clue: "Vampire's words of gratitude?"}
    - {answer: HAUNT AND PECK, clue: "Ghost's typing method?"}
    - {answer: EERIE CANAL, clue: "Spooky New York waterway?"}
    - {answer: COFFIN BREAK, clue: "Vampire's pause from work?"}
    - {answer: BOO JEANS, clue: "Ghost's denim?"}

- id: holiday-sweet-haul
  title: "Sweet Haul"
  difficulty: easy
  mechanism: ends
  dates: [10-31]
  revealer: {answer: HALLOWEEN CANDY, clue: "October 31 haul that may include the ends of {entries}"}
  entries:
    - {answer: POLKA DOTS, clue: "Minnie Mouse's pattern", key: DOTS}
    - {answer: TIME CRUNCH, clue: "Deadline pressure", key: CRUNCH}
    - {answer: HUGS AND KISSES, clue: "XOXO", key: KISSES}
    - {answer: MOURNING DOVE, clue: "Cooing backyard bird", key: DOVE}
    - {answer: BRUNO MARS, clue: "\"Uptown Funk\" singer", key: MARS}
    - {answer: CONNECT THE DOTS, clue: "Kids' puzzle with numbered points", key: DOTS}
    - {answer: LIFE ON MARS, clue: "Bowie song that wonders about the red planet", key: MARS}

- id: holiday-those-who-served
  title: "Those Who Served"
  difficulty: easy
  mechanism: hidden
  dates: [11-11]
  revealer: {answer: VETERANS DAY, clue: "November 11 observance honoring the one found in {entries}"}
  entries:
    - {answer: SAVE THE DATE, clue: "Pre-wedding mailing", mark: VET}
    - {answer: GIVE THANKS, clue: "Express gratitude", mark: VET}
    - {answer: OLIVE TREE, clue: "Mediterranean grove member", mark: VET}
    - {answer: LOVE TRIANGLE, clue: "Soap opera complication", mark: VET}
    - {answer: HAVE THE LAST WORD, clue: "Win an argument", mark: VET}
    - {answer: ID LOVE TO, clue: "\"Count me in!\"", mark: VET}
    - {answer: DRIVE THRU, clue: "Fast-food lane", mark: VET}
    - {answer: LEAVE TOWN, clue: "Get out of Dodge", mark: VET}

- id: holiday-rank-and-file
  title: "Rank and File"
  difficulty: easy
  mechanism: starts
  dates: [11-11]
  revealer: {answer: ARMISTICE DAY, clue: "Original name of the November 11 holiday honoring the starts of {entries}"}
  entries:
    - {answer: PRIVATE EYE, clue: "Detective", key: PRIVATE}
    - {answer: MAJOR LEAGUE, clue: "Big-time, in baseball", key: MAJOR}
    - {answer: GENERAL STORE, clue: "Small-town shop", key: GENERAL}
    - {answer: CAPTAIN HOOK, clue: "Peter Pan's foe", key: CAPTAIN}
    - {answer: PRIVATE JET, clue: "Tycoon's plane", key: PRIVATE}
    - {answer: GENERAL MILLS, clue: "Cheerios maker", key: GENERAL}
    - {answer: CAPTAIN OBVIOUS, clue: "One who states what everyone knows", key: CAPTAIN}

- id: holiday-with-gratitude
  title: "With Gratitude"
  difficulty: medium
  mechanism: starts
  dates: [11-11]
  revealer: {answer: IN THE SERVICE, clue: "Where veterans once were, and a hint to what can follow the starts of {entries}"}
  entries:
    - {answer: ROOM AND BOARD, clue: "College cost besides tuition", key: ROOM}
    - {answer: LIP BALM, clue: "ChapStick, e.g.", key: LIP}
    - {answer: CIVIL ENGINEER, clue: "Bridge designer", key: CIVIL}
    - {answer: SECRET RECIPE, clue: "Cook's guarded formula", key: SECRET}
    - {answer: COMMUNITY CHEST, clue: "Monopoly card stack", key: COMMUNITY}
    - {answer: SELF PORTRAIT, clue: "Many a Frida Kahlo work", key: SELF}
    - {answer: LIP SYNCING, clue: "Mouthing the words", key: LIP}
    - {answer: CUSTOMER BASE, clue: "A shop's regulars", key: CUSTOMER}
    - {answer: ROOM TO GROW, clue: "Reason to buy kids' shoes big", key: ROOM}

- id: holiday-trim-the-tree
  title: "Trim the Tree"
  difficulty: easy
  mechanism: ends
  dates: [12-25]
  revealer: {answer: CHRISTMAS TREE, clue: "December centerpiece that may be hung with the ends of {entries}"}
  entries:
    - {answer: JUDY GARLAND, clue: "Dorothy's portrayer in 1939", key: GARLAND}
    - {answer: NORTHERN LIGHTS, clue: "Aurora borealis", key: LIGHTS}
    - {answer: GUARDIAN ANGEL, clue: "Heavenly protector", key: ANGEL}
    - {answer: TACO BELL, clue: "Chalupa chain", key: BELL}
    - {answer: CRYSTAL BALL, clue: "Fortuneteller's prop", key: BALL}
    - {answer: SHOOTING STAR, clue: "Meteor", key: STAR}
    - {answer: TINKER BELL, clue: "Peter Pan's fairy friend", key: BELL}
    - {answer: BELLE OF THE BALL, clue: "Most admired woman at a dance", key: BALL}

- id: holiday-noel-noel
  title: "Noel, Noel"
  difficulty: medium
  mechanism: dropped
  dates: [12-25]
  entries:
    - {answer: BACK FRIDAY, clue: "Side with Crusoe's companion?", from: BLACK FRIDAY}
    - {answer: SNOW BOWER, clue: "Shady spot for Frosty?", from: SNOW BLOWER}
    - {answer: FIGHT ATTENDANT, clue: "Boxer's cornerman?", from: FLIGHT ATTENDANT}
    - {answer: WORD SERIES, clue: "Sentence?", from: WORLD SERIES}
    - {answer: GOD STANDARD, clue: "Requirement for living on Olympus?", from: GOLD STANDARD}
    - {answer: COD SHOULDER, clue: "Hard-to-find cut at the fish market?", from: COLD SHOULDER}
    - {answer: PANTING SEASON, clue: "Dog days?", from: PLANTING SEASON}
    - {answer: FAT SCREEN TV, clue: "Bulky old Zenith?", from: FLAT SCREEN TV}

- id: holiday-under-the-tree
  title: "Under the Tree"
  difficulty: easy
  mechanism: starts
  dates: [12-25]
  revealer: {answer: GIFT WRAPPING, clue: "Christmas Eve chore that uses the starts of {entries}"}
  entries:
    - {answer: BOX OFFICE, clue: "Where to buy theater tickets", key: BOX}
    - {answer: PAPER ROUTE, clue: "Kid's delivery job", key: PAPER}
    - {answer: RIBBON CUTTING, clue: "Grand opening ceremony", key: RIBBON}
    - {answer: BOW AND ARROW, clue: "Cupid's gear", key: BOW}
    - {answer: TAPE MEASURE, clue: "Carpenter's retractable tool", key: TAPE}
    - {answer: TAG TEAM, clue: "Wrestling duo", key: TAG}
    - {answer: BOX TURTLE, clue: "Reptile with a hinged shell", key: BOX}
    - {answer: PAPER AIRPLANE, clue: "Folded classroom flier", key: PAPER}
    - {answer: PAPER PUSHERS, clue: "Desk-bound bureaucrats", key: PAPER}

- id: holiday-a-dream-remembered
  title: "A Dream Remembered"
  difficulty: easy
  mechanism: starts
  dates: ["3rd mon of jan"]
  revealer: {answer: I HAVE A DREAM, clue: "Dr. King's refrain, whose last word can follow the starts of {entries}"}
  entries:
    - {answer: DAY TRADER, clue: "Fast-moving stock buyer", key: DAY}
    - {answer: SWEET POTATO, clue: "Yam look-alike", key: SWEET}
    - {answer: AMERICAN CHEESE, clue: "Burger topper", key: AMERICAN}
    - {answer: AMERICAN PIE, clue: "Don McLean classic", key: AMERICAN}
    - {answer: DAY TRIPPER, clue: "Beatles hit about a brief excursionist", key: DAY}
    - {answer: SWEET TOOTH, clue: "Weakness for dessert", key: SWEET}

- id: holiday-life-of-dr-king
  title: "Life of Dr. King"
  difficulty: easy
  mechanism: other
  dates: ["3rd mon of jan"]
  entries:
    - {answer: CIVIL RIGHTS, clue: "Cause championed by Martin Luther King Jr."}
    - {answer: NOBEL PEACE PRIZE, clue: "Honor for Dr. King in 1964"}
    - {answer: I HAVE A DREAM, clue: "Refrain of Dr. King's 1963 speech"}
    - {answer: LINCOLN MEMORIAL, clue: "Site of Dr. King's most famous speech"}
    - {answer: MONTGOMERY, clue: "Alabama city where Dr. King led a bus boycott"}
    - {answer: NONVIOLENCE, clue: "Dr. King's guiding principle"}
    - {answer: MOREHOUSE, clue: "Dr. King's Atlanta alma mater"}
    - {answer: CORETTA SCOTT, clue: "Dr. King's bride in 1953"}
    - {answer: MARCH ON WASHINGTON, clue: "1963 event at which Dr. King addressed some 250,000"}
    - {answer: BAPTIST MINISTER, clue: "Dr. King's calling"}
    - {answer: ROSA PARKS, clue: "Seamstress whose 1955 arrest brought Dr. King to the fore"}

- id: holiday-peace-work
  title: "Peace Work"
  difficulty: medium
  mechanism: starts
  dates: ["3rd mon of jan"]
  revealer: {answer: KEEP THE PEACE, clue: "Shun violence, as Dr. King urged, and a hint to what can precede the starts of {entries}"}
  entries:
    - {answer: PRIZE FIGHTER, clue: "Pro boxer", key: PRIZE}
    - {answer: SIGN LANGUAGE, clue: "Handy way to communicate?", key: SIGN}
    - {answer: MARCH MADNESS, clue: "Bracket-busting event", key: MARCH}
    - {answer: CORPS DE BALLET, clue: "Dancers behind the soloists", key: CORPS}
    - {answer: TALKS SHOP, clue: "Discusses work at a party", key: TALKS}
    - {answer: OFFERING PLATE, clue: "It's passed along the pews", key: OFFERING}
    - {answer: SIGN OF THE TIMES, clue: "Telling trend", key: SIGN}
    - {answer: SIGN PAINTER, clue: "Storefront letterer", key: SIGN}
    - {answer: MARCH HARE, clue: "Mad Hatter's tea companion", key: MARCH}

- id: holiday-hail-to-the-chiefs
  title: "Hail to the Chiefs"
  difficulty: easy
  mechanism: ends
  dates: ["3rd mon of feb"]
  revealer: {answer: PRESIDENTS DAY, clue: "February holiday honoring the ends of {entries}"}
  entries:
    - {answer: HARRISON FORD, clue: "Indiana Jones portrayer", key: FORD}
    - {answer: RESEARCH GRANT, clue: "Funding for a lab", key: GRANT}
    - {answer: BURNING BUSH, clue: "Sight for Moses", key: BUSH}
    - {answer: HAWKEYE PIERCE, clue: "Alan Alda's \"M*A*S*H\" role", key: PIERCE}
    - {answer: LYNDA CARTER, clue: "TV's Wonder Woman", key: CARTER}
    - {answer: JANET JACKSON, clue: "\"Rhythm Nation\" singer", key: JACKSON}
    - {answer: DENZEL WASHINGTON, clue: "\"Training Day\" Oscar winner", key: WASHINGTON}
    - {answer: BEAT AROUND THE BUSH, clue: "Avoid the point", key: BUSH}

- id: holiday-log-cabin-fever
  title: "Log Cabin Fever"
  difficulty: medium
  mechanism: hidden
  dates: ["3rd mon of feb"]
  revealer: {answer: LINCOLN CENTER, clue: "New York arts complex, and a Presidents' Day feature of {entries}"}
  entries:
    - {answer: VANILLA BEAN, clue: "Source of the specks in some ice cream", mark: ABE}
    - {answer: KOALA BEAR, clue: "Eucalyptus muncher, informally", mark: ABE}
    - {answer: LIMA BEANS, clue: "Succotash ingredients", mark: ABE}
    - {answer: TAKE A BEATING, clue: "Lose badly", mark: ABE}
    - {answer: NOT MISS A BEAT, clue: "Carry on smoothly", mark: ABE}
    - {answer: PLACE A BET, clue: "Put chips on red, say", mark: ABE}
    - {answer: MAMA BEAR, clue: "Fiercely protective parent", mark: ABE}
    - {answer: WANNA BET, clue: "\"Oh yeah?\"", mark: ABE}
    - {answer: RING A BELL, clue: "Sound familiar", mark: ABE}
    - {answer: BUSY AS A BEAVER, clue: "Hard at work", mark: ABE}

- id: holiday-pocket-portraits
  title: "Pocket Portraits"
  difficulty: easy
  mechanism: ends
  dates: ["3rd mon of feb"]
  revealer: {answer: HEADS OF STATE, clue: "Presidents, such as those pictured on the ends of {entries}"}
  entries:
    - {answer: PRETTY PENNY, clue: "Hefty sum", key: PENNY}
    - {answer: FRENCH QUARTER, clue: "Bourbon Street's district", key: QUARTER}
    - {answer: STOP ON A DIME, clue: "Brake instantly", key: DIME}
    - {answer: SAND DOLLAR, clue: "Beachcomber's flat find", key: DOLLAR}
    - {answer: PLUGGED NICKEL, clue: "Epitome of worthlessness", key: NICKEL}
    - {answer: TURN ON A DIME, clue: "Change direction in an instant", key: DIME}
    - {answer: FOURTH QUARTER, clue: "Final period in football", key: QUARTER}
    - {answer: BOTTOM DOLLAR, clue: "What you bet when you're sure", key: DOLLAR}

- id: holiday-egg-hunt
  title: "Egg Hunt"
  difficulty: easy
  mechanism: starts
  dates: ["easter"]
  revealer: {answer: EASTER EGG, clue: "Dyed holiday find, whose last word can follow the starts of {entries}"}
  entries:
    - {answer: GOOD GRIEF, clue: "Charlie Brown's cry", key: GOOD}
    - {answer: GOOSE BUMPS, clue: "Result of a chill", key: GOOSE}
    - {answer: ROTTEN TOMATOES, clue: "Movie review site", key: ROTTEN}
    - {answer: FRIED RICE, clue: "Chinese takeout staple", key: FRIED}
    - {answer: ROTTEN LUCK, clue: "Bad break", key: ROTTEN}
    - {answer: GOOSE DOWN, clue: "Pillow filling", key: GOOSE}

- id: holiday-hop-to-it
  title: "Hop to It"
  difficulty: easy
  mechanism: starts
  dates: ["easter"]
  revealer: {answer: EASTER BUNNY, clue: "Spring basket bringer, whose last word can follow the starts of {entries}"}
  entries:
    - {answer: DUST JACKET, clue: "Book cover", key: DUST}
    - {answer: SNOW GLOBE, clue: "Souvenir that gets shaken", key: SNOW}
    - {answer: BEACH TOWEL, clue: "Sunbather's spread", key: BEACH}
    - {answer: SKI RESORT, clue: "Vail or Aspen", key: SKI}
    - {answer: DUST RUFFLE, clue: "Bed skirt", key: DUST}
    - {answer: BEACH BLANKET, clue: "Spread on the sand", key: BEACH}
    - {answer: SNOW LEOPARD, clue: "Himalayan cat", key: SNOW}
    - {answer: SKI INSTRUCTOR, clue: "Teacher on the slopes", key: SKI}

- id: holiday-sunday-best
  title: "Sunday Best"
  difficulty: medium
  mechanism: ends
  dates: ["easter"]
  revealer: {answer: HAPPY EASTER, clue: "Spring greeting whose second word can precede the ends of {entries}"}
  entries:
    - {answer: BREAD BASKET, clue: "Nickname for a grain-growing region", key: BASKET}
    - {answer: HIT PARADE, clue: "Lineup of top tunes", key: PARADE}
    - {answer: GILD THE LILY, clue: "Overdo the decoration", key: LILY}
    - {answer: SCOTCH BONNET, clue: "Fiery Caribbean pepper", key: BONNET}
    - {answer: RHODE ISLAND, clue: "Providence's state", key: ISLAND}
    - {answer: LAY AN EGG, clue: "Flop", key: EGG}
    - {answer: DUST BUNNY, clue: "Bit of fluff under the bed", key: BUNNY}
    - {answer: TIGER LILY, clue: "Spotted orange bloom", key: LILY}

- id: holiday-moms-the-word
  title: "Mom's the Word"
  difficulty: easy
  mechanism: starts
  dates: ["2nd sun of may"]
  revealer: {answer: MOTHERS DAY, clue: "May occasion whose honoree can precede the starts of {entries}"}
  entries:
    - {answer: NATURE TRAIL, clue: "Path for a woodland walk", key: NATURE}
    - {answer: GOOSE BUMPS, clue: "Reaction to a chill", key: GOOSE}
    - {answer: TONGUE TWISTER, clue: "\"She sells seashells,\" e.g.", key: TONGUE}
    - {answer: EARTH TONES, clue: "Browns and tans", key: EARTH}
    - {answer: SHIP SHAPE, clue: "Neat and tidy", key: SHIP}
    - {answer: TONGUE TIED, clue: "Too shy to speak", key: TONGUE}
    - {answer: HEN PARTY, clue: "British bachelorette bash", key: HEN}

- id: holiday-a-bouquet-for-mom
  title: "A Bouquet for Mom"
  difficulty: easy
  mechanism: ends
  dates: ["2nd sun of may"]
  revealer: {answer: BOUQUET, clue: "Mother's Day gift made from the ends of {entries}"}
  entries:
    - {answer: COMPASS ROSE, clue: "Direction marker on a map", key: ROSE}
    - {answer: SHRINKING VIOLET, clue: "Very shy sort", key: VIOLET}
    - {answer: DRIVING MISS DAISY, clue: "1989 Best Picture", key: DAISY}
    - {answer: ULTRAVIOLET, clue: "Like rays blocked by sunscreen", key: VIOLET}
    - {answer: SECOND HAND ROSE, clue: "Streisand hit about used goods", key: ROSE}
    - {answer: FRESH AS A DAISY, clue: "Well rested", key: DAISY}
    - {answer: UPSY DAISY, clue: "Words while lifting a toddler", key: DAISY}
    - {answer: TIGER LILY, clue: "Neverland princess", key: LILY}

- id: holiday-ma-and-ma
  title: "Two Cheers for Ma"
  difficulty: medium
  mechanism: initials
  dates: ["2nd sun of may"]
  entries:
    - {answer: MAGIC MARKER, clue: "Felt-tip pen"}
    - {answer: MASS MARKET, clue: "Aimed at the general public"}
    - {answer: MAN MADE, clue: "Artificial"}
    - {answer: MARATHON MAN, clue: "1976 Dustin Hoffman thriller"}
    - {answer: MATH MAJOR, clue: "Student of calculus and topology"}
    - {answer: MAD MAGAZINE, clue: "Alfred E. Neuman's publication"}
    - {answer: MARLEE MATLIN, clue: "\"CODA\" actress"}
    - {answer: MASKED MAN, clue: "Lone Ranger, for one"}

- id: holiday-in-remembrance
  title: "In Remembrance"
  difficulty: easy
  mechanism: other
  dates: ["last mon of may"]
  revealer: {answer: MEMORIAL DAY, clue: "May observance associated with {entries}"}
  entries:
    - {answer: MOMENT OF SILENCE, clue: "Quiet pause for reflection"}
    - {answer: ARLINGTON, clue: "National cemetery across the Potomac from D.C."}
    - {answer: HALF STAFF, clue: "Flag position of respect"}
    - {answer: RED POPPIES, clue: "Flowers of Flanders fields"}
    - {answer: WREATH LAYING, clue: "Ceremony at a monument"}
    - {answer: STARS AND STRIPES, clue: "Old Glory"}
    - {answer: HONOR GUARD, clue: "Ceremonial escort"}

- id: holiday-summers-unofficial-start
  title: "Summer's Unofficial Start"
  difficulty: easy
  mechanism: starts
  dates: ["last mon of may"]
  revealer: {answer: LONG WEEKEND, clue: "Memorial Day break that may feature the starts of {entries}"}
  entries:
    - {answer: PARADE REST, clue: "Drill sergeant's command", key: PARADE}
    - {answer: BEACH BOYS, clue: "\"Good Vibrations\" band, with \"the\"", key: BEACH}
    - {answer: POOL TABLE, clue: "Place to rack 'em up", key: POOL}
    - {answer: BARBECUE CHIPS, clue: "Smoky snack", key: BARBECUE}
    - {answer: POOL SHARK, clue: "Billiards hustler", key: POOL}
    - {answer: CAMP DAVID, clue: "Presidential retreat", key: CAMP}
    - {answer: TRIP THE LIGHT FANTASTIC, clue: "Dance", key: TRIP}
    - {answer: TRIP WIRE, clue: "Alarm trigger", key: TRIP}
    - {answer: POOL REPORTER, clue: "Journalist who shares notes with the rest", key: POOL}
    - {answer: CAMP CLASSIC, clue: "Film that's so bad it's good", key: CAMP}

- id: holiday-long-may-it-wave
  title: "Long May It Wave"
  difficulty: medium
  mechanism: ends
  dates: ["last mon of may"]
  revealer: {answer: RAISE THE FLAG, clue: "Do a Memorial Day duty involving the ends of {entries}"}
  entries:
    - {answer: NORTH POLE, clue: "Santa's address", key: POLE}
    - {answer: SEEING STARS, clue: "Dazed", key: STARS}
    - {answer: EARN ONES STRIPES, clue: "Prove worthy", key: STRIPES}
    - {answer: TRUE COLORS, clue: "Real character", key: COLORS}
    - {answer: SKELETON STAFF, clue: "Minimal crew", key: STAFF}
    - {answer: SOUTH POLE, clue: "Amundsen's 1911 goal", key: POLE}
    - {answer: DANCING WITH THE STARS, clue: "Show with a mirrorball trophy", key: STARS}
    - {answer: KITCHEN STAFF, clue: "Cooks and dishwashers", key: STAFF}
    - {answer: FLYING COLORS, clue: "What an ace passes with", key: COLORS}
    - {answer: CHIEF OF STAFF, clue: "Top White House aide", key: STAFF}
    - {answer: BARBER POLE, clue: "Twirling shop sign", key: POLE}
    - {answer: MOVIE STARS, clue: "Red carpet walkers", key: STARS}

- id: holiday-pop-stars
  title: "Pop Stars"
  difficulty: easy
  mechanism: starts
  dates: ["3rd sun of jun"]
  revealer: {answer: FATHERS DAY, clue: "June occasion honoring the starts of {entries}"}
  entries:
    - {answer: POP CULTURE, clue: "Movies, hit songs and such", key: POP}
    - {answer: PAPA JOHNS, clue: "Domino's rival", key: PAPA}
    - {answer: DADDY LONGLEGS, clue: "Spindly crawler", key: DAD}
    - {answer: POP THE QUESTION, clue: "Propose", key: POP}
    - {answer: POP QUIZZES, clue: "Surprise tests", key: POP}
    - {answer: PAPA SMURF, clue: "Blue village elder in a red cap", key: PAPA}
    - {answer: PAPA HEMINGWAY, clue: "\"A Farewell to Arms\" author, familiarly", key: PAPA}

- id: holiday-just-what-he-wanted
  title: "Just What He Wanted"
  difficulty: easy
  mechanism: starts
  dates: ["3rd sun of jun"]
  revealer: {answer: GIFTS FOR DAD, clue: "Father's Day purchases, like the starts of {entries}"}
  entries:
    - {answer: TIE THE KNOT, clue: "Get married", key: TIE}
    - {answer: SOCKS AWAY, clue: "Saves for later", key: SOCKS}
    - {answer: WATCH YOUR STEP, clue: "\"Careful on the stairs!\"", key: WATCH}
    - {answer: BELT IT OUT, clue: "Sing at full volume", key: BELT}
    - {answer: MUG FOR THE CAMERA, clue: "Make faces in a photo", key: MUG}
    - {answer: TIE BREAKER, clue: "Overtime, e.g.", key: TIE}
    - {answer: WATCH PARTY, clue: "Gathering for a season finale", key: WATCH}
    - {answer: BELT SANDER, clue: "Woodworker's power smoother", key: BELT}

- id: holiday-groan-man
  title: "Groan Man"
  difficulty: medium
  mechanism: other
  dates: ["3rd sun of jun"]
  revealer: {answer: DAD JOKES, clue: "Father's Day groaners, like the clues for {entries}"}
  entries:
    - {answer: NACHO CHEESE, clue: "What do you call a dairy snack that isn't yours?"}
    - {answer: GROUND BEEF, clue: "What do you call a cow lying down?"}
    - {answer: GUMMY BEAR, clue: "What do you call a grizzly with no teeth?"}
    - {answer: PORK CHOP, clue: "What do you call a pig's karate move?"}
    - {answer: INVESTIGATOR, clue: "What do you call a swamp reptile in a waistcoat?"}
    - {answer: POUCH POTATO, clue: "What do you call a lazy kangaroo?"}
    - {answer: BULLDOZER, clue: "What do you call Ferdinand when he's napping?"}
    - {answer: SATISFACTORY, clue: "What do you call a plant that makes so-so goods?"}

- id: holiday-labor-saving
  title: "Union Made"
  difficulty: easy
  mechanism: starts
  dates: ["1st mon of sep"]
  revealer: {answer: LABOR UNION, clue: "Group honored in early September, whose last word can follow the starts of {entries}"}
  entries:
    - {answer: CREDIT CARD, clue: "Visa, e.g.", key: CREDIT}
    - {answer: STUDENT LOAN, clue: "Tuition helper", key: STUDENT}
    - {answer: WESTERN OMELET, clue: "Egg dish with ham and peppers", key: WESTERN}
    - {answer: TRADE SECRET, clue: "Coca-Cola's formula, e.g.", key: TRADE}
    - {answer: EUROPEAN PLAN, clue: "Hotel rate without meals", key: EUROPEAN}
    - {answer: CIVIL SERVANT, clue: "Government employee", key: CIVIL}
    - {answer: TRADE WINDS, clue: "Steady tropical breezes", key: TRADE}

- id: holiday-day-off
  title: "Day Off"
  difficulty: medium
  mechanism: other
  dates: ["1st mon of sep"]
  entries:
    - {answer: HANG IT UP, clue: "Quit for the long weekend, as a coat checker?"}
    - {answer: PUNCH OUT, clue: "Leave work for Labor Day, as a boxer?"}
    - {answer: WRAP THINGS UP, clue: "Finish before Labor Day, as a burrito maker?"}
    - {answer: THROW IN THE TOWEL, clue: "Quit for Labor Day, as a laundry worker?"}
    - {answer: HIT THE ROAD, clue: "Leave for Labor Day, as a jackhammer operator?"}
    - {answer: MAKE TRACKS, clue: "Hurry off for Labor Day, as a record producer?"}
    - {answer: TAKE OFF, clue: "Leave for the long weekend, as a pilot?"}
    - {answer: WIND DOWN, clue: "Relax on Labor Day, as a clockmaker?"}
    - {answer: PULL UP STAKES, clue: "Clear out for Labor Day, as a surveyor?"}

- id: holiday-all-in-a-days-work
  title: "All in a Day's Work"
  difficulty: easy
  mechanism: ends
  dates: ["1st mon of sep"]
  revealer: {answer: LABOR DAY, clue: "September holiday for anyone with one of the ends of {entries}"}
  entries:
    - {answer: GOALPOST, clue: "Upright in an end zone", key: POST}
    - {answer: NAME CALLING, clue: "Playground insults", key: CALLING}
    - {answer: PUNCH LINE, clue: "End of a joke", key: LINE}
    - {answer: LEFT FIELD, clue: "Where odd ideas come out of", key: FIELD}
    - {answer: FAIR TRADE, clue: "Label on ethically sourced coffee", key: TRADE}
    - {answer: LONDON CALLING, clue: "1979 album by the Clash", key: CALLING}
    - {answer: WASHINGTON POST, clue: "Watergate-breaking paper, with \"The\"", key: POST}
    - {answer: PAINT JOB, clue: "Body shop service", key: JOB}

- id: holiday-pass-the-plate
  title: "Pass the Plate"
  difficulty: easy
  mechanism: ends
  dates: ["4th thu of nov"]
  revealer: {answer: THANKSGIVING, clue: "Feast featuring the ends of {entries}"}
  entries:
    - {answer: COLD TURKEY, clue: "Abrupt way to quit", key: TURKEY}
    - {answer: COUCH POTATO, clue: "TV addict", key: POTATO}
    - {answer: HONOR ROLL, clue: "List of top students", key: ROLL}
    - {answer: CUTIE PIE, clue: "Adorable one", key: PIE}
    - {answer: TALK TURKEY, clue: "Get down to business", key: TURKEY}
    - {answer: ROCK AND ROLL, clue: "Elvis's music", key: ROLL}
    - {answer: CANDY CORN, clue: "Tricolor Halloween sweet", key: CORN}
    - {answer: EASY AS PIE, clue: "Very simple", key: PIE}
    - {answer: SUMMER SQUASH, clue: "Zucchini, e.g.", key: SQUASH}

- id: holiday-count-your-blessings
  title: "Count Your Blessings"
  difficulty: medium
  mechanism: other
  dates: ["4th thu of nov"]
  entries:
    - {answer: GOOD FORTUNE, clue: "What a palm reader is thankful for?"}
    - {answer: SMALL FAVORS, clue: "What a party planner is thankful for?"}
    - {answer: LUCKY BREAKS, clue: "What a pool player is thankful for?"}
    - {answer: PEACE AND QUIET, clue: "What a librarian at the U.N. is thankful for?"}
    - {answer: CREATURE COMFORTS, clue: "What a zookeeper is thankful for?"}
    - {answer: STRONG TIES, clue: "What a railroad builder is thankful for?"}
    - {answer: DEEP ROOTS, clue: "What a carrot farmer is thankful for?"}
    - {answer: MORAL SUPPORT, clue: "What Aesop was thankful for?"}
    - {answer: HAPPY RETURNS, clue: "What an accountant is thankful for?"}

- id: holiday-carving-station
  title: "Carving Station"
  difficulty: medium
  mechanism: starts
  dates: ["4th thu of nov"]
  revealer: {answer: TALK TURKEY, clue: "Speak frankly, or discuss the starts of {entries} at Thanksgiving"}
  entries:
    - {answer: WING CHAIR, clue: "High-backed seat", key: WING}
    - {answer: LEG WARMERS, clue: "1980s aerobics wear", key: LEG}
    - {answer: WISHBONE OFFENSE, clue: "Football formation with three running backs", key: WISHBONE}
    - {answer: NECK AND NECK, clue: "Too close to call", key: NECK}
    - {answer: THIGH HIGH, clue: "Like some tall boots", key: THIGH}
    - {answer: WING TIPS, clue: "Perforated dress shoes", key: WING}
    - {answer: NECK OF THE WOODS, clue: "Vicinity", key: NECK}
    - {answer: BREASTSTROKE, clue: "Swimming style with a frog kick", key: BREAST}

- id: holiday-breaking-free
  title: "Breaking Free"
  difficulty: medium
  mechanism: bookends
  dates: [06-19]
  revealer: {answer: BREAKING FREE, clue: "Gaining the liberty that Juneteenth celebrates, and a hint to the circles in {entries}"}
  entries:
    - {answer: FAMILY TREE, clue: "Genealogist's chart", mark: F...REE}
    - {answer: FRUIT TREE, clue: "Orchard planting", mark: FR...EE}
    - {answer: FRANCHISE FEE, clue: "Cost of opening a chain outlet", mark: FR...EE}
    - {answer: FIRST DEGREE, clue: "Like a new black belt", mark: F...REE}
    - {answer: FRESH PRINCE, clue: "Will Smith's Bel-Air title", mark: FRE...E}
    - {answer: FRENCH CUISINE, clue: "Julia Child's specialty", mark: FRE...E}
