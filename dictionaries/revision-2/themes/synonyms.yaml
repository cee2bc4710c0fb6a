- id: synonyms-five-finger-discount
  title: "Five-Finger Discount"
  difficulty: easy
  mechanism: starts
  revealer: {answer: TAKE THE LEAD, clue: "Move into first place, and a hint to the thieving starts of {entries}"}
  entries:
    - {answer: LIFT TICKET, clue: "Skier's pass", key: LIFT}
    - {answer: PINCH HITTER, clue: "Substitute at the plate", key: PINCH}
    - {answer: SWIPE RIGHT, clue: "Show interest on Tinder", key: SWIPE}
    - {answer: POCKET WATCH, clue: "Timepiece on a chain", key: POCKET}
    - {answer: NICK OF TIME, clue: "Last possible moment", key: NICK}
    - {answer: PALM SPRINGS, clue: "California desert resort", key: PALM}

- id: synonyms-knockouts
  title: "Knockouts"
  difficulty: easy
  mechanism: starts
  revealer: {answer: HIT PARADE, clue: "List of top tunes, and a hint to the first words of {entries}"}
  entries:
    - {answer: BELT BUCKLE, clue: "Rodeo prize", key: BELT}
    - {answer: SOCK PUPPET, clue: "Lamb Chop, for one", key: SOCK}
    - {answer: DECK CHAIR, clue: "Cruise ship seat", key: DECK}
    - {answer: CLOCK RADIO, clue: "Bedside waker", key: CLOCK}
    - {answer: PUNCH LINE, clue: "End of a joke", key: PUNCH}
    - {answer: POUND CAKE, clue: "Buttery loaf", key: POUND}

- id: synonyms-pink-slips
  title: "Pink Slips"
  difficulty: easy
  mechanism: starts
  revealer: {answer: YOURE FIRED, clue: "Boss's dreaded words, and a hint to the first words of {entries}"}
  entries:
    - {answer: CAN OF WORMS, clue: "Source of new problems", key: CAN}
    - {answer: SACK RACE, clue: "Hopping contest", key: SACK}
    - {answer: BOOT CAMP, clue: "Recruit's first stop", key: BOOT}
    - {answer: AX TO GRIND, clue: "Private grievance", key: AX}
    - {answer: BOUNCE HOUSE, clue: "Inflatable party rental", key: BOUNCE}
    - {answer: DUMP TRUCK, clue: "Tonka toy", key: DUMP}
    - {answer: DROP CLOTH, clue: "Painter's sheet", key: DROP}

- id: synonyms-cash-up-front
  title: "Cash Advance"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FRONT MONEY, clue: "Advance payment, and a hint to the first words of {entries}"}
  entries:
    - {answer: BREAD KNIFE, clue: "Serrated slicer", key: BREAD}
    - {answer: DOUGH HOOK, clue: "Stand mixer attachment", key: DOUGH}
    - {answer: CABBAGE PATCH, clue: "Where some 1980s dolls were \"born\"", key: CABBAGE}
    - {answer: LETTUCE WRAP, clue: "Low-carb sandwich alternative", key: LETTUCE}
    - {answer: SCRATCH PAD, clue: "Place to doodle", key: SCRATCH}
    - {answer: GREEN THUMB, clue: "Gardening knack", key: GREEN}

- id: synonyms-doing-time
  title: "Doing Time"
  difficulty: medium
  mechanism: ends
  revealer: {answer: BEHIND BARS, clue: "Locked up, and a hint to the slangy last words of {entries}"}
  entries:
    - {answer: FOUNTAIN PEN, clue: "Writer with a nib", key: PEN}
    - {answer: WATER COOLER, clue: "Office gathering spot", key: COOLER}
    - {answer: HIP JOINT, clue: "Ball-and-socket site", key: JOINT}
    - {answer: CAUSE A STIR, clue: "Get people talking", key: STIR}
    - {answer: WATERING CAN, clue: "Gardener's vessel", key: CAN}
    - {answer: MILK JUG, clue: "Gallon container in the fridge", key: JUG}

- id: synonyms-in-a-hurry
  title: "Gotta Run!"
  difficulty: easy
  mechanism: starts
  revealer: {answer: QUICK START, clue: "Fast beginning, and a hint to the beginnings of {entries}"}
  entries:
    - {answer: BOLT CUTTER, clue: "Padlock-defeating tool", key: BOLT}
    - {answer: DASHBOARD, clue: "Speedometer's place", key: DASH}
    - {answer: TEARJERKER, clue: "Weepy movie", key: TEAR}
    - {answer: ZIP CODE, clue: "Address ending", key: ZIP}
    - {answer: FLY SWATTER, clue: "Pest whacker", key: FLY}
    - {answer: RUSH HOUR, clue: "Time of heavy traffic", key: RUSH}
    - {answer: BARREL CACTUS, clue: "Squat desert plant", key: BARREL}

- id: synonyms-how-annoying
  title: "How Annoying!"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: BUG SPRAY, clue: "Camper's repellent", key: BUG}
    - {answer: NEEDLEPOINT, clue: "Canvas embroidery", key: NEEDLE}
    - {answer: BADGER STATE, clue: "Wisconsin", key: BADGER}
    - {answer: RIDE SHOTGUN, clue: "Sit up front", key: RIDE}
    - {answer: HARRY POTTER, clue: "Hogwarts hero", key: HARRY}
    - {answer: HOUNDSTOOTH, clue: "Jagged check pattern", key: HOUND}

- id: synonyms-only-teasing
  title: "Teasing From the Start"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: RIB EYE STEAK, clue: "Marbled cut", key: RIB}
    - {answer: KID GLOVES, clue: "Symbol of gentle handling", key: KID}
    - {answer: JOSH GROBAN, clue: "\"You Raise Me Up\" singer", key: JOSH}
    - {answer: RAG DOLL, clue: "Floppy toy", key: RAG}
    - {answer: ROAST BEEF, clue: "Arby's specialty", key: ROAST}
    - {answer: RIDE SHOTGUN, clue: "Sit up front", key: RIDE}

- id: synonyms-much-ado
  title: "Much Ado"
  difficulty: medium
  mechanism: starts
  revealer: {answer: NOTHING TO IT, clue: "\"Easy!,\" and a hint to the first words of {entries}"}
  entries:
    - {answer: LOVE LETTER, clue: "Valentine, e.g.", key: LOVE}
    - {answer: SQUAT THRUST, clue: "Burpee's cousin", key: SQUAT}
    - {answer: JACK CHEESE, clue: "Nacho topper", key: JACK}
    - {answer: ZIP LINE, clue: "Canopy tour ride", key: ZIP}
    - {answer: ZERO HOUR, clue: "Moment of truth", key: ZERO}

- id: synonyms-box-office-poison
  title: "Box Office Poison"
  difficulty: medium
  mechanism: ends
  revealer: {answer: EPIC FAIL, clue: "Total fiasco, and a hint to the last words of {entries}"}
  entries:
    - {answer: BATH BOMB, clue: "Fizzy tub treat", key: BOMB}
    - {answer: COLD TURKEY, clue: "One way to quit", key: TURKEY}
    - {answer: FLIP FLOP, clue: "Beach sandal", key: FLOP}
    - {answer: LIZ LEMON, clue: "Tina Fey's \"30 Rock\" role", key: LEMON}
    - {answer: PRAIRIE DOG, clue: "Plains burrower", key: DOG}

- id: synonyms-let-it-fly
  title: "Let It Fly"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FIRST PITCH, clue: "Ceremonial ballpark opener, and a hint to the starts of {entries}"}
  entries:
    - {answer: CAST IRON, clue: "Skillet material", key: CAST}
    - {answer: CHUCK BERRY, clue: "\"Johnny B. Goode\" singer", key: CHUCK}
    - {answer: TOSS AND TURN, clue: "Sleep badly", key: TOSS}
    - {answer: SLINGBACK, clue: "Strappy shoe", key: SLING}
    - {answer: THROW PILLOW, clue: "Couch accent", key: THROW}
    - {answer: HEAVE A SIGH, clue: "Show relief", key: HEAVE}
    - {answer: FIRE ESCAPE, clue: "Outdoor stairs on an apartment house", key: FIRE}

- id: synonyms-very-cool
  title: "Simply the Best"
  difficulty: easy
  mechanism: starts
  revealer: {answer: GREAT START, clue: "Promising opening, and a hint to the first words of {entries}"}
  entries:
    - {answer: SUPER BOWL, clue: "N.F.L. finale", key: SUPER}
    - {answer: GRAND PIANO, clue: "Concert hall instrument", key: GRAND}
    - {answer: CAPITAL CITY, clue: "Seat of government", key: CAPITAL}
    - {answer: ACE OF SPADES, clue: "Card with a big black pip", key: ACE}
    - {answer: PRIME NUMBER, clue: "2, 3, 5 or 7", key: PRIME}

- id: synonyms-cut-it-out
  title: "Snip, Snip"
  difficulty: easy
  mechanism: starts
  revealer: {answer: CUTTING EDGE, clue: "Forefront, and a hint to the starts of {entries}"}
  entries:
    - {answer: CLIP ART, clue: "Ready-made graphics", key: CLIP}
    - {answer: CROP CIRCLE, clue: "Supposed alien handiwork", key: CROP}
    - {answer: TRIM THE TREE, clue: "Hang ornaments", key: TRIM}
    - {answer: PRUNE JUICE, clue: "Fiber-rich drink", key: PRUNE}
    - {answer: SHAVE ICE, clue: "Hawaiian frozen treat", key: SHAVE}
    - {answer: BOB DYLAN, clue: "\"Blowin' in the Wind\" writer", key: BOB}
    - {answer: CHOP SUEY, clue: "Stir-fried dish", key: CHOP}
    - {answer: DOCKWORKER, clue: "Stevedore", key: DOCK}

- id: synonyms-con-artists
  title: "Cheating From the Start"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: CON EDISON, clue: "New York utility", key: CON}
    - {answer: STINGRAY, clue: "Flat, barbed swimmer", key: STING}
    - {answer: STIFF DRINK, clue: "Double whiskey, say", key: STIFF}
    - {answer: HOSE DOWN, clue: "Spray clean", key: HOSE}
    - {answer: TAKE A BOW, clue: "Acknowledge applause", key: TAKE}
    - {answer: BURN RUBBER, clue: "Peel out", key: BURN}
    - {answer: FLEECE LINED, clue: "Like some cozy slippers", key: FLEECE}

- id: synonyms-clever-beginnings
  title: "Clever Beginnings"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: BRIGHT SIDE, clue: "What an optimist looks on", key: BRIGHT}
    - {answer: SHARP CHEDDAR, clue: "Tangy cheese", key: SHARP}
    - {answer: QUICKSAND, clue: "Jungle movie hazard", key: QUICK}
    - {answer: SMARTPHONE, clue: "Android, e.g.", key: SMART}
    - {answer: ACUTE ANGLE, clue: "It's under 90 degrees", key: ACUTE}
    - {answer: BRILLIANT CUT, clue: "Popular diamond shape", key: BRILLIANT}

- id: synonyms-sad-openings
  title: "Off to a Sad Start"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: CRUSHED ICE, clue: "Snow cone base", key: CRUSHED}
    - {answer: LOW PROFILE, clue: "What a recluse keeps", key: LOW}
    - {answer: DOWN JACKET, clue: "Puffy winter wear", key: DOWN}
    - {answer: BLUE RIBBON, clue: "County fair honor", key: BLUE}

- id: synonyms-hot-under-the-collar
  title: "Angry From the Start"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: CROSSROADS, clue: "Decision point", key: CROSS}
    - {answer: MAD HATTER, clue: "Wonderland tea host", key: MAD}
    - {answer: SORE LOSER, clue: "Poor sport", key: SORE}
    - {answer: STEAMED RICE, clue: "Side for stir-fry", key: STEAMED}
    - {answer: HOT CHOCOLATE, clue: "Winter warmer", key: HOT}
    - {answer: BOILING POINT, clue: "212 degrees Fahrenheit, for water", key: BOILING}
    - {answer: HEATED POOL, clue: "Motel amenity for chilly days", key: HEATED}

- id: synonyms-tipsy-starts
  title: "Tipsy Starts"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: LOADED DICE, clue: "Cheater's cubes", key: LOADED}
    - {answer: STEWED PRUNES, clue: "Old-fashioned breakfast fruit", key: STEWED}
    - {answer: PICKLED BEETS, clue: "Purple salad bar item", key: PICKLED}
    - {answer: TIGHT END, clue: "Gridiron receiver", key: TIGHT}
    - {answer: FRIED RICE, clue: "Takeout staple", key: FRIED}
    - {answer: BAKED BEANS, clue: "Boston side dish", key: BAKED}
    - {answer: LIT CRIT, clue: "English major's field, for short", key: LIT}

- id: synonyms-small-wonders
  title: "Little by Little"
  difficulty: easy
  mechanism: starts
  revealer: {answer: START SMALL, clue: "Begin modestly, as {entries} do"}
  entries:
    - {answer: MINUTE HAND, clue: "Clock part", key: MINUTE}
    - {answer: BABY SHOWER, clue: "Party for a mom-to-be", key: BABY}
    - {answer: POCKET CHANGE, clue: "Loose coins", key: POCKET}
    - {answer: TOY STORY, clue: "Pixar's first feature", key: TOY}
    - {answer: COMPACT DISC, clue: "Successor to the LP", key: COMPACT}
    - {answer: MINI COOPER, clue: "British car", key: MINI}
    - {answer: LITTLE LEAGUE, clue: "Youth baseball group", key: LITTLE}
    - {answer: WEE HOURS, clue: "Time after midnight", key: WEE}

- id: synonyms-think-big
  title: "Think Big"
  difficulty: easy
  mechanism: starts
  revealer: {answer: LARGE PRINT, clue: "Easy-reading format, and a hint to the sizable starts of {entries}"}
  entries:
    - {answer: GIANT PANDA, clue: "Bamboo eater", key: GIANT}
    - {answer: MAMMOTH CAVE, clue: "Kentucky national park", key: MAMMOTH}
    - {answer: MONSTER MASH, clue: "Halloween novelty hit", key: MONSTER}
    - {answer: JUMBO SHRIMP, clue: "Oxymoronic appetizer", key: JUMBO}
    - {answer: GRAND SLAM, clue: "Bases-loaded homer", key: GRAND}
    - {answer: GREAT DANE, clue: "Scooby-Doo's breed", key: GREAT}
    - {answer: EPIC POEM, clue: "The \"Iliad,\" e.g.", key: EPIC}

- id: synonyms-make-it-snappy
  title: "Make It Snappy"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FAST FORWARD, clue: "Skip ahead, and a hint to the starts of {entries}"}
  entries:
    - {answer: QUICKSAND, clue: "Sinking hazard", key: QUICK}
    - {answer: FLEET STREET, clue: "London press district", key: FLEET}
    - {answer: EXPRESS MAIL, clue: "Overnight postal option", key: EXPRESS}
    - {answer: HASTY PUDDING, clue: "Harvard theatrical club", key: HASTY}
    - {answer: RAPID CITY, clue: "Gateway to Mount Rushmore", key: RAPID}
    - {answer: SWIFT KICK, clue: "Motivator \"in the pants\"", key: SWIFT}
    - {answer: FLYING SAUCER, clue: "U.F.O.", key: FLYING}

- id: synonyms-sass-up-front
  title: "Sass Up Front"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: CHEEKBONE, clue: "Blush target", key: CHEEK}
    - {answer: SAUCEPAN, clue: "Pot with a long handle", key: SAUCE}
    - {answer: NERVE CENTER, clue: "Command hub", key: NERVE}
    - {answer: LIP SERVICE, clue: "Empty promises", key: LIP}
    - {answer: BRASS TACKS, clue: "Fundamentals", key: BRASS}
    - {answer: MOUTHPIECE, clue: "Spokesperson", key: MOUTH}
    - {answer: GALLBLADDER, clue: "Organ next to the liver", key: GALL}

- id: synonyms-just-a-bit-at-the-end
  title: "Just a Smidgen"
  difficulty: medium
  mechanism: ends
  entries:
    - {answer: DRILL BIT, clue: "Hole borer", key: BIT}
    - {answer: FINISHING TOUCH, clue: "Final flourish", key: TOUCH}
    - {answer: COUGH DROP, clue: "Lozenge", key: DROP}
    - {answer: IN A PINCH, clue: "If need be", key: PINCH}
    - {answer: TAKE A HINT, clue: "Get the message", key: HINT}
    - {answer: SALT LICK, clue: "Treat for cattle", key: LICK}
    - {answer: WITHOUT A TRACE, clue: "How some things vanish", key: TRACE}
    - {answer: SUNSPOT, clue: "Solar blemish", key: SPOT}
    - {answer: FIFTY YARD DASH, clue: "Gym class sprint", key: DASH}

- id: synonyms-loads-of-fun
  title: "Loads of Fun"
  difficulty: easy
  mechanism: ends
  revealer: {answer: THANKS A LOT, clue: "\"Much obliged!,\" and a hint to the ends of {entries}"}
  entries:
    - {answer: COMPOST HEAP, clue: "Garden waste site", key: HEAP}
    - {answer: LIFE RAFT, clue: "Inflatable rescue craft", key: RAFT}
    - {answer: DEAD SEA, clue: "Very salty lake", key: SEA}
    - {answer: SPACE MOUNTAIN, clue: "Disney roller coaster", key: MOUNTAIN}
    - {answer: WORKLOAD, clue: "Amount on one's plate", key: LOAD}
    - {answer: SMOKESTACK, clue: "Factory chimney", key: STACK}
    - {answer: TALK SHOW HOST, clue: "Oprah Winfrey, for 25 years", key: HOST}

- id: synonyms-beat-it
  title: "Beat It!"
  difficulty: easy
  mechanism: starts
  revealer: {answer: GET LOST, clue: "\"Scram!,\" and a hint to the first words of {entries}"}
  entries:
    - {answer: SPLIT PEA, clue: "Kind of soup", key: SPLIT}
    - {answer: SCAT SINGING, clue: "Ella Fitzgerald specialty", key: SCAT}
    - {answer: SHOO FLY PIE, clue: "Molasses dessert", key: SHOO}
    - {answer: BLOW DRYER, clue: "Salon tool", key: BLOW}
    - {answer: BOLT CUTTERS, clue: "Lock snippers", key: BOLT}
    - {answer: BOUNCE BACK, clue: "Recover", key: BOUNCE}
    - {answer: LEAVE IT TO ME, clue: "\"I'll handle this\"", key: LEAVE}

- id: synonyms-clean-sweep
  title: "Trounced From the Start"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: BEST MAN, clue: "Wedding toast giver", key: BEST}
    - {answer: BEAT POET, clue: "Ginsberg, for one", key: BEAT}
    - {answer: SKUNK CABBAGE, clue: "Smelly swamp plant", key: SKUNK}
    - {answer: WORST CASE, clue: "Kind of scenario", key: WORST}
    - {answer: LICK THE BOWL, clue: "Get the last of the batter", key: LICK}
    - {answer: CREAM CHEESE, clue: "Bagel spread", key: CREAM}
    - {answer: TOP DOLLAR, clue: "Highest price", key: TOP}

- id: synonyms-everyones-a-critic
  title: "Everyone's a Critic"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: PAN PIZZA, clue: "Deep-dish pie", key: PAN}
    - {answer: SLAM DUNK, clue: "Sure thing", key: SLAM}
    - {answer: KNOCK ON WOOD, clue: "Superstitious phrase", key: KNOCK}
    - {answer: TRASH CAN, clue: "Oscar the Grouch's home", key: TRASH}
    - {answer: ROAST BEEF, clue: "Deli meat", key: ROAST}
    - {answer: BLAST OFF, clue: "Leave the launch pad", key: BLAST}
    - {answer: RIP CURRENT, clue: "Swimmer's hazard", key: RIP}
    - {answer: RAP SHEET, clue: "Criminal record", key: RAP}

- id: synonyms-hot-pursuit
  title: "Follow the Leaders"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: TAILGATE, clue: "Party in a stadium lot", key: TAIL}
    - {answer: SHADOW BOX, clue: "Spar with no one", key: SHADOW}
    - {answer: DOG DAYS, clue: "Sultry stretch", key: DOG}
    - {answer: TRACK MEET, clue: "Event with relays", key: TRACK}
    - {answer: TRAIL MIX, clue: "Hiker's snack", key: TRAIL}
    - {answer: HOUNDSTOOTH, clue: "Jagged check pattern", key: HOUND}
    - {answer: CHASE BANK, clue: "Rival of Wells Fargo", key: CHASE}

- id: synonyms-nab-em
  title: "Nab 'Em"
  difficulty: easy
  mechanism: ends
  revealer: {answer: UNDER ARREST, clue: "In custody, and a hint to the ends of {entries}"}
  entries:
    - {answer: BLUE COLLAR, clue: "Working-class", key: COLLAR}
    - {answer: FINGERNAIL, clue: "Manicure target", key: NAIL}
    - {answer: SLEEPING BAG, clue: "Camper's bed", key: BAG}
    - {answer: SAFETY NET, clue: "Trapeze artist's backup", key: NET}
    - {answer: IN A PINCH, clue: "When pressed", key: PINCH}
    - {answer: COMIC BOOK, clue: "Archie or X-Men issue", key: BOOK}
    - {answer: BOOM AND BUST, clue: "Like a roller-coaster economy", key: BUST}

- id: synonyms-mild-oaths
  title: "Oh, Phooey!"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: SHOOT HOOPS, clue: "Play some basketball", key: SHOOT}
    - {answer: FUDGE RIPPLE, clue: "Ice cream flavor", key: FUDGE}
    - {answer: NUTS AND BOLTS, clue: "Basics", key: NUTS}
    - {answer: BLAST FURNACE, clue: "Steel mill fixture", key: BLAST}
    - {answer: RATS NEST, clue: "Tangled mess", key: RATS}
    - {answer: SUGAR COOKIE, clue: "Treat cut into shapes", key: SUGAR}

- id: synonyms-chill-out
  title: "Feet Up"
  difficulty: easy
  mechanism: starts
  revealer: {answer: TAKE IT EASY, clue: "\"Relax!,\" and a hint to the first words of {entries}"}
  entries:
    - {answer: CHILL FACTOR, clue: "Wind's effect on temperature", key: CHILL}
    - {answer: REST AREA, clue: "Highway stop", key: REST}
    - {answer: LOUNGE LIZARD, clue: "Nightclub regular", key: LOUNGE}
    - {answer: IDLE THREAT, clue: "Empty warning", key: IDLE}
    - {answer: COAST GUARD, clue: "Maritime rescue service", key: COAST}
    - {answer: LOAF OF BREAD, clue: "Bakery buy", key: LOAF}

- id: synonyms-ending-in-nonsense
  title: "Stuff and Nonsense"
  difficulty: medium
  mechanism: ends
  entries:
    - {answer: RAGING BULL, clue: "1980 De Niro film", key: BULL}
    - {answer: ALL THAT JAZZ, clue: "Bob Fosse film", key: JAZZ}
    - {answer: BRAIN ROT, clue: "Result of endless scrolling, slangily", key: ROT}
    - {answer: BOTTOM BUNK, clue: "Bed that needs no ladder", key: BUNK}
    - {answer: CHINESE JUNK, clue: "Ship with battened sails", key: JUNK}

- id: synonyms-pulling-together
  title: "Pulling Ahead"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: JERK CHICKEN, clue: "Jamaican dish", key: JERK}
    - {answer: TOW TRUCK, clue: "AAA dispatch", key: TOW}
    - {answer: DRAG RACING, clue: "Hot rod sport", key: DRAG}
    - {answer: LUG WRENCH, clue: "Tire changer's tool", key: LUG}
    - {answer: DRAW A BLANK, clue: "Fail to remember", key: DRAW}
    - {answer: TUG OF WAR, clue: "Rope contest", key: TUG}

- id: synonyms-pushy
  title: "Coming Through!"
  difficulty: easy
  mechanism: starts
  revealer: {answer: PUSH AHEAD, clue: "Forge on, and a hint to the first words of {entries}"}
  entries:
    - {answer: PRESS PASS, clue: "Reporter's badge", key: PRESS}
    - {answer: ELBOW MACARONI, clue: "Curved pasta", key: ELBOW}
    - {answer: SHOULDER BAG, clue: "Purse with a strap", key: SHOULDER}
    - {answer: DRIVE THRU, clue: "Fast-food lane", key: DRIVE}
    - {answer: JAM SESSION, clue: "Musicians' improv", key: JAM}
    - {answer: MUSCLE CAR, clue: "Pontiac GTO, e.g.", key: MUSCLE}
    - {answer: BUTT HEADS, clue: "Clash", key: BUTT}

- id: synonyms-take-a-spin
  title: "Take a Spin"
  difficulty: easy
  mechanism: starts
  revealer: {answer: TURN SIGNAL, clue: "Blinker, and a hint to the starts of {entries}"}
  entries:
    - {answer: SPIN DOCTOR, clue: "P.R. pro", key: SPIN}
    - {answer: TWIST TIE, clue: "Bread bag closer", key: TWIST}
    - {answer: ROLL CALL, clue: "Attendance check", key: ROLL}
    - {answer: PIVOT TABLE, clue: "Spreadsheet summary", key: PIVOT}
    - {answer: CRANK CALL, clue: "Phone prank", key: CRANK}
    - {answer: WHEELBARROW, clue: "Garden hauler", key: WHEEL}
    - {answer: WHIRLPOOL, clue: "Hot tub", key: WHIRL}

- id: synonyms-stunning-openers
  title: "Stunning Openers"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: ROCK CANDY, clue: "Sugar on a string", key: ROCK}
    - {answer: RATTLESNAKE, clue: "Sidewinder, e.g.", key: RATTLE}
    - {answer: SHOCK ABSORBER, clue: "Suspension part", key: SHOCK}
    - {answer: FLOOR PLAN, clue: "Architect's layout", key: FLOOR}
    - {answer: SHAKE A LEG, clue: "Hurry up", key: SHAKE}
    - {answer: THROW PILLOW, clue: "Sofa accent", key: THROW}

- id: synonyms-keep-out
  title: "Halt!"
  difficulty: easy
  mechanism: starts
  revealer: {answer: STOP SIGN, clue: "Red octagon, and a hint to the starts of {entries}"}
  entries:
    - {answer: BAR CODE, clue: "Checkout stripes", key: BAR}
    - {answer: BLOCK PARTY, clue: "Street festival", key: BLOCK}
    - {answer: CHECK MARK, clue: "Tick", key: CHECK}
    - {answer: ARREST WARRANT, clue: "Judge's order", key: ARREST}
    - {answer: STAY PUT, clue: "Don't move", key: STAY}
    - {answer: CURB APPEAL, clue: "Home's look from the street", key: CURB}
    - {answer: STEMWARE, clue: "Goblets and flutes", key: STEM}

- id: synonyms-tough-it-out
  title: "Tough It Out"
  difficulty: medium
  mechanism: starts
  revealer: {answer: PUT UP WITH, clue: "Tolerate, like the starts of {entries}"}
  entries:
    - {answer: BEAR MARKET, clue: "Wall Street slump", key: BEAR}
    - {answer: STAND PAT, clue: "Take no more cards", key: STAND}
    - {answer: BROOK TROUT, clue: "Eastern stream fish", key: BROOK}
    - {answer: TAKE TURNS, clue: "Alternate", key: TAKE}
    - {answer: WEATHER VANE, clue: "Rooftop rooster", key: WEATHER}
    - {answer: SWALLOWTAIL, clue: "Showy butterfly", key: SWALLOW}
    - {answer: STOMACHACHE, clue: "Result of too much candy", key: STOMACH}

- id: synonyms-evasive-action
  title: "Evasive Action"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: DUCK SAUCE, clue: "Egg roll dip", key: DUCK}
    - {answer: DODGE CITY, clue: "Wyatt Earp's Kansas town", key: DODGE}
    - {answer: SKIRT STEAK, clue: "Fajita cut", key: SKIRT}
    - {answer: SKIP ROPE, clue: "Do some double Dutch", key: SKIP}
    - {answer: DITCH DIGGER, clue: "Worker with a shovel", key: DITCH}
    - {answer: SHAKESPEARE, clue: "The Bard", key: SHAKE}

- id: synonyms-hide-and-seek
  title: "Out of Sight"
  difficulty: medium
  mechanism: starts
  revealer: {answer: COVER STORY, clue: "Magazine feature, and a hint to the starts of {entries}"}
  entries:
    - {answer: SCREEN TEST, clue: "Hollywood tryout", key: SCREEN}
    - {answer: CLOAKROOM, clue: "Coat check", key: CLOAK}
    - {answer: HIDEBOUND, clue: "Set in one's ways", key: HIDE}
    - {answer: BLANKET TERM, clue: "Catchall", key: BLANKET}
    - {answer: CLOUD NINE, clue: "Bliss", key: CLOUD}
    - {answer: BURY THE HATCHET, clue: "Make peace", key: BURY}

- id: synonyms-peak-performance
  title: "Peak Performance"
  difficulty: easy
  mechanism: ends
  revealer: {answer: OVER THE TOP, clue: "Excessive, and a hint to the ends of {entries}"}
  entries:
    - {answer: WIDOWS PEAK, clue: "V-shaped hairline", key: PEAK}
    - {answer: FAMILY CREST, clue: "Heraldic emblem", key: CREST}
    - {answer: TRIPLE CROWN, clue: "Secretariat's feat", key: CROWN}
    - {answer: BASEBALL CAP, clue: "Fan's headwear", key: CAP}
    - {answer: FIGUREHEAD, clue: "Ruler in name only", key: HEAD}
    - {answer: STOCK TIP, clue: "Investor's inside word", key: TIP}

- id: synonyms-on-the-edge
  title: "On the Brink"
  difficulty: medium
  mechanism: ends
  revealer: {answer: BORDERLINE, clue: "Iffy, and a hint to the last words of {entries}"}
  entries:
    - {answer: PACIFIC RIM, clue: "Region that includes Japan and Chile", key: RIM}
    - {answer: PROFIT MARGIN, clue: "Business's cushion", key: MARGIN}
    - {answer: SPEED LIMIT, clue: "Highway posting", key: LIMIT}
    - {answer: LEADING EDGE, clue: "Forefront", key: EDGE}
    - {answer: STIFF UPPER LIP, clue: "Stoic's feature", key: LIP}
    - {answer: OUTWARD BOUND, clue: "Wilderness education program", key: BOUND}

- id: synonyms-bunch-of-bunches
  title: "The Gang's All Here"
  difficulty: easy
  mechanism: ends
  revealer: {answer: GROUP HUG, clue: "Team embrace, and a hint to the ends of {entries}"}
  entries:
    - {answer: RUBBER BAND, clue: "Stretchy loop", key: BAND}
    - {answer: ICE PACK, clue: "Sprain soother", key: PACK}
    - {answer: SWING SET, clue: "Backyard play structure", key: SET}
    - {answer: GOLF CLUB, clue: "Putter, e.g.", key: CLUB}
    - {answer: KEY RING, clue: "Janitor's jangler", key: RING}
    - {answer: CROP CIRCLE, clue: "Pattern in a field", key: CIRCLE}
    - {answer: TEA PARTY, clue: "Wonderland gathering", key: PARTY}
    - {answer: HONEYBUNCH, clue: "Sweetie", key: BUNCH}

- id: synonyms-of-a-kind
  title: "All Sorts"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: TYPEWRITER, clue: "Remington product", key: TYPE}
    - {answer: KINDHEARTED, clue: "Compassionate", key: KIND}
    - {answer: CLASS CLOWN, clue: "School cutup", key: CLASS}
    - {answer: BRAND NEW, clue: "Just out of the box", key: BRAND}
    - {answer: VARIETY SHOW, clue: "Ed Sullivan's program", key: VARIETY}
    - {answer: MAKE BELIEVE, clue: "Pretend", key: MAKE}
    - {answer: FORM LETTER, clue: "Impersonal mailing", key: FORM}

- id: synonyms-dull-beginnings
  title: "Dull Beginnings"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: VANILLA BEAN, clue: "Pod in a baker's pantry", key: VANILLA}
    - {answer: STALEMATE, clue: "Chess draw", key: STALE}
    - {answer: PEDESTRIAN MALL, clue: "Car-free shopping street", key: PEDESTRIAN}
    - {answer: PLAINCLOTHES, clue: "Like an undercover cop", key: PLAIN}
    - {answer: DRY MARTINI, clue: "Gin drink with little vermouth", key: DRY}
    - {answer: FLAT SCREEN, clue: "Modern TV type", key: FLAT}
    - {answer: SLOW DANCE, clue: "Prom highlight", key: SLOW}

- id: synonyms-stating-the-obvious
  title: "Stating the Obvious"
  difficulty: easy
  mechanism: starts
  revealer: {answer: PLAIN AS DAY, clue: "Obvious, like the first words of {entries}"}
  entries:
    - {answer: PATENT LEATHER, clue: "Shiny shoe material", key: PATENT}
    - {answer: MANIFEST DESTINY, clue: "19th-century expansion doctrine", key: MANIFEST}
    - {answer: NAKED EYE, clue: "Unaided vision", key: NAKED}
    - {answer: BALD EAGLE, clue: "National bird", key: BALD}
    - {answer: OPEN SESAME, clue: "Ali Baba's command", key: OPEN}
    - {answer: CLEAR THE AIR, clue: "Talk things out", key: CLEAR}
    - {answer: BOLD TYPE, clue: "Heavy print", key: BOLD}

- id: synonyms-keep-it-level
  title: "On the Flat"
  difficulty: easy
  mechanism: starts
  revealer: {answer: EVEN STEVEN, clue: "All tied up, and a hint to the first words of {entries}"}
  entries:
    - {answer: FLAT SCREEN, clue: "Modern TV type", key: FLAT}
    - {answer: PLANE TICKET, clue: "Flier's purchase", key: PLANE}
    - {answer: SQUARE DANCE, clue: "Hoedown activity", key: SQUARE}
    - {answer: SMOOTH JAZZ, clue: "Kenny G's genre", key: SMOOTH}
    - {answer: LEVEL BEST, clue: "Utmost", key: LEVEL}
    - {answer: FLUSH OUT, clue: "Drive from hiding", key: FLUSH}

- id: synonyms-slim-chance
  title: "By a Nose"
  difficulty: easy
  mechanism: starts
  revealer: {answer: SLIM LEAD, clue: "Small edge in a race, and a hint to the first words of {entries}"}
  entries:
    - {answer: LEAN ON ME, clue: "Bill Withers hit", key: LEAN}
    - {answer: SPARE TIRE, clue: "Trunk item", key: SPARE}
    - {answer: TRIM THE TREE, clue: "Hang tinsel", key: TRIM}
    - {answer: FINE PRINT, clue: "Contract details", key: FINE}
    - {answer: SKINNY DIP, clue: "Swim without a suit", key: SKINNY}
    - {answer: NARROW ESCAPE, clue: "Close call", key: NARROW}
    - {answer: THIN MINTS, clue: "Girl Scout cookies", key: THIN}

- id: synonyms-theres-a-price-at-the-end
  title: "The Price You Pay"
  difficulty: medium
  mechanism: ends
  entries:
    - {answer: TAKE CHARGE, clue: "Seize control", key: CHARGE}
    - {answer: HEART RATE, clue: "Pulse", key: RATE}
    - {answer: PULL TAB, clue: "Soda can opener", key: TAB}
    - {answer: RAIN CHECK, clue: "Postponement", key: CHECK}
    - {answer: DOUBLE DUTY, clue: "Two jobs at once", key: DUTY}
    - {answer: BUFFALO BILL, clue: "Wild West showman", key: BILL}
    - {answer: THOROUGHFARE, clue: "Main road", key: FARE}

- id: synonyms-jobs-report
  title: "Now Hiring"
  difficulty: medium
  mechanism: starts
  revealer: {answer: JOB OPENING, clue: "Help-wanted listing, and a hint to the first words of {entries}"}
  entries:
    - {answer: POST OFFICE, clue: "Stamp seller", key: POST}
    - {answer: LINE DANCE, clue: "Cupid Shuffle, e.g.", key: LINE}
    - {answer: TRADE WINDS, clue: "Tropical breezes", key: TRADE}
    - {answer: CALLING CARD, clue: "Signature trait", key: CALLING}
    - {answer: FIELD MOUSE, clue: "Meadow rodent", key: FIELD}
    - {answer: POSITION PAPER, clue: "Policy statement", key: POSITION}
    - {answer: CRAFT FAIR, clue: "Place to buy handmade goods", key: CRAFT}

- id: synonyms-pick-one
  title: "Take Your Pick"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FIRST CHOICE, clue: "Top preference, and a hint to the starts of {entries}"}
  entries:
    - {answer: TAP DANCE, clue: "Gregory Hines's specialty", key: TAP}
    - {answer: NAME TAG, clue: "Convention sticker", key: NAME}
    - {answer: DRAFT BEER, clue: "Pub pour", key: DRAFT}
    - {answer: CAST IRON, clue: "Skillet metal", key: CAST}
    - {answer: PICKPOCKET, clue: "Light-fingered thief", key: PICK}
    - {answer: TAKE A NUMBER, clue: "Wait one's turn at the deli", key: TAKE}

- id: synonyms-look-here
  title: "Feast Your Eyes"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FIRST LOOK, clue: "Sneak preview, and a hint to the starts of {entries}"}
  entries:
    - {answer: WATCHBAND, clue: "Wrist strap", key: WATCH}
    - {answer: EYE CANDY, clue: "Pretty sight", key: EYE}
    - {answer: SPOT REMOVER, clue: "Laundry aid", key: SPOT}
    - {answer: PEER GROUP, clue: "Those of one's own age", key: PEER}
    - {answer: SPY NOVEL, clue: "Le Carre work", key: SPY}

- id: synonyms-say-so
  title: "Say So"
  difficulty: medium
  mechanism: starts
  revealer: {answer: SPEAK FIRST, clue: "Open the conversation, and a hint to the starts of {entries}"}
  entries:
    - {answer: STATE FAIR, clue: "Place to see prize pigs", key: STATE}
    - {answer: UTTER CHAOS, clue: "Total bedlam", key: UTTER}
    - {answer: VOICE MAIL, clue: "Recorded message", key: VOICE}
    - {answer: EXPRESS LANE, clue: "Quick checkout", key: EXPRESS}
    - {answer: AIR GUITAR, clue: "Mimed instrument", key: AIR}
    - {answer: MOUTHWASH, clue: "Listerine, e.g.", key: MOUTH}

- id: synonyms-breaking-in
  title: "Breaking In"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: SNAP PEAS, clue: "Crunchy pods", key: SNAP}
    - {answer: CRACK A SMILE, clue: "Grin a bit", key: CRACK}
    - {answer: SPLIT SECOND, clue: "Instant", key: SPLIT}
    - {answer: BUST A MOVE, clue: "Hit the dance floor", key: BUST}
    - {answer: SMASH HIT, clue: "Blockbuster", key: SMASH}
    - {answer: CHIP SHOT, clue: "Short golf stroke", key: CHIP}
    - {answer: CRASH COURSE, clue: "Intensive lesson", key: CRASH}

- id: synonyms-give-it-a-go
  title: "Give It a Go"
  difficulty: easy
  mechanism: ends
  revealer: {answer: ONE LAST TRY, clue: "Final attempt, and a hint to the ends of {entries}"}
  entries:
    - {answer: SNAPSHOT, clue: "Candid photo", key: SHOT}
    - {answer: WISECRACK, clue: "Smart remark", key: CRACK}
    - {answer: TILT A WHIRL, clue: "Carnival ride", key: WHIRL}
    - {answer: POKEMON GO, clue: "Augmented reality game", key: GO}
    - {answer: PHOTO ESSAY, clue: "Story told in pictures", key: ESSAY}
    - {answer: OUT OF WHACK, clue: "Not working right", key: WHACK}
    - {answer: BACKSTAB, clue: "Betray", key: STAB}

- id: synonyms-parties-at-the-end
  title: "After-Parties"
  difficulty: easy
  mechanism: ends
  entries:
    - {answer: CRYSTAL BALL, clue: "Seer's orb", key: BALL}
    - {answer: CEMENT MIXER, clue: "Truck with a rotating drum", key: MIXER}
    - {answer: DERRING DO, clue: "Heroic daring", key: DO}
    - {answer: RANT AND RAVE, clue: "Carry on angrily", key: RAVE}
    - {answer: SANDBLAST, clue: "Clean with grit", key: BLAST}
    - {answer: TRIG FUNCTION, clue: "Sine or cosine", key: FUNCTION}

- id: synonyms-bit-parts
  title: "A Piece of the Action"
  difficulty: easy
  mechanism: ends
  revealer: {answer: PARTING WORDS, clue: "Farewell remarks, or, punnily, what end {entries}"}
  entries:
    - {answer: TIMESHARE, clue: "Vacation condo arrangement", key: SHARE}
    - {answer: MASTERPIECE, clue: "Magnum opus", key: PIECE}
    - {answer: LONG DIVISION, clue: "Arithmetic with remainders", key: DIVISION}
    - {answer: BRASS SECTION, clue: "Trumpets and trombones", key: SECTION}
    - {answer: DRILL BIT, clue: "Hole maker", key: BIT}
    - {answer: PRINCESS CUT, clue: "Square diamond shape", key: CUT}

- id: synonyms-closing-hints
  title: "Get the Hint?"
  difficulty: medium
  mechanism: ends
  entries:
    - {answer: POOL CUE, clue: "Billiards stick", key: CUE}
    - {answer: PENCIL LEAD, clue: "Graphite", key: LEAD}
    - {answer: PEACE SIGN, clue: "Two-finger gesture", key: SIGN}
    - {answer: SKELETON KEY, clue: "Opener of many locks", key: KEY}
    - {answer: TURN SIGNAL, clue: "Blinker", key: SIGNAL}
    - {answer: FINGERTIP, clue: "Touchscreen tapper", key: TIP}
    - {answer: LASER POINTER, clue: "Lecturer's red-dot gadget", key: POINTER}

- id: synonyms-zest-for-life
  title: "Starting With Some Pep"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: ZIP CODE, clue: "Postal number", key: ZIP}
    - {answer: JUICE BOX, clue: "Lunch bag drink", key: JUICE}
    - {answer: STEAMBOAT, clue: "Mississippi paddler", key: STEAM}
    - {answer: DRIVE THRU, clue: "Fast-food lane", key: DRIVE}
    - {answer: PUNCH BOWL, clue: "Party vessel", key: PUNCH}
    - {answer: SPIRIT WEEK, clue: "Homecoming lead-up", key: SPIRIT}
    - {answer: GINGER ALE, clue: "Schweppes product", key: GINGER}

- id: synonyms-pull-some-strings
  title: "Friends in High Places"
  difficulty: medium
  mechanism: ends
  revealer: {answer: STRONG FINISH, clue: "Runner's final kick, and a hint to the ends of {entries}"}
  entries:
    - {answer: ORANGE JUICE, clue: "Breakfast drink", key: JUICE}
    - {answer: TAFFY PULL, clue: "Candy-making party", key: PULL}
    - {answer: CALF MUSCLE, clue: "Back of the lower leg", key: MUSCLE}
    - {answer: WELTERWEIGHT, clue: "Boxing division", key: WEIGHT}
    - {answer: TOUR DE FORCE, clue: "Masterly feat", key: FORCE}

- id: synonyms-keep-it-down
  title: "Shh!"
  difficulty: easy
  mechanism: starts
  revealer: {answer: QUIET PLEASE, clue: "Librarian's request, and a hint to the first words of {entries}"}
  entries:
    - {answer: STILL LIFE, clue: "Bowl-of-fruit painting", key: STILL}
    - {answer: MUTE SWAN, clue: "Orange-billed pond glider", key: MUTE}
    - {answer: SOFT PRETZEL, clue: "Ballpark snack", key: SOFT}
    - {answer: HUSH PUPPY, clue: "Cornmeal fritter", key: HUSH}
    - {answer: PEACE CORPS, clue: "Volunteer agency since 1961", key: PEACE}
    - {answer: LOW TIDE, clue: "When sandbars appear", key: LOW}
    - {answer: SILENT PARTNER, clue: "Investor who stays out of the way", key: SILENT}

- id: synonyms-noisy-endings
  title: "What's That Noise?"
  difficulty: medium
  mechanism: ends
  entries:
    - {answer: TENNIS RACKET, clue: "Serena's tool", key: RACKET}
    - {answer: PUGET SOUND, clue: "Seattle's inlet", key: SOUND}
    - {answer: FRONT ROW, clue: "Best seats", key: ROW}
    - {answer: BOOK REPORT, clue: "Student's summary", key: REPORT}
    - {answer: GUNGA DIN, clue: "Kipling water bearer", key: DIN}

- id: synonyms-fastened
  title: "Fasten-ating"
  difficulty: easy
  mechanism: starts
  revealer: {answer: TIE ONE ON, clue: "Drink too much, and a hint to the starts of {entries}"}
  entries:
    - {answer: LASH OUT, clue: "Attack verbally", key: LASH}
    - {answer: HITCHHIKE, clue: "Thumb a ride", key: HITCH}
    - {answer: TETHERBALL, clue: "Playground pole game", key: TETHER}
    - {answer: LINK SAUSAGE, clue: "Breakfast meat", key: LINK}
    - {answer: PINBALL, clue: "Arcade game", key: PIN}
    - {answer: BOLT UPRIGHT, clue: "How the startled sit", key: BOLT}
    - {answer: BOND FUND, clue: "Cautious investor's holding", key: BOND}

- id: synonyms-snags
  title: "Too Good to Be True"
  difficulty: medium
  mechanism: ends
  revealer: {answer: WHATS THE CATCH, clue: "Skeptic's question, and a hint to the ends of {entries}"}
  entries:
    - {answer: TRAILER HITCH, clue: "Towing attachment", key: HITCH}
    - {answer: BACK RUB, clue: "Massage", key: RUB}
    - {answer: BACK ISSUE, clue: "Old magazine", key: ISSUE}
    - {answer: SQUARE KNOT, clue: "Scout's tie", key: KNOT}
    - {answer: LITTERBUG, clue: "Roadside slob", key: BUG}
    - {answer: OFF THE HOOK, clue: "No longer in trouble", key: HOOK}

- id: synonyms-in-a-fix
  title: "In Hot Water"
  difficulty: easy
  mechanism: ends
  revealer: {answer: BIG TROUBLE, clue: "Deep water, and a hint to the ends of {entries}"}
  entries:
    - {answer: TRAFFIC JAM, clue: "Rush-hour snarl", key: JAM}
    - {answer: DILL PICKLE, clue: "Deli spear", key: PICKLE}
    - {answer: QUICK FIX, clue: "Band-Aid solution", key: FIX}
    - {answer: SUNSPOT, clue: "Solar blemish", key: SPOT}
    - {answer: OFFICERS MESS, clue: "Where the brass dines", key: MESS}
    - {answer: BLACK HOLE, clue: "Light trap in space", key: HOLE}
    - {answer: BEEF STEW, clue: "Hearty potful", key: STEW}
    - {answer: KITTY CORNER, clue: "Diagonally opposite", key: CORNER}

- id: synonyms-worry-first
  title: "Worried From the Start"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: STEW MEAT, clue: "Cubed chuck", key: STEW}
    - {answer: SWEATSHIRT, clue: "Gym top", key: SWEAT}
    - {answer: BROOD MARE, clue: "Horse kept for breeding", key: BROOD}
    - {answer: FRETBOARD, clue: "Guitar neck part", key: FRET}
    - {answer: CARE PACKAGE, clue: "Box from home", key: CARE}
    - {answer: FUSSBUDGET, clue: "Lucy van Pelt, famously", key: FUSS}
    - {answer: STRESS MARK, clue: "Symbol in a pronunciation guide", key: STRESS}

- id: synonyms-ending-up-at-home
  title: "Ending Up at Home"
  difficulty: easy
  mechanism: ends
  entries:
    - {answer: CORN CRIB, clue: "Farm storehouse", key: CRIB}
    - {answer: CROWS NEST, clue: "Lookout's perch", key: NEST}
    - {answer: FULL HOUSE, clue: "Poker hand", key: HOUSE}
    - {answer: HEADQUARTERS, clue: "Main office", key: QUARTERS}
    - {answer: KEYNOTE ADDRESS, clue: "Convention speech", key: ADDRESS}
    - {answer: MARKETPLACE, clue: "Bazaar", key: PLACE}
    - {answer: SHOULDER PAD, clue: "1980s jacket feature", key: PAD}

- id: synonyms-noggins
  title: "Put On Your Thinking Cap"
  difficulty: easy
  mechanism: ends
  revealer: {answer: USE YOUR HEAD, clue: "\"Think!,\" and a hint to the ends of {entries}"}
  entries:
    - {answer: JELLY BEAN, clue: "Easter candy", key: BEAN}
    - {answer: POOL NOODLE, clue: "Foam float", key: NOODLE}
    - {answer: WATERMELON, clue: "Picnic fruit", key: MELON}
    - {answer: CAPITOL DOME, clue: "Washington skyline feature", key: DOME}
    - {answer: AUCTION BLOCK, clue: "Where lots are sold", key: BLOCK}
    - {answer: TRIPLE CROWN, clue: "Horse racing feat", key: CROWN}

- id: synonyms-bringing-up-the-end
  title: "Bottoms Up"
  difficulty: medium
  mechanism: ends
  revealer: {answer: REAR END, clue: "Hit from behind, and a hint to the last parts of {entries}"}
  entries:
    - {answer: ROCK BOTTOM, clue: "Lowest point", key: BOTTOM}
    - {answer: LOVE SEAT, clue: "Small sofa", key: SEAT}
    - {answer: LEFT BEHIND, clue: "Forgotten at the station, say", key: BEHIND}
    - {answer: WATERING CAN, clue: "Gardener's sprinkler", key: CAN}
    - {answer: BEACH BUM, clue: "Surfside idler", key: BUM}
    - {answer: PONYTAIL, clue: "Hairdo held by a scrunchie", key: TAIL}

- id: synonyms-grub-street
  title: "Food for Starters"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: GRUBSTAKE, clue: "Prospector's advance", key: GRUB}
    - {answer: FAREWELL, clue: "Parting word", key: FARE}
    - {answer: BOARD GAME, clue: "Risk, for one", key: BOARD}
    - {answer: FEEDBACK, clue: "Amp squeal", key: FEED}
    - {answer: MESS AROUND, clue: "Goof off", key: MESS}
    - {answer: SPREADSHEET, clue: "Excel file", key: SPREAD}
    - {answer: CHOW CHOW, clue: "Blue-tongued dog", key: CHOW}

- id: synonyms-chow-down
  title: "Table Manners"
  difficulty: easy
  mechanism: starts
  revealer: {answer: EAT AND RUN, clue: "Dine in a rush, and a hint to the starts of {entries}"}
  entries:
    - {answer: DOWN PAYMENT, clue: "Initial outlay", key: DOWN}
    - {answer: SWALLOWTAIL, clue: "Large butterfly", key: SWALLOW}
    - {answer: WOLF BLITZER, clue: "Longtime CNN anchor", key: WOLF}
    - {answer: BOLT UPRIGHT, clue: "How the startled sit", key: BOLT}
    - {answer: GOBBLEDYGOOK, clue: "Incomprehensible jargon", key: GOBBLE}

- id: synonyms-bottoms-up
  title: "Down the Hatch"
  difficulty: medium
  mechanism: ends
  revealer: {answer: HAVE A DRINK, clue: "Wet one's whistle, and a hint to the last words of {entries}"}
  entries:
    - {answer: SEAT BELT, clue: "Car restraint", key: BELT}
    - {answer: LONG SHOT, clue: "Dark horse", key: SHOT}
    - {answer: BANANA SLUG, clue: "U.C. Santa Cruz mascot", key: SLUG}
    - {answer: ROUGH DRAFT, clue: "Early version", key: DRAFT}
    - {answer: TAFFY PULL, clue: "Candy-making event", key: PULL}
    - {answer: BARN SWALLOW, clue: "Fork-tailed bird", key: SWALLOW}

- id: synonyms-step-lively
  title: "Step Lively"
  difficulty: easy
  mechanism: starts
  revealer: {answer: TAKE A WALK, clue: "\"Get lost!,\" and a hint to the starts of {entries}"}
  entries:
    - {answer: MARCH MADNESS, clue: "N.C.A.A. tournament", key: MARCH}
    - {answer: PACE CAR, clue: "Indy 500 leader", key: PACE}
    - {answer: STEPMOTHER, clue: "Cinderella's tormentor", key: STEP}
    - {answer: TRAMP STEAMER, clue: "Cargo ship with no set route", key: TRAMP}
    - {answer: PAD THAI, clue: "Noodle dish", key: PAD}
    - {answer: PARADE REST, clue: "Drill position", key: PARADE}
    - {answer: TREAD WATER, clue: "Stay afloat", key: TREAD}

- id: synonyms-leaps-and-bounds
  title: "Leaps and Bounds"
  difficulty: easy
  mechanism: starts
  revealer: {answer: JUMP AHEAD, clue: "Skip forward, and a hint to the starts of {entries}"}
  entries:
    - {answer: SPRING ROLL, clue: "Crispy appetizer", key: SPRING}
    - {answer: HOPSCOTCH, clue: "Sidewalk game", key: HOP}
    - {answer: BOUND FOR GLORY, clue: "Woody Guthrie's memoir", key: BOUND}
    - {answer: BOUNCE BACK, clue: "Recover", key: BOUNCE}
    - {answer: SKIP TOWN, clue: "Leave in a hurry", key: SKIP}
    - {answer: LEAP YEAR, clue: "Time with a February 29", key: LEAP}

- id: synonyms-taking-a-tumble
  title: "Taking a Tumble"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FREE FALL, clue: "Skydiver's descent, and a hint to the starts of {entries}"}
  entries:
    - {answer: DROP CLOTH, clue: "Painter's protection", key: DROP}
    - {answer: TUMBLEWEED, clue: "Ghost town roller", key: TUMBLE}
    - {answer: DIPSTICK, clue: "Oil checker", key: DIP}
    - {answer: SINKHOLE, clue: "Sudden ground cavity", key: SINK}
    - {answer: SLIDE RULE, clue: "Old calculating tool", key: SLIDE}
    - {answer: DIVE BAR, clue: "Seedy tavern", key: DIVE}
    - {answer: TANK TOP, clue: "Sleeveless shirt", key: TANK}
    - {answer: SLIPCOVER, clue: "Sofa protector", key: SLIP}

- id: synonyms-bright-ideas
  title: "Bright Ideas"
  difficulty: medium
  mechanism: ends
  revealer: {answer: MASTER PLAN, clue: "Grand strategy, and a hint to the last words of {entries}"}
  entries:
    - {answer: COLOR SCHEME, clue: "Decorator's palette", key: SCHEME}
    - {answer: GARDEN PLOT, clue: "Place for tomatoes", key: PLOT}
    - {answer: GRAPHIC DESIGN, clue: "Logo maker's field", key: DESIGN}
    - {answer: RIGHT ANGLE, clue: "Ninety degrees", key: ANGLE}
    - {answer: SOLAR SYSTEM, clue: "Sun and planets", key: SYSTEM}

- id: synonyms-tales-to-tell
  title: "Tales to Tell"
  difficulty: easy
  mechanism: ends
  revealer: {answer: END OF STORY, clue: "\"And that's final!,\" and a hint to the last words of {entries}"}
  entries:
    - {answer: BANK ACCOUNT, clue: "Place for savings", key: ACCOUNT}
    - {answer: BOOK REPORT, clue: "School assignment", key: REPORT}
    - {answer: LIVING LEGEND, clue: "Icon still with us", key: LEGEND}
    - {answer: CREDIT HISTORY, clue: "What a lender checks", key: HISTORY}
    - {answer: TRACK RECORD, clue: "Past performance", key: RECORD}
    - {answer: BOTTOM LINE, clue: "Net profit", key: LINE}
    - {answer: KNITTING YARN, clue: "Skein contents", key: YARN}

- id: synonyms-sing-a-song
  title: "Ending on a High Note"
  difficulty: medium
  mechanism: ends
  revealer: {answer: SWAN SONG, clue: "Final performance, and a hint to the ends of {entries}"}
  entries:
    - {answer: PHONE NUMBER, clue: "Contact info", key: NUMBER}
    - {answer: THIN AIR, clue: "Where things vanish to", key: AIR}
    - {answer: EYE STRAIN, clue: "Screen user's complaint", key: STRAIN}
    - {answer: FINE TUNE, clue: "Tweak", key: TUNE}
    - {answer: TRAFFIC JAM, clue: "Gridlock", key: JAM}
    - {answer: RACETRACK, clue: "Place for the ponies", key: TRACK}
    - {answer: HAIRPIECE, clue: "Toupee", key: PIECE}
    - {answer: COLD CUT, clue: "Deli slice", key: CUT}

- id: synonyms-plug-away
  title: "Hard Sell"
  difficulty: medium
  mechanism: starts
  revealer: {answer: AD CAMPAIGN, clue: "Marketing push, and a hint to the starts of {entries}"}
  entries:
    - {answer: PLUG AND PLAY, clue: "Ready to use, as hardware", key: PLUG}
    - {answer: PUSH BROOM, clue: "Janitor's tool", key: PUSH}
    - {answer: PITCH BLACK, clue: "Totally dark", key: PITCH}
    - {answer: HAWKEYE, clue: "Iowa athlete", key: HAWK}
    - {answer: MARKET SHARE, clue: "Company's slice of sales", key: MARKET}
    - {answer: PUFF PASTRY, clue: "Flaky dough", key: PUFF}

- id: synonyms-run-the-show
  title: "Run the Show"
  difficulty: easy
  mechanism: starts
  revealer: {answer: TAKE CHARGE, clue: "Assume control, and a hint to the starts of {entries}"}
  entries:
    - {answer: HEAD COLD, clue: "Sniffles source", key: HEAD}
    - {answer: LEAD SINGER, clue: "Bono, for U2", key: LEAD}
    - {answer: RUN ERRANDS, clue: "Do the day's small jobs", key: RUN}
    - {answer: DIRECT DEPOSIT, clue: "Paycheck option", key: DIRECT}
    - {answer: CHAIRLIFT, clue: "Ski resort ride", key: CHAIR}
    - {answer: PILOT LIGHT, clue: "Small furnace flame", key: PILOT}
    - {answer: STEER CLEAR, clue: "Stay away", key: STEER}
    - {answer: RULE OF THUMB, clue: "Rough guide", key: RULE}
    - {answer: CAPTAIN HOOK, clue: "Peter Pan's foe", key: CAPTAIN}

- id: synonyms-stuffed
  title: "No Room to Spare"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FILL ER UP, clue: "Gas station request, and a hint to the first words of {entries}"}
  entries:
    - {answer: JAM SESSION, clue: "Informal gig", key: JAM}
    - {answer: CRAM SCHOOL, clue: "Test prep academy", key: CRAM}
    - {answer: CROWD PLEASER, clue: "Popular act", key: CROWD}
    - {answer: WEDGE SALAD, clue: "Iceberg dish", key: WEDGE}
    - {answer: SANDWICH BOARD, clue: "Wearable ad", key: SANDWICH}
    - {answer: SQUEEZE BOX, clue: "Accordion", key: SQUEEZE}
    - {answer: PACK MULE, clue: "Canyon trail carrier", key: PACK}
    - {answer: STUFF OF LEGEND, clue: "What epic feats become", key: STUFF}

- id: synonyms-rubbish-heap
  title: "Good Riddance"
  difficulty: easy
  mechanism: starts
  revealer: {answer: THROW AWAY, clue: "Discard, and a hint to the starts of {entries}"}
  entries:
    - {answer: JUNK FOOD, clue: "Chips and candy", key: JUNK}
    - {answer: SCRAPBOOK, clue: "Album of mementos", key: SCRAP}
    - {answer: PITCH PIPE, clue: "Choir director's aid", key: PITCH}
    - {answer: CHUCK ROAST, clue: "Cut for a slow cooker", key: CHUCK}
    - {answer: DITCH DIGGER, clue: "Shovel wielder", key: DITCH}
    - {answer: DUMP TRUCK, clue: "Construction site hauler", key: DUMP}
    - {answer: TRASH TALK, clue: "Taunts between rivals", key: TRASH}
    - {answer: SHED LIGHT, clue: "Clarify things", key: SHED}

- id: synonyms-put-it-off
  title: "Put It Off"
  difficulty: medium
  mechanism: starts
  revealer: {answer: WAIT A MINUTE, clue: "\"Hold on!,\" and a hint to the first words of {entries}"}
  entries:
    - {answer: TABLE TENNIS, clue: "Game with paddles", key: TABLE}
    - {answer: STAY TUNED, clue: "\"Don't touch that dial!\"", key: STAY}
    - {answer: HOLD WATER, clue: "Stand up to scrutiny", key: HOLD}
    - {answer: FREEZE FRAME, clue: "Paused picture", key: FREEZE}

- id: synonyms-a-little-while
  title: "A Little While"
  difficulty: easy
  mechanism: ends
  revealer: {answer: JUST A MOMENT, clue: "\"One sec,\" and a hint to the ends of {entries}"}
  entries:
    - {answer: NEWS FLASH, clue: "Breaking bulletin", key: FLASH}
    - {answer: MILKSHAKE, clue: "Malt shop order", key: SHAKE}
    - {answer: HEARTBEAT, clue: "Pulse", key: BEAT}
    - {answer: DRILL BIT, clue: "Boring tool", key: BIT}
    - {answer: HOODWINK, clue: "Deceive", key: WINK}
    - {answer: CLOSE SECOND, clue: "Narrow loser's finish", key: SECOND}

- id: synonyms-time-served
  title: "For the Duration"
  difficulty: medium
  mechanism: ends
  revealer: {answer: PERIOD PIECE, clue: "Costume drama, and a hint to the ends of {entries}"}
  entries:
    - {answer: MAGIC SPELL, clue: "Witch's casting", key: SPELL}
    - {answer: HOME STRETCH, clue: "Final leg", key: STRETCH}
    - {answer: SEARCH TERM, clue: "Google input", key: TERM}
    - {answer: WINGSPAN, clue: "Bird's breadth", key: SPAN}
    - {answer: STICK SHIFT, clue: "Manual transmission", key: SHIFT}
    - {answer: GUIDED TOUR, clue: "Docent's offering", key: TOUR}
    - {answer: HAIRPIN TURN, clue: "Mountain road hazard", key: TURN}

- id: synonyms-mistakes-were-made
  title: "Mistakes Were Made"
  difficulty: easy
  mechanism: ends
  revealer: {answer: MY MISTAKE, clue: "\"Oops,\" and a hint to the ends of {entries}"}
  entries:
    - {answer: SWISS MISS, clue: "Cocoa brand", key: MISS}
    - {answer: EARMUFF, clue: "Winter warmer", key: MUFF}
    - {answer: COWBOY BOOT, clue: "Rodeo footwear", key: BOOT}
    - {answer: GUILT TRIP, clue: "Manipulator's tactic", key: TRIP}
    - {answer: DOUBLE FAULT, clue: "Server's lost point", key: FAULT}
    - {answer: DEPOSIT SLIP, clue: "Form for a teller", key: SLIP}

- id: synonyms-sticks-at-the-end
  title: "Stick Around for the End"
  difficulty: easy
  mechanism: ends
  entries:
    - {answer: NORTH POLE, clue: "Santa's home", key: POLE}
    - {answer: LIGHTNING ROD, clue: "Rooftop protector", key: ROD}
    - {answer: WAIT STAFF, clue: "Restaurant's servers", key: STAFF}
    - {answer: SUGAR CANE, clue: "Tropical crop", key: CANE}
    - {answer: VAMPIRE BAT, clue: "Nocturnal flier", key: BAT}
    - {answer: SALAD BAR, clue: "Place with a sneeze guard", key: BAR}
    - {answer: GOALPOST, clue: "End zone upright", key: POST}
    - {answer: COMEDY CLUB, clue: "Stand-up's venue", key: CLUB}

- id: synonyms-closing-opinions
  title: "Closing Opinions"
  difficulty: medium
  mechanism: ends
  entries:
    - {answer: DOUBLE TAKE, clue: "Second look", key: TAKE}
    - {answer: OCEAN VIEW, clue: "Pricey hotel room feature", key: VIEW}
    - {answer: LEMONADE STAND, clue: "Kid's first business", key: STAND}
    - {answer: RIGHT ANGLE, clue: "Square corner", key: ANGLE}
    - {answer: TOPSPIN, clue: "Tennis shot effect", key: SPIN}
    - {answer: FLIP SIDE, clue: "B track of a single", key: SIDE}
    - {answer: LOTUS POSITION, clue: "Cross-legged yoga pose", key: POSITION}

- id: synonyms-good-as-new
  title: "Hot Off the Press"
  difficulty: easy
  mechanism: starts
  revealer: {answer: BRAND NEW, clue: "Just made, like the first words of {entries}"}
  entries:
    - {answer: MINT JULEP, clue: "Derby drink", key: MINT}
    - {answer: GREEN TEA, clue: "Sushi bar drink", key: GREEN}
    - {answer: RAW DEAL, clue: "Unfair treatment", key: RAW}
    - {answer: ORIGINAL SIN, clue: "Eden event", key: ORIGINAL}
    - {answer: YOUNG ADULT, clue: "Fiction category", key: YOUNG}
    - {answer: CURRENT EVENTS, clue: "Social studies topic", key: CURRENT}
    - {answer: FRESH WATER, clue: "What most lakes hold", key: FRESH}

- id: synonyms-phony-starts
  title: "Not the Real Thing"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FAKE OUT, clue: "Deceive with a feint, and a hint to the starts of {entries}"}
  entries:
    - {answer: MOCK TURTLE, clue: "Wonderland weeper", key: MOCK}
    - {answer: SHAMROCK, clue: "Irish emblem", key: SHAM}
    - {answer: PLASTIC WRAP, clue: "Leftovers cover", key: PLASTIC}
    - {answer: FORGED AHEAD, clue: "Pressed on", key: FORGED}
    - {answer: DUMMY UP, clue: "Refuse to talk", key: DUMMY}
    - {answer: FAUX PAS, clue: "Social blunder", key: FAUX}

- id: synonyms-unkind-words
  title: "Unkind Words"
  difficulty: medium
  mechanism: starts
  revealer: {answer: MEAN STREAK, clue: "Nasty side, or what the first words of {entries} add up to"}
  entries:
    - {answer: LOW TIDE, clue: "Clam digger's time", key: LOW}
    - {answer: FOUL LINE, clue: "Free throw spot", key: FOUL}
    - {answer: ROTTEN EGG, clue: "Last one in, supposedly", key: ROTTEN}
    - {answer: DIRTY RICE, clue: "Cajun dish", key: DIRTY}
    - {answer: PETTY CASH, clue: "Office fund", key: PETTY}
    - {answer: BASE RUNNER, clue: "One who might steal", key: BASE}

- id: synonyms-curt-replies
  title: "Mind Your Manners"
  difficulty: medium
  mechanism: starts
  revealer: {answer: HOW RUDE, clue: "\"The nerve!,\" and a hint to the first words of {entries}"}
  entries:
    - {answer: SHORT STORY, clue: "O. Henry work", key: SHORT}
    - {answer: FRESH FRUIT, clue: "Healthy dessert", key: FRESH}
    - {answer: FORWARD PASS, clue: "Quarterback's throw", key: FORWARD}
    - {answer: FLIP PHONE, clue: "Early cell", key: FLIP}
    - {answer: SMART MONEY, clue: "Experts' bets", key: SMART}
    - {answer: BOLD TYPE, clue: "Heavy print", key: BOLD}
    - {answer: WISE MEN, clue: "Magi", key: WISE}

- id: synonyms-standoffish-starts
  title: "Standoffish Starts"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: REMOTE CONTROL, clue: "Clicker", key: REMOTE}
    - {answer: RESERVED SEAT, clue: "Ticket holder's spot", key: RESERVED}
    - {answer: DETACHED GARAGE, clue: "Outbuilding for a car", key: DETACHED}
    - {answer: FROZEN PIZZA, clue: "DiGiorno product", key: FROZEN}
    - {answer: COOL MILLION, clue: "Tidy sum", key: COOL}
    - {answer: COLD COMFORT, clue: "Not much consolation", key: COLD}
    - {answer: DISTANT COUSIN, clue: "Far-off relative", key: DISTANT}

- id: synonyms-not-quite-enough
  title: "Coming Up Wanting"
  difficulty: medium
  mechanism: starts
  revealer: {answer: NOT ENOUGH, clue: "Insufficient, like the starts of {entries}"}
  entries:
    - {answer: SHORT ORDER, clue: "Diner cook's specialty", key: SHORT}
    - {answer: SHY AWAY, clue: "Recoil", key: SHY}
    - {answer: LIGHT BULB, clue: "Edison invention", key: LIGHT}
    - {answer: LOW PROFILE, clue: "What a recluse keeps", key: LOW}
    - {answer: THIN MINTS, clue: "Girl Scout cookies", key: THIN}
    - {answer: LEAN CUISINE, clue: "Frozen dinner brand", key: LEAN}
    - {answer: TIGHTROPE, clue: "Circus wire", key: TIGHT}

- id: synonyms-all-done
  title: "That's All, Folks"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FINISH FIRST, clue: "Win the race, and a hint to the starts of {entries}"}
  entries:
    - {answer: OVER EASY, clue: "Egg order", key: OVER}
    - {answer: THROUGH STREET, clue: "Road that isn't a dead end", key: THROUGH}
    - {answer: DONE DEAL, clue: "Fait accompli", key: DONE}
    - {answer: HISTORY BUFF, clue: "Lover of the past", key: HISTORY}
    - {answer: TOASTMASTER, clue: "Banquet host", key: TOAST}
    - {answer: PAST TENSE, clue: "Form like \"went\" or \"saw\"", key: PAST}

- id: synonyms-bushed
  title: "Running on Empty"
  difficulty: easy
  mechanism: starts
  revealer: {answer: DOG TIRED, clue: "Exhausted, like the first words of {entries}"}
  entries:
    - {answer: BEAT POET, clue: "Ginsberg, e.g.", key: BEAT}
    - {answer: SHOT GLASS, clue: "Jigger", key: SHOT}
    - {answer: WHIPPED CREAM, clue: "Sundae topper", key: WHIPPED}
    - {answer: FRIED EGG, clue: "Breakfast order", key: FRIED}
    - {answer: DEAD HEAT, clue: "Tie at the wire", key: DEAD}
    - {answer: BURNT SIENNA, clue: "Crayola color", key: BURNT}

- id: synonyms-main-events
  title: "First Things First"
  difficulty: easy
  mechanism: starts
  revealer: {answer: MAIN IDEA, clue: "Central point, and a hint to the first words of {entries}"}
  entries:
    - {answer: KEY LIME, clue: "Pie flavor", key: KEY}
    - {answer: CHIEF JUSTICE, clue: "Supreme Court head", key: CHIEF}
    - {answer: PRIME RIB, clue: "Steakhouse order", key: PRIME}
    - {answer: MAJOR LEAGUE, clue: "Big-time", key: MAJOR}
    - {answer: CARDINAL SIN, clue: "Pride or envy", key: CARDINAL}
    - {answer: CAPITAL GAIN, clue: "Investor's profit", key: CAPITAL}
    - {answer: CENTRAL PARK, clue: "Manhattan oasis", key: CENTRAL}
    - {answer: STAPLE GUN, clue: "Upholsterer's tool", key: STAPLE}

- id: synonyms-mere-trifles
  title: "No Sweat"
  difficulty: easy
  mechanism: starts
  revealer: {answer: EASY AS ABC, clue: "Very simple, and a hint to the starts of {entries}"}
  entries:
    - {answer: BREEZEWAY, clue: "Covered passage", key: BREEZE}
    - {answer: PICNIC TABLE, clue: "Park fixture", key: PICNIC}
    - {answer: CINCH BELT, clue: "Waist-nipping accessory", key: CINCH}
    - {answer: CAKE BATTER, clue: "Something to lick off a beater", key: CAKE}
    - {answer: SNAPDRAGON, clue: "Garden flower with \"jaws\"", key: SNAP}

- id: synonyms-teaching-starts
  title: "Teaching From the Start"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: TRAIN STATION, clue: "Depot", key: TRAIN}
    - {answer: COACH CLASS, clue: "Economy seating", key: COACH}
    - {answer: SCHOOL BUS, clue: "Yellow ride", key: SCHOOL}
    - {answer: DRILL PRESS, clue: "Machine shop tool", key: DRILL}
    - {answer: GROOMSMAN, clue: "Wedding usher", key: GROOM}
    - {answer: PRIME TIME, clue: "Evening TV slot", key: PRIME}
    - {answer: BRIEFCASE, clue: "Attorney's bag", key: BRIEF}

- id: synonyms-gather-round
  title: "Bringing It In"
  difficulty: medium
  mechanism: starts
  revealer: {answer: TAKE HOME PAY, clue: "What's left after taxes, and a hint to the starts of {entries}"}
  entries:
    - {answer: NET WORTH, clue: "Bottom line of wealth", key: NET}
    - {answer: MAKE BELIEVE, clue: "Pretend", key: MAKE}
    - {answer: CLEAR THE AIR, clue: "Talk things out", key: CLEAR}
    - {answer: GROSS OUT, clue: "Disgust", key: GROSS}
    - {answer: POCKET KNIFE, clue: "Scout's tool", key: POCKET}
    - {answer: PULL RANK, clue: "Use one's seniority", key: PULL}

- id: synonyms-mix-it-up
  title: "Mix Masters"
  difficulty: easy
  mechanism: starts
  revealer: {answer: SHAKE IT UP, clue: "Try something different, and a hint to the starts of {entries}"}
  entries:
    - {answer: BEAT THE RAP, clue: "Avoid conviction", key: BEAT}
    - {answer: WHISK BROOM, clue: "Small sweeper", key: WHISK}
    - {answer: TOSS AND TURN, clue: "Sleep poorly", key: TOSS}
    - {answer: SHUFFLEBOARD, clue: "Cruise deck game", key: SHUFFLE}
    - {answer: STIR CRAZY, clue: "Restless from confinement", key: STIR}
    - {answer: WHIPLASH, clue: "2014 film about a jazz drummer", key: WHIP}
