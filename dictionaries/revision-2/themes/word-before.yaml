- id: before-following-the-news
  title: "Following the News"
  difficulty: easy
  mechanism: ends
  revealer: {answer: PAPER TRAIL, clue: "Auditor's evidence, and a hint to the last words of {entries}"}
  entries:
    - {answer: EASY TIGER, clue: "\"Whoa, calm down!\"", key: TIGER}
    - {answer: VIDEO CLIP, clue: "Bit of YouTube footage", key: CLIP}
    - {answer: SCENIC ROUTE, clue: "Longer but prettier way to go", key: ROUTE}
    - {answer: COFFEE MILL, clue: "Bean grinder", key: MILL}
    - {answer: PULL YOUR WEIGHT, clue: "Do a fair share of the work", key: WEIGHT}
    - {answer: ASTRAL PLANE, clue: "Mystic's realm", key: PLANE}
    - {answer: MIXED BAG, clue: "Assortment of good and bad", key: BAG}

- id: before-shelf-support
  title: "Holding It Together"
  difficulty: easy
  mechanism: ends
  revealer: {answer: BOOKENDS, clue: "Shelf props, and a hint to the last parts of {entries}"}
  entries:
    - {answer: GOLF CLUB, clue: "Driver or putter", key: CLUB}
    - {answer: EARTHWORM, clue: "Early bird's catch", key: WORM}
    - {answer: QUESTION MARK, clue: "Symbol above the slash on a keyboard", key: MARK}
    - {answer: LIFE JACKET, clue: "Canoeist's safety wear", key: JACKET}
    - {answer: JUST IN CASE, clue: "As a precaution", key: CASE}
    - {answer: THATS NOT FAIR, clue: "Sore loser's cry", key: FAIR}
    - {answer: GET SMART, clue: "1960s spy sitcom with a shoe phone", key: SMART}
    - {answer: GOALKEEPER, clue: "Last line of soccer defense", key: KEEPER}

- id: before-kindling
  title: "Playing With Matches"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FIRE STARTER, clue: "Kindling, and a hint to the first words of {entries}"}
  entries:
    - {answer: DRILL SERGEANT, clue: "Boot camp barker", key: DRILL}
    - {answer: ESCAPE ROOM, clue: "Attraction with puzzles and a locked door", key: ESCAPE}
    - {answer: FLY FISHING, clue: "Trout angler's pastime", key: FLY}
    - {answer: PLACE SETTING, clue: "Plate, fork, knife and so on", key: PLACE}
    - {answer: WALL STREET, clue: "New York's financial center", key: WALL}
    - {answer: CRACKER JACK, clue: "Ballpark snack with a prize", key: CRACKER}

- id: before-on-the-docks
  title: "On the Docks"
  difficulty: easy
  mechanism: starts
  revealer: {answer: WATERFRONT, clue: "Harbor district, and a hint to the starts of {entries}"}
  entries:
    - {answer: POLO SHIRT, clue: "Collared knit top", key: POLO}
    - {answer: TABLE TENNIS, clue: "Ping-Pong", key: TABLE}
    - {answer: FALL ASLEEP, clue: "Nod off", key: FALL}
    - {answer: COLOR BLIND, clue: "Unable to tell red from green, maybe", key: COLOR}
    - {answer: MAIN STREET, clue: "Small-town thoroughfare", key: MAIN}
    - {answer: SLIDE RULE, clue: "Calculator's predecessor", key: SLIDE}
    - {answer: MARK TWAIN, clue: "Tom Sawyer's creator", key: MARK}
    - {answer: PROOFREAD, clue: "Check for typos", key: PROOF}
    - {answer: TOWER OF LONDON, clue: "Home of the Crown Jewels", key: TOWER}

- id: before-the-night-is-young
  title: "The Night Is Young"
  difficulty: easy
  mechanism: starts
  revealer: {answer: AFTER PARTY, clue: "Post-Oscars bash, and where the first words of {entries} can go"}
  entries:
    - {answer: ANIMAL FARM, clue: "Orwell's barnyard fable", key: ANIMAL}
    - {answer: LINE DANCE, clue: "Electric Slide, for one", key: LINE}
    - {answer: HAT TRICK, clue: "Three goals in one game", key: HAT}
    - {answer: SCHOOL SPIRIT, clue: "Pep rally feeling", key: SCHOOL}
    - {answer: FOUL WEATHER, clue: "Rain, sleet and such", key: FOUL}
    - {answer: GAME WARDEN, clue: "Poacher's foe", key: GAME}
    - {answer: BUS DRIVER, clue: "Ralph Kramden's job", key: BUS}

- id: before-the-great-beyond
  title: "Still to Come"
  difficulty: easy
  mechanism: starts
  revealer: {answer: AFTERLIFE, clue: "The great beyond, and where the starts of {entries} can go"}
  entries:
    - {answer: BOATLOAD, clue: "Whole lot", key: BOAT}
    - {answer: GUARD RAIL, clue: "Highway barrier", key: GUARD}
    - {answer: STYLE GUIDE, clue: "Copy editor's reference", key: STYLE}
    - {answer: STORY HOUR, clue: "Library event for tots", key: STORY}
    - {answer: TIME ZONE, clue: "Eastern or Pacific", key: TIME}
    - {answer: FORM LETTER, clue: "Impersonal mailing", key: FORM}
    - {answer: SAVINGS BOND, clue: "Treasury gift for a newborn", key: SAVINGS}
    - {answer: CYCLE THROUGH, clue: "Try one after another", key: CYCLE}
    - {answer: LINE OF CREDIT, clue: "Bank's borrowing limit", key: LINE}

- id: before-nightfall
  title: "Nightfall"
  difficulty: easy
  mechanism: ends
  revealer: {answer: AFTER DARK, clue: "When owls hunt, and where the ends of {entries} can go"}
  entries:
    - {answer: CLOTHESHORSE, clue: "Fashion lover", key: HORSE}
    - {answer: ELBOW ROOM, clue: "Space to move", key: ROOM}
    - {answer: WHATS THE MATTER, clue: "\"Is something wrong?\"", key: MATTER}
    - {answer: MINCEMEAT, clue: "Holiday pie filling", key: MEAT}
    - {answer: LIBERAL ARTS, clue: "History, literature and so on", key: ARTS}
    - {answer: SOLAR ENERGY, clue: "What rooftop panels collect", key: ENERGY}
    - {answer: FLIP SIDE, clue: "Other way of looking at it", key: SIDE}
    - {answer: RUN IN CIRCLES, clue: "Get nowhere fast", key: CIRCLES}

- id: before-class-dismissed
  title: "Class Dismissed"
  difficulty: easy
  mechanism: ends
  revealer: {answer: AFTER SCHOOL, clue: "When many clubs meet, and where the last words of {entries} can go"}
  entries:
    - {answer: IRONING BOARD, clue: "Laundry room foldout", key: BOARD}
    - {answer: FREE SPIRIT, clue: "Nonconformist", key: SPIRIT}
    - {answer: LIGHT YEAR, clue: "Astronomer's distance unit", key: YEAR}
    - {answer: TACO BELL, clue: "Chain that sells Chalupas", key: BELL}
    - {answer: COMFORT ZONE, clue: "Where one feels at ease", key: ZONE}
    - {answer: OPENING NIGHT, clue: "Broadway premiere", key: NIGHT}
    - {answer: DOUBLE PLAY, clue: "Two outs on one pitch", key: PLAY}
    - {answer: FULL HOUSE, clue: "Three of a kind plus a pair", key: HOUSE}

- id: before-collar-ids
  title: "Collar IDs"
  difficulty: easy
  mechanism: ends
  revealer: {answer: DOG TAGS, clue: "G.I.'s IDs, and a hint to the last words of {entries}"}
  entries:
    - {answer: POP STAR, clue: "Taylor Swift, for one", key: STAR}
    - {answer: GLORY DAYS, clue: "Time of past triumphs", key: DAYS}
    - {answer: GAME SHOW, clue: "\"Jeopardy!,\" for one", key: SHOW}
    - {answer: THEME PARK, clue: "Six Flags, for one", key: PARK}
    - {answer: OPEN HOUSE, clue: "Realtor's event", key: HOUSE}
    - {answer: HOME RUN, clue: "Four-bagger", key: RUN}
    - {answer: MY TREAT, clue: "\"Dinner's on me\"", key: TREAT}
    - {answer: HAT TRICK, clue: "Hockey scorer's feat", key: TRICK}

- id: before-ever-after
  title: "Ever After"
  difficulty: easy
  mechanism: ends
  revealer: {answer: HAPPY ENDING, clue: "Fairy tale finish, and a hint to the last part of each of {entries}"}
  entries:
    - {answer: ELEVENTH HOUR, clue: "Last possible moment", key: HOUR}
    - {answer: PSYCHIC MEDIUM, clue: "Seance leader", key: MEDIUM}
    - {answer: POP UP CAMPER, clue: "Towable tent on wheels", key: CAMPER}
    - {answer: SQUARE MEAL, clue: "Hearty dinner", key: MEAL}
    - {answer: POKER FACE, clue: "Expression that gives nothing away", key: FACE}
    - {answer: MARKETPLACE, clue: "Bazaar", key: PLACE}
    - {answer: VAPOR TRAILS, clue: "Lines left by jets", key: TRAILS}
    - {answer: SALAD DAYS, clue: "Time of youth", key: DAYS}

- id: before-no-outlet
  title: "No Outlet"
  difficulty: easy
  mechanism: ends
  revealer: {answer: DEAD ENDS, clue: "Cul-de-sacs, and a hint to the last parts of {entries}"}
  entries:
    - {answer: PUNCH LINE, clue: "End of a joke", key: LINE}
    - {answer: FRYING PAN, clue: "Skillet", key: PAN}
    - {answer: USAIN BOLT, clue: "Jamaican sprinting legend", key: BOLT}
    - {answer: BODY HEAT, clue: "Warmth shared in a huddle", key: HEAT}
    - {answer: OFFBEAT, clue: "Quirky", key: BEAT}
    - {answer: GRIDLOCK, clue: "Total traffic jam", key: LOCK}
    - {answer: PAPERWEIGHT, clue: "Desktop holder-downer", key: WEIGHT}
    - {answer: HOLLYWOOD, clue: "Tinseltown", key: WOOD}
    - {answer: CHAIN LETTER, clue: "Mail meant to be passed on", key: LETTER}

- id: before-unfinished-business
  title: "Unfinished Business"
  difficulty: medium
  mechanism: ends
  revealer: {answer: LOOSE ENDS, clue: "Unresolved details, and a hint to the last words of {entries}"}
  entries:
    - {answer: NICK CANNON, clue: "\"Drumline\" star and TV host", key: CANNON}
    - {answer: SEA CHANGE, clue: "Profound shift", key: CHANGE}
    - {answer: GOLD LEAF, clue: "Gilder's material", key: LEAF}
    - {answer: SWEET TOOTH, clue: "Dessert lover's weakness", key: TOOTH}
    - {answer: READ MY LIPS, clue: "\"Listen carefully!\"", key: LIPS}
    - {answer: HISSY FIT, clue: "Tantrum", key: FIT}
    - {answer: MOTHER TONGUE, clue: "First language", key: TONGUE}
    - {answer: EMAIL THREAD, clue: "Chain of replies", key: THREAD}

- id: before-bad-hair-day
  title: "Bad Hair Day"
  difficulty: medium
  mechanism: ends
  revealer: {answer: SPLIT ENDS, clue: "Salon woes, and a hint to the last parts of {entries}"}
  entries:
    - {answer: JUST A SECOND, clue: "\"Hold on\"", key: SECOND}
    - {answer: SWEET PEA, clue: "Fragrant climbing flower", key: PEA}
    - {answer: SEA LEVEL, clue: "Altitude baseline", key: LEVEL}
    - {answer: SUNSCREEN, clue: "Beach bag staple", key: SCREEN}
    - {answer: MEAL TICKET, clue: "Source of support", key: TICKET}
    - {answer: SNAP DECISION, clue: "Choice made on the spot", key: DECISION}
    - {answer: STICK SHIFT, clue: "Manual transmission", key: SHIFT}

- id: before-gridiron-receivers
  title: "Going Out for a Pass"
  difficulty: medium
  mechanism: ends
  revealer: {answer: TIGHT ENDS, clue: "Some football receivers, and a hint to the last parts of {entries}"}
  entries:
    - {answer: JUMP ROPE, clue: "Boxer's training aid", key: ROPE}
    - {answer: SUNSPOT, clue: "Solar blemish", key: SPOT}
    - {answer: MAIN SQUEEZE, clue: "Steady sweetheart", key: SQUEEZE}
    - {answer: BATTLESHIP, clue: "Game with hits and misses", key: SHIP}
    - {answer: CABLE KNIT, clue: "Like many a fisherman's sweater", key: KNIT}
    - {answer: HUMAN RACE, clue: "All of us", key: RACE}
    - {answer: HAND OVER FIST, clue: "Rapidly, as in making money", key: FIST}
    - {answer: HISSY FIT, clue: "Tantrum", key: FIT}
    - {answer: TURN THE CORNER, clue: "Start to recover", key: CORNER}

- id: before-no-time-limit
  title: "No Time Limit"
  difficulty: easy
  mechanism: ends
  revealer: {answer: OPEN ENDED, clue: "Like essay questions, and a hint to the last parts of {entries}"}
  entries:
    - {answer: POWERHOUSE, clue: "Dominant team", key: HOUSE}
    - {answer: POP THE QUESTION, clue: "Propose", key: QUESTION}
    - {answer: FACEBOOK, clue: "Meta's social network", key: BOOK}
    - {answer: NEVER MIND, clue: "\"Forget I said it\"", key: MIND}
    - {answer: COAT OF ARMS, clue: "Family's heraldic emblem", key: ARMS}
    - {answer: ROCKY ROAD, clue: "Ice cream with nuts and marshmallows", key: ROAD}
    - {answer: TOP SECRET, clue: "Highly classified", key: SECRET}
    - {answer: FLEA MARKET, clue: "Place to haggle over used goods", key: MARKET}

- id: before-bringing-up-the-rear
  title: "Bringing Up the Rear"
  difficulty: easy
  mechanism: ends
  revealer: {answer: PIGTAILS, clue: "Pippi Longstocking's braids, and a hint to the ends of {entries}"}
  entries:
    - {answer: CURLING IRON, clue: "Hairstylist's heated tool", key: IRON}
    - {answer: VULGAR LATIN, clue: "Ancestor of the Romance languages", key: LATIN}
    - {answer: BLACKOUT, clue: "Power failure", key: OUT}
    - {answer: CELEBRITY ROAST, clue: "Event with jokes at a star's expense", key: ROAST}
    - {answer: PLAYPEN, clue: "Toddler's enclosure", key: PEN}
    - {answer: SHEEPSKIN, clue: "Diploma", key: SKIN}

- id: before-along-for-the-ride
  title: "Along for the Ride"
  difficulty: medium
  mechanism: ends
  revealer: {answer: COATTAILS, clue: "What hangers-on ride, and a hint to the ends of {entries}"}
  entries:
    - {answer: RAIN CHECK, clue: "Promise of another time", key: CHECK}
    - {answer: CLIFFHANGER, clue: "Suspenseful ending", key: HANGER}
    - {answer: OFF THE RACK, clue: "Ready-to-wear", key: RACK}
    - {answer: WIGGLE ROOM, clue: "Leeway", key: ROOM}
    - {answer: RIGHT HOOK, clue: "Boxer's blow", key: HOOK}
    - {answer: FAMILY TREE, clue: "Genealogist's chart", key: TREE}
    - {answer: BELLY BUTTON, clue: "Innie or outie", key: BUTTON}

- id: before-in-the-marsh
  title: "In the Marsh"
  difficulty: easy
  mechanism: ends
  revealer: {answer: CATTAILS, clue: "Marsh plants, and a hint to the ends of {entries}"}
  entries:
    - {answer: MOONWALK, clue: "Michael Jackson's backward glide", key: WALK}
    - {answer: POWER NAP, clue: "Quick midday snooze", key: NAP}
    - {answer: PILLOW FIGHT, clue: "Slumber party battle", key: FIGHT}
    - {answer: SWIMSUIT, clue: "Bikini, for one", key: SUIT}
    - {answer: WAKE UP CALL, clue: "Hotel desk service", key: CALL}
    - {answer: SCREEN DOOR, clue: "Porch entrance", key: DOOR}

- id: before-top-of-the-line
  title: "Top of the Line"
  difficulty: easy
  mechanism: ends
  revealer: {answer: HIGH END, clue: "Upscale, and a hint to the last part of each of {entries}"}
  entries:
    - {answer: TAKE FIVE, clue: "Have a short break", key: FIVE}
    - {answer: OLD SCHOOL, clue: "Traditional", key: SCHOOL}
    - {answer: ROCKING CHAIR, clue: "Porch seat", key: CHAIR}
    - {answer: MILKY WAY, clue: "Our galaxy", key: WAY}
    - {answer: SEAHORSE, clue: "Fish that swims upright", key: HORSE}
    - {answer: LASER BEAM, clue: "Narrow ray of light", key: BEAM}
    - {answer: ICED TEA, clue: "Half of an Arnold Palmer", key: TEA}
    - {answer: SKI JUMP, clue: "Winter Olympics event", key: JUMP}

- id: before-peter-rabbits-kin
  title: "Peter Rabbit's Kin"
  difficulty: medium
  mechanism: ends
  revealer: {answer: COTTONTAIL, clue: "Common rabbit, and a hint to the end of each of {entries}"}
  entries:
    - {answer: EYE CANDY, clue: "Something nice to look at", key: CANDY}
    - {answer: BATHTUB GIN, clue: "Prohibition spirit", key: GIN}
    - {answer: SUPER BOWL, clue: "Game with Roman numerals", key: BOWL}
    - {answer: MASKED BALL, clue: "Dance for the disguised", key: BALL}
    - {answer: COUNTRY CLUB, clue: "Place with links and lunches", key: CLUB}
    - {answer: RUMOR MILL, clue: "Gossip source", key: MILL}
    - {answer: LOUDMOUTH, clue: "Braggart", key: MOUTH}
    - {answer: BLACK BELT, clue: "Dojo distinction", key: BELT}

- id: before-saddle-up
  title: "Saddle Up"
  difficulty: easy
  mechanism: ends
  revealer: {answer: HORSEBACK, clue: "How cowboys travel, and a hint to the end of each of {entries}"}
  entries:
    - {answer: WILLPOWER, clue: "Dieter's need", key: POWER}
    - {answer: COMMON SENSE, clue: "Practical smarts", key: SENSE}
    - {answer: FAIR PLAY, clue: "Good sportsmanship", key: PLAY}
    - {answer: DRAGONFLY, clue: "Four-winged pond insect", key: FLY}
    - {answer: GUMSHOE, clue: "Private eye", key: SHOE}
    - {answer: RAT RACE, clue: "Daily grind", key: RACE}
    - {answer: SOAP OPERA, clue: "\"General Hospital,\" for one", key: OPERA}
    - {answer: BLUE COLLAR, clue: "Like factory work", key: COLLAR}

- id: before-rattlers
  title: "Snakes Alive!"
  difficulty: medium
  mechanism: ends
  revealer: {answer: DIAMONDBACK, clue: "Desert rattler, and a hint to the last word of each of {entries}"}
  entries:
    - {answer: BOXING RING, clue: "Place with ropes and corners", key: RING}
    - {answer: MEMORY LANE, clue: "Nostalgic path", key: LANE}
    - {answer: THATS MINE, clue: "\"Hands off!\"", key: MINE}
    - {answer: COOKIE CUTTER, clue: "Lacking originality", key: CUTTER}
    - {answer: BITE THE DUST, clue: "Fail for good", key: DUST}
    - {answer: CHERRIES JUBILEE, clue: "Flambeed dessert", key: JUBILEE}
    - {answer: WALL STUD, clue: "Two-by-four behind the plaster", key: STUD}
    - {answer: BOWLING PIN, clue: "One of ten in a triangle", key: PIN}

- id: before-gorilla-tactics
  title: "Gorilla Tactics"
  difficulty: medium
  mechanism: ends
  revealer: {answer: SILVERBACK, clue: "Senior male gorilla, and a hint to the end of each of {entries}"}
  entries:
    - {answer: SMOKE SCREEN, clue: "Cover-up tactic", key: SCREEN}
    - {answer: GREASY SPOON, clue: "No-frills diner", key: SPOON}
    - {answer: MOTHER TONGUE, clue: "Language learned at home", key: TONGUE}
    - {answer: SAND DOLLAR, clue: "Beachcomber's disk", key: DOLLAR}
    - {answer: SOFTWARE, clue: "Apps and such", key: WARE}
    - {answer: JELLYFISH, clue: "Stinging drifter", key: FISH}
    - {answer: MAGIC BULLET, clue: "Cure-all", key: BULLET}
    - {answer: MICHAEL J FOX, clue: "Marty McFly portrayer", key: FOX}

- id: before-legal-tender
  title: "Legal Tender"
  difficulty: easy
  mechanism: ends
  revealer: {answer: GREENBACKS, clue: "Dollar bills, and a hint to the ends of {entries}"}
  entries:
    - {answer: TOM THUMB, clue: "Tiny folk hero", key: THUMB}
    - {answer: FRENCH HORN, clue: "Coiled brass instrument", key: HORN}
    - {answer: WILD CARD, clue: "Joker, often", key: CARD}
    - {answer: JELLY BEAN, clue: "Easter basket candy", key: BEAN}
    - {answer: SPOTLIGHT, clue: "Stage beam", key: LIGHT}
    - {answer: ROADHOUSE, clue: "Tavern along the highway", key: HOUSE}
    - {answer: RASPBERRY BERET, clue: "1985 Prince hit", key: BERET}
    - {answer: CHAT ROOM, clue: "Online meeting place", key: ROOM}
    - {answer: SEAT BELT, clue: "Thing to buckle in a car", key: BELT}

- id: before-first-editions
  title: "Bound to Last"
  difficulty: easy
  mechanism: ends
  revealer: {answer: HARDBACKS, clue: "Sturdy books, and a hint to the ends of {entries}"}
  entries:
    - {answer: SUNDAY DRIVE, clue: "Leisurely outing by car", key: DRIVE}
    - {answer: APPLE CORE, clue: "What's left of a McIntosh", key: CORE}
    - {answer: FRIENDSHIP, clue: "Bond between pals", key: SHIP}
    - {answer: TAKE COVER, clue: "Duck and hide", key: COVER}
    - {answer: POTLUCK, clue: "Bring-a-dish dinner", key: LUCK}
    - {answer: MEATBALL, clue: "Spaghetti topper", key: BALL}
    - {answer: CARBON COPY, clue: "Exact duplicate", key: COPY}
    - {answer: TIGER WOODS, clue: "Golfer with five Masters wins", key: WOODS}
    - {answer: CHRIS ROCK, clue: "Comic who voiced Marty in \"Madagascar\"", key: ROCK}

- id: before-signal-caller
  title: "Signal Caller"
  difficulty: easy
  mechanism: ends
  revealer: {answer: QUARTERBACK, clue: "Tom Brady's position, and a hint to the end of each of {entries}"}
  entries:
    - {answer: STICKY NOTE, clue: "Post-it", key: NOTE}
    - {answer: CHARLEY HORSE, clue: "Leg cramp", key: HORSE}
    - {answer: TOASTMASTER, clue: "Banquet emcee", key: MASTER}
    - {answer: UPPER DECK, clue: "Stadium's cheap seats", key: DECK}
    - {answer: DOG POUND, clue: "Shelter for strays", key: POUND}
    - {answer: COUNTRY MILE, clue: "Long distance, informally", key: MILE}
    - {answer: SOLAR PANEL, clue: "Rooftop energy collector", key: PANEL}

- id: before-fifty-percent-off
  title: "Fifty Percent Off"
  difficulty: easy
  mechanism: ends
  revealer: {answer: HALFBACKS, clue: "Some ball carriers, and a hint to the ends of {entries}"}
  entries:
    - {answer: HONEYMOON, clue: "Newlyweds' trip", key: MOON}
    - {answer: WILLIE NELSON, clue: "\"On the Road Again\" singer", key: NELSON}
    - {answer: BAGPIPE, clue: "Highland instrument", key: PIPE}
    - {answer: HALLWAY, clue: "Corridor", key: WAY}
    - {answer: PRIME TIME, clue: "Evening TV hours", key: TIME}
    - {answer: STILL LIFE, clue: "Painting of fruit, say", key: LIFE}
    - {answer: BIG BROTHER, clue: "Watcher in \"1984\"", key: BROTHER}
    - {answer: NIGHT COURT, clue: "Sitcom with Judge Harry Stone", key: COURT}
    - {answer: FISHER PRICE, clue: "Big name in toddler toys", key: PRICE}

- id: before-nothing-left-out
  title: "Nothing Left Out"
  difficulty: easy
  mechanism: ends
  revealer: {answer: FULLBACKS, clue: "Gridiron blockers, and a hint to the ends of {entries}"}
  entries:
    - {answer: ARCTIC CIRCLE, clue: "Line around the North Pole", key: CIRCLE}
    - {answer: TREE HOUSE, clue: "Backyard hideout", key: HOUSE}
    - {answer: BUS STOP, clue: "Place to wait for a ride", key: STOP}
    - {answer: LIP SERVICE, clue: "Empty talk", key: SERVICE}
    - {answer: SUNSCREEN, clue: "Lotion with an SPF", key: SCREEN}
    - {answer: FOOD COURT, clue: "Mall eating area", key: COURT}
    - {answer: BRAND NAME, clue: "Kleenex or Xerox", key: NAME}
    - {answer: BEDTIME, clue: "When to tuck in the kids", key: TIME}
    - {answer: WILLIE NELSON, clue: "\"Always on My Mind\" singer", key: NELSON}

- id: before-earlier-that-day
  title: "Earlier That Day"
  difficulty: easy
  mechanism: ends
  revealer: {answer: FLASHBACK, clue: "Scene set in the past, and a hint to the last word of each of {entries}"}
  entries:
    - {answer: CREDIT CARD, clue: "Visa, for one", key: CARD}
    - {answer: TULIP BULB, clue: "Fall garden planting", key: BULB}
    - {answer: LINE DRIVE, clue: "Sharply hit baseball", key: DRIVE}
    - {answer: WEST POINT, clue: "Army academy site", key: POINT}
    - {answer: JEFF GORDON, clue: "Four-time NASCAR champion", key: GORDON}
    - {answer: GARAGE SALE, clue: "Driveway event", key: SALE}
    - {answer: PILOT LIGHT, clue: "Small flame in a stove", key: LIGHT}
    - {answer: SQUARE DANCE, clue: "Hoedown activity", key: DANCE}

- id: before-rebate
  title: "Instant Rebate"
  difficulty: medium
  mechanism: ends
  revealer: {answer: CASH BACK, clue: "Credit card perk, and a hint to the last word of each of {entries}"}
  entries:
    - {answer: HOLY COW, clue: "\"Wow!\"", key: COW}
    - {answer: RIDING CROP, clue: "Jockey's whip", key: CROP}
    - {answer: LAVA FLOW, clue: "Volcanic stream", key: FLOW}
    - {answer: SPACE BAR, clue: "Widest key", key: BAR}
    - {answer: BOOM BOX, clue: "1980s shoulder load", key: BOX}
    - {answer: TOP DRAWER, clue: "First-rate", key: DRAWER}
    - {answer: TIME MACHINE, clue: "H. G. Wells vehicle", key: MACHINE}
    - {answer: VOCAL REGISTER, clue: "Falsetto, for one", key: REGISTER}

- id: before-guaranteed
  title: "Guaranteed"
  difficulty: easy
  mechanism: ends
  revealer: {answer: MONEY BACK, clue: "Kind of guarantee, and a hint to the end of each of {entries}"}
  entries:
    - {answer: TALL ORDER, clue: "Tough request", key: ORDER}
    - {answer: PAPER CLIP, clue: "Bent wire in an office", key: CLIP}
    - {answer: ORCHESTRA PIT, clue: "Where Broadway musicians sit", key: PIT}
    - {answer: SADDLEBAGS, clue: "Pony Express pouches", key: BAGS}
    - {answer: FAN BELT, clue: "Loop under the hood", key: BELT}
    - {answer: SUPERMARKET, clue: "Kroger or Safeway", key: MARKET}
    - {answer: TROUBLEMAKER, clue: "Rabble-rouser", key: MAKER}
    - {answer: SHOE TREE, clue: "Loafer shaper", key: TREE}

- id: before-better-safe
  title: "Better Safe"
  difficulty: easy
  mechanism: starts
  revealer: {answer: SAFETY FIRST, clue: "Workplace motto, and a hint to the starts of {entries}"}
  entries:
    - {answer: NET WORTH, clue: "Assets minus debts", key: NET}
    - {answer: PINWHEEL, clue: "Spinning toy on a stick", key: PIN}
    - {answer: BELT OUT, clue: "Sing loudly", key: BELT}
    - {answer: MATCH POINT, clue: "Tense moment in tennis", key: MATCH}
    - {answer: GLASS SLIPPER, clue: "Cinderella's loss", key: GLASS}
    - {answer: RAZOR THIN, clue: "Very narrow, as a margin", key: RAZOR}
    - {answer: DEPOSIT SLIP, clue: "Form for a teller", key: DEPOSIT}
    - {answer: PATROL CAR, clue: "Police cruiser", key: PATROL}

- id: before-relatively-speaking
  title: "Relatively Speaking"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FAMILY FIRST, clue: "Devoted parent's motto, and a hint to the starts of {entries}"}
  entries:
    - {answer: ROOM SERVICE, clue: "Hotel convenience", key: ROOM}
    - {answer: TREE SURGEON, clue: "Limb remover in a yard", key: TREE}
    - {answer: GUY FIERI, clue: "Spiky-haired Food Network host", key: GUY}
    - {answer: NAME DROPPER, clue: "One who mentions famous friends", key: NAME}
    - {answer: STYLE POINTS, clue: "Credit for flair", key: STYLE}
    - {answer: BUSINESS CARD, clue: "Networking handout", key: BUSINESS}
    - {answer: TIES THE KNOT, clue: "Gets married", key: TIES}
    - {answer: DOCTOR WHO, clue: "Time traveler in the TARDIS", key: DOCTOR}

- id: before-bundle-up
  title: "Bundle Up"
  difficulty: easy
  mechanism: starts
  revealer: {answer: COLD FRONT, clue: "Weather map line, and a hint to the start of each of {entries}"}
  entries:
    - {answer: TURKEY TROT, clue: "Thanksgiving fun run", key: TURKEY}
    - {answer: SHOULDER PAD, clue: "1980s jacket feature", key: SHOULDER}
    - {answer: SNAP PEAS, clue: "Crunchy stir-fry pods", key: SNAP}
    - {answer: COMFORT FOOD, clue: "Meat loaf or mashed potatoes", key: COMFORT}
    - {answer: CREAM SODA, clue: "Vanilla-flavored pop", key: CREAM}
    - {answer: CASE STUDY, clue: "Business school exercise", key: CASE}
    - {answer: CALL IT A DAY, clue: "Knock off work", key: CALL}
    - {answer: SPELL CHECK, clue: "Typo catcher", key: SPELL}
    - {answer: SWEATSHIRT, clue: "Hoodie, e.g.", key: SWEAT}

- id: before-rough-weather-ahead
  title: "Rough Weather Ahead"
  difficulty: medium
  mechanism: starts
  revealer: {answer: STORM FRONT, clue: "Edge of bad weather, and a hint to the start of each of {entries}"}
  entries:
    - {answer: CLOUD NINE, clue: "Blissful state", key: CLOUD}
    - {answer: DOOR PRIZE, clue: "Raffle reward for showing up", key: DOOR}
    - {answer: WINDOW SHOP, clue: "Look without buying", key: WINDOW}
    - {answer: SURGE PRICING, clue: "Rush-hour Uber practice", key: SURGE}
    - {answer: CELLAR DWELLER, clue: "Last-place team", key: CELLAR}
    - {answer: CENTER STAGE, clue: "Where the spotlight falls", key: CENTER}
    - {answer: WATCHMAKER, clue: "Rolex or Omega", key: WATCH}

- id: before-ocean-view
  title: "Ocean View"
  difficulty: easy
  mechanism: starts
  revealer: {answer: BEACHFRONT, clue: "Like pricey shore property, and a hint to the start of each of {entries}"}
  entries:
    - {answer: BALLPOINT, clue: "Bic pen, e.g.", key: BALL}
    - {answer: BUM STEER, clue: "Bad advice", key: BUM}
    - {answer: HOUSEPLANT, clue: "Potted fern, e.g.", key: HOUSE}
    - {answer: CHAIRLIFT, clue: "Ride up a ski slope", key: CHAIR}
    - {answer: HEAD HONCHO, clue: "Big boss", key: HEAD}
    - {answer: BLANKET TERM, clue: "Catchall word", key: BLANKET}
    - {answer: READ MY LIPS, clue: "\"Pay close attention!\"", key: READ}

- id: before-domestic-affairs
  title: "Domestic Affairs"
  difficulty: easy
  mechanism: starts
  revealer: {answer: HOME FRONT, clue: "Civilian side of things, and a hint to the start of each of {entries}"}
  entries:
    - {answer: RUN ERRANDS, clue: "Go to the bank, the cleaners, etc.", key: RUN}
    - {answer: PLATE GLASS, clue: "Store window material", key: PLATE}
    - {answer: STRETCH LIMO, clue: "Prom night ride", key: STRETCH}
    - {answer: PAGE TURNER, clue: "Gripping novel", key: PAGE}
    - {answer: WORK OF ART, clue: "Painting or sculpture", key: WORK}
    - {answer: BODYGUARD, clue: "Star's protector", key: BODY}
    - {answer: TOWN CRIER, clue: "Old news announcer", key: TOWN}
    - {answer: SPUN SUGAR, clue: "Cotton candy", key: SPUN}
    - {answer: ROOM TO GROW, clue: "Reason to buy kids' shoes a size up", key: ROOM}

- id: before-clean-slate
  title: "Turning Over a New Leaf"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FRESH START, clue: "Clean slate, and a hint to the first word of each of {entries}"}
  entries:
    - {answer: AIR GUITAR, clue: "Instrument that's only mimed", key: AIR}
    - {answer: WATER POLO, clue: "Pool sport with goals", key: WATER}
    - {answer: PRINCE CHARMING, clue: "Cinderella's partner", key: PRINCE}
    - {answer: FACE THE MUSIC, clue: "Accept the consequences", key: FACE}
    - {answer: PAINT THE TOWN, clue: "Go out and celebrate", key: PAINT}
    - {answer: MAN OF STEEL, clue: "Clark Kent's alter ego", key: MAN}
    - {answer: BLOOD ORANGE, clue: "Citrus with red flesh", key: BLOOD}

- id: before-jumping-the-gun
  title: "Jumping the Gun"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FALSE START, clue: "Sprinter's foul, and a hint to the beginning of each of {entries}"}
  entries:
    - {answer: ALARM CLOCK, clue: "Morning buzzer", key: ALARM}
    - {answer: BOTTOM LINE, clue: "Net profit", key: BOTTOM}
    - {answer: FRONT PORCH, clue: "Place for a swing", key: FRONT}
    - {answer: STEPLADDER, clue: "Painter's perch", key: STEP}
    - {answer: HOPE CHEST, clue: "Bride-to-be's cedar box", key: HOPE}
    - {answer: POSITIVE SPIN, clue: "Publicist's rosy take", key: POSITIVE}
    - {answer: FRIEND REQUEST, clue: "Facebook invitation", key: FRIEND}
    - {answer: NOTEBOOK, clue: "Spiral-bound school supply", key: NOTE}

- id: before-dead-battery
  title: "Need a Boost?"
  difficulty: easy
  mechanism: starts
  revealer: {answer: JUMP START, clue: "Revive with cables, and a hint to the beginning of each of {entries}"}
  entries:
    - {answer: ROPE LADDER, clue: "Way up to a tree house", key: ROPE}
    - {answer: SUIT YOURSELF, clue: "\"Fine, have it your way\"", key: SUIT}
    - {answer: SHOT GLASS, clue: "Bartender's measure", key: SHOT}
    - {answer: BALLPARK, clue: "Wrigley Field, e.g.", key: BALL}
    - {answer: SEAT BELT, clue: "Driver's restraint", key: SEAT}
    - {answer: SHIPSHAPE, clue: "Neat and tidy", key: SHIP}
    - {answer: SCARECROW, clue: "Oz character who wants a brain", key: SCARE}
    - {answer: CUT CORNERS, clue: "Skimp to save time", key: CUT}

- id: before-taking-wing
  title: "Taking Wing"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FLYING START, clue: "Great beginning, and a hint to the beginning of each of {entries}"}
  entries:
    - {answer: CARPETBAG, clue: "Mary Poppins's luggage", key: CARPET}
    - {answer: FISH STORY, clue: "Tall tale", key: FISH}
    - {answer: SQUIRREL AWAY, clue: "Stash for later", key: SQUIRREL}
    - {answer: FOXTROT, clue: "Ballroom dance", key: FOX}
    - {answer: CIRCUS PEANUT, clue: "Orange marshmallow candy", key: CIRCUS}
    - {answer: LEAP YEAR, clue: "2024, for one", key: LEAP}
    - {answer: HIGH SCHOOL, clue: "Where teens are taught", key: HIGH}
    - {answer: MACHINE SHOP, clue: "Place with lathes", key: MACHINE}
    - {answer: BLIND DATE, clue: "Setup between strangers", key: BLIND}

- id: before-on-your-mark
  title: "On Your Mark"
  difficulty: medium
  mechanism: starts
  revealer: {answer: RUNNING START, clue: "Long jumper's advantage, and a hint to the beginning of each of {entries}"}
  entries:
    - {answer: WATERMELON, clue: "Picnic fruit", key: WATER}
    - {answer: BACK TO BACK, clue: "Consecutive", key: BACK}
    - {answer: BOARD MEETING, clue: "Gathering of directors", key: BOARD}
    - {answer: GAG ORDER, clue: "Judge's demand for silence", key: GAG}
    - {answer: TOTAL RECALL, clue: "Perfect memory", key: TOTAL}
    - {answer: SHOESTRING, clue: "Like a tiny budget", key: SHOE}
    - {answer: TIME CAPSULE, clue: "Box buried for posterity", key: TIME}
    - {answer: LIGHTWEIGHT, clue: "Boxing class", key: LIGHT}
    - {answer: LATE BLOOMER, clue: "One slow to shine", key: LATE}

- id: before-follow-the-sun
  title: "Here Comes the Sun"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: FLOWER GIRL, clue: "Petal scatterer at a wedding", key: FLOWER}
    - {answer: DIAL TONE, clue: "Landline hum", key: DIAL}
    - {answer: BURN RUBBER, clue: "Peel out", key: BURN}
    - {answer: SCREEN TEST, clue: "Film audition", key: SCREEN}
    - {answer: BLOCK PARTY, clue: "Neighborhood bash", key: BLOCK}
    - {answer: SPOT CHECK, clue: "Random inspection", key: SPOT}
    - {answer: ROOF RACK, clue: "Car-top carrier", key: ROOF}
    - {answer: SET THE TABLE, clue: "Put out plates and forks", key: SET}
    - {answer: RISE AND SHINE, clue: "\"Time to get up!\"", key: RISE}
    - {answer: DRESS REHEARSAL, clue: "Final run-through", key: DRESS}
    - {answer: STROKE OF GENIUS, clue: "Brilliant idea", key: STROKE}

- id: before-after-the-rain
  title: "After the Rain"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: BOW AND ARROW, clue: "Robin Hood's weapon", key: BOW}
    - {answer: COAT OF ARMS, clue: "Heraldic shield", key: COAT}
    - {answer: CHECKMATE, clue: "Chess ender", key: CHECK}
    - {answer: DROP A HINT, clue: "Suggest something subtly", key: DROP}
    - {answer: FOREST RANGER, clue: "Smokey Bear's colleague", key: FOREST}
    - {answer: DATE NIGHT, clue: "Couple's evening out", key: DATE}
    - {answer: FALL GUY, clue: "Scapegoat", key: FALL}
    - {answer: BARREL ROLL, clue: "Stunt pilot's maneuver", key: BARREL}
    - {answer: DELAY OF GAME, clue: "Five-yard penalty", key: DELAY}
    - {answer: DANCE FLOOR, clue: "Place to boogie", key: DANCE}
    - {answer: WATERCOLOR, clue: "Painting done with a wet brush", key: WATER}

- id: before-after-the-snow
  title: "After the Snow"
  difficulty: easy
  mechanism: ends
  entries:
    - {answer: DISCO BALL, clue: "Glittery dance club fixture", key: BALL}
    - {answer: TRAFFIC CONE, clue: "Orange road marker", key: CONE}
    - {answer: GOLDEN GLOBE, clue: "Hollywood award", key: GLOBE}
    - {answer: PIGGY BANK, clue: "Coin holder with a snout", key: BANK}
    - {answer: EGG WHITE, clue: "Meringue ingredient", key: WHITE}
    - {answer: DIVING BOARD, clue: "Pool springer", key: BOARD}
    - {answer: GUARDIAN ANGEL, clue: "Heavenly protector", key: ANGEL}
    - {answer: CORNFLAKE, clue: "Bit of Kellogg's cereal", key: FLAKE}
    - {answer: BATMOBILE, clue: "Ride in Gotham City", key: MOBILE}
    - {answer: COUGH DROP, clue: "Throat soother", key: DROP}
    - {answer: OPENING DAY, clue: "Start of baseball season", key: DAY}
    - {answer: HORSESHOE, clue: "Lucky charm over a door", key: SHOE}

- id: before-following-the-moon
  title: "Following the Moon"
  difficulty: easy
  mechanism: ends
  entries:
    - {answer: BALANCE BEAM, clue: "Gymnast's narrow apparatus", key: BEAM}
    - {answer: CAKEWALK, clue: "Easy task", key: WALK}
    - {answer: ROSETTA STONE, clue: "Key to hieroglyphics", key: STONE}
    - {answer: TRAFFIC LIGHT, clue: "Signal at an intersection", key: LIGHT}
    - {answer: LONG SHOT, clue: "Unlikely winner", key: SHOT}
    - {answer: HUDSON RIVER, clue: "It flows past Manhattan", key: RIVER}
    - {answer: AWESTRUCK, clue: "Filled with wonder", key: STRUCK}
    - {answer: CUTIE PIE, clue: "Adorable one", key: PIE}
    - {answer: RAIN OR SHINE, clue: "Whatever the weather", key: SHINE}

- id: before-follow-that-star
  title: "Follow That Star"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: FISH STICKS, clue: "Breaded freezer fare", key: FISH}
    - {answer: DUST BUNNY, clue: "Fluff under the bed", key: DUST}
    - {answer: LIGHT BULB, clue: "Cartoon symbol of an idea", key: LIGHT}
    - {answer: BOARD GAME, clue: "Clue or Risk", key: BOARD}
    - {answer: POWER PLANT, clue: "Electricity source", key: POWER}
    - {answer: FRUIT SALAD, clue: "Mix of melon, grapes and such", key: FRUIT}
    - {answer: STRUCK OUT, clue: "Whiffed at the plate", key: STRUCK}
    - {answer: WITNESS STAND, clue: "Place for testimony", key: WITNESS}
    - {answer: SHIPWRECK, clue: "Diver's destination", key: SHIP}

- id: before-after-the-sea
  title: "Following Seas"
  difficulty: easy
  mechanism: ends
  entries:
    - {answer: HOBBYHORSE, clue: "Toy with a stick body", key: HORSE}
    - {answer: COWARDLY LION, clue: "Oz visitor seeking courage", key: LION}
    - {answer: TACO SHELL, clue: "Crunchy Tex-Mex holder", key: SHELL}
    - {answer: TUMBLEWEED, clue: "Roller in a Western", key: WEED}
    - {answer: ENTRY LEVEL, clue: "Like a first job", key: LEVEL}
    - {answer: DANCE FLOOR, clue: "Where couples waltz", key: FLOOR}
    - {answer: CHUMP CHANGE, clue: "Trifling sum", key: CHANGE}
    - {answer: STREET URCHIN, clue: "Dickensian waif", key: URCHIN}
    - {answer: JUNK FOOD, clue: "Chips and candy", key: FOOD}

- id: before-air-ahead
  title: "Air Fronts"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: PORT OF CALL, clue: "Cruise stop", key: PORT}
    - {answer: BAG OF TRICKS, clue: "Repertoire", key: BAG}
    - {answer: BRUSH FIRE, clue: "Blaze in the scrub", key: BRUSH}
    - {answer: MAIL ORDER, clue: "Like catalog shopping", key: MAIL}
    - {answer: LINE DANCE, clue: "Macarena, for one", key: LINE}
    - {answer: CRAFT BEER, clue: "Microbrewery product", key: CRAFT}
    - {answer: LOCK HORNS, clue: "Clash", key: LOCK}
    - {answer: GUITAR PICK, clue: "Strummer's aid", key: GUITAR}
    - {answer: POCKET CHANGE, clue: "Loose coins", key: POCKET}
    - {answer: SPACE CADET, clue: "Absent-minded sort", key: SPACE}
    - {answer: TIGHTROPE, clue: "Circus walkway", key: TIGHT}
    - {answer: FORCE OF HABIT, clue: "Reason for doing it without thinking", key: FORCE}

- id: before-short-fuse
  title: "Short Fuses"
  difficulty: easy
  mechanism: starts
  revealer: {answer: HOTHEADS, clue: "Quick-tempered sorts, and a hint to the starts of {entries}"}
  entries:
    - {answer: DOG PADDLE, clue: "Beginner's swim stroke", key: DOG}
    - {answer: POTATO CHIP, clue: "Lay's snack", key: POTATO}
    - {answer: ROD STEWART, clue: "\"Maggie May\" singer", key: ROD}
    - {answer: SPRING ROLL, clue: "Crispy Asian appetizer", key: SPRING}
    - {answer: SEAT BELT, clue: "It clicks across your lap", key: SEAT}
    - {answer: SHOT PUT, clue: "Track-and-field heave", key: SHOT}
    - {answer: CAKEWALK, clue: "Cinch", key: CAKE}
    - {answer: TICKET STUB, clue: "Concert souvenir", key: TICKET}
    - {answer: PEPPER MILL, clue: "Waiter's grinder", key: PEPPER}
    - {answer: TUB THUMPER, clue: "Noisy promoter", key: TUB}

- id: before-carrot-tops
  title: "Carrot Tops"
  difficulty: easy
  mechanism: starts
  revealer: {answer: REDHEADS, clue: "Lucille Ball and Ed Sheeran, and a hint to the starts of {entries}"}
  entries:
    - {answer: TAPE MEASURE, clue: "Carpenter's roll-up ruler", key: TAPE}
    - {answer: CARPETBAG, clue: "Old traveler's luggage", key: CARPET}
    - {answer: HERRINGBONE, clue: "Zigzag tweed pattern", key: HERRING}
    - {answer: EYELINER, clue: "Makeup pencil", key: EYE}
    - {answer: FLAG DOWN, clue: "Hail, as a cab", key: FLAG}
    - {answer: CROSSWORD, clue: "What you're solving", key: CROSS}
    - {answer: WOODWIND, clue: "Oboe or clarinet", key: WOOD}
    - {answer: COAT RACK, clue: "Foyer stand", key: COAT}
    - {answer: LIGHT YEAR, clue: "Nearly six trillion miles", key: LIGHT}
    - {answer: PLANET FITNESS, clue: "Gym chain with purple equipment", key: PLANET}

- id: before-start-with-blue
  title: "Out of the Blue"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: PRINT SHOP, clue: "Place to order flyers", key: PRINT}
    - {answer: TOOTH FAIRY, clue: "Visitor who leaves cash under a pillow", key: TOOTH}
    - {answer: GRASS ROOTS, clue: "Like a bottom-up movement", key: GRASS}
    - {answer: COLLARBONE, clue: "Clavicle", key: COLLAR}
    - {answer: CHIP SHOT, clue: "Short golf stroke", key: CHIP}
    - {answer: JAY LENO, clue: "Longtime \"Tonight Show\" host", key: JAY}
    - {answer: BELL PEPPER, clue: "Crunchy salad veggie", key: BELL}
    - {answer: MOONLIGHT, clue: "Work a second job", key: MOON}
    - {answer: RIBBON CUTTING, clue: "Grand opening ritual", key: RIBBON}
    - {answer: CHEESECAKE, clue: "Dessert with a graham cracker crust", key: CHEESE}

- id: before-following-black
  title: "Back in Black"
  difficulty: easy
  mechanism: ends
  entries:
    - {answer: SANDBOX, clue: "Playground digging spot", key: BOX}
    - {answer: COUNT SHEEP, clue: "Try to fall asleep", key: SHEEP}
    - {answer: STOCK MARKET, clue: "Wall Street's focus", key: MARKET}
    - {answer: CONVEYOR BELT, clue: "Baggage claim mover", key: BELT}
    - {answer: PIGEONHOLE, clue: "Categorize", key: HOLE}
    - {answer: FLAPJACK, clue: "Pancake", key: JACK}
    - {answer: BUCKET LIST, clue: "Things to do someday", key: LIST}
    - {answer: CASUAL FRIDAY, clue: "Day for jeans at work", key: FRIDAY}
    - {answer: VOICE MAIL, clue: "Message after the beep", key: MAIL}
    - {answer: DR PEPPER, clue: "Soda from Waco", key: PEPPER}
    - {answer: KEYBOARD, clue: "Typist's need", key: BOARD}

- id: before-white-goes-first
  title: "White Moves First"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: ELEPHANT EAR, clue: "Fried fair treat", key: ELEPHANT}
    - {answer: COLLARBONE, clue: "It links shoulder and sternum", key: COLLAR}
    - {answer: NOISEMAKER, clue: "New Year's Eve handout", key: NOISE}
    - {answer: FLAG DAY, clue: "June 14", key: FLAG}
    - {answer: LIE DETECTOR, clue: "Polygraph", key: LIE}
    - {answer: PAPER TIGER, clue: "Toothless threat", key: PAPER}
    - {answer: KNIGHT RIDER, clue: "1980s show with a talking car", key: KNIGHT}
    - {answer: SALE PRICE, clue: "Marked-down figure", key: SALE}
    - {answer: WASH CYCLE, clue: "Laundry stage", key: WASH}
    - {answer: HOUSE BLEND, clue: "Cafe's signature coffee", key: HOUSE}

- id: before-after-golden
  title: "Golden Opportunities"
  difficulty: easy
  mechanism: ends
  entries:
    - {answer: SLIDE RULE, clue: "Engineer's old calculator", key: RULE}
    - {answer: STARTING GATE, clue: "Where a horse race begins", key: GATE}
    - {answer: MOTHER GOOSE, clue: "Nursery rhyme figure", key: GOOSE}
    - {answer: SPEEDING TICKET, clue: "Lead foot's penalty", key: TICKET}
    - {answer: LEGAL EAGLE, clue: "Sharp lawyer", key: EAGLE}
    - {answer: RUSH HOUR, clue: "Commuter's worst time", key: HOUR}
    - {answer: MIDDLE AGE, clue: "Forties and fifties, roughly", key: AGE}
    - {answer: SNOW GLOBE, clue: "Souvenir to shake", key: GLOBE}
    - {answer: SECRET HANDSHAKE, clue: "Club member's greeting", key: HANDSHAKE}
    - {answer: SPICE GIRLS, clue: "\"Wannabe\" group", key: GIRLS}

- id: before-sweet-beginnings
  title: "Add Something Sweet"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: TOOTHPICK, clue: "Hors d'oeuvre spear", key: TOOTH}
    - {answer: POTATO SKINS, clue: "Bar appetizer with bacon and cheese", key: POTATO}
    - {answer: TALK SHOW, clue: "Late-night TV staple", key: TALK}
    - {answer: SPOT REMOVER, clue: "Laundry aid", key: SPOT}
    - {answer: PEA SOUP, clue: "Thick fog, figuratively", key: PEA}
    - {answer: HEART OF GOLD, clue: "Kind nature", key: HEART}
    - {answer: CORN MAZE, clue: "Fall farm attraction", key: CORN}
    - {answer: SIXTEEN CANDLES, clue: "1984 Molly Ringwald film", key: SIXTEEN}
    - {answer: ROLL CALL, clue: "Homeroom routine", key: ROLL}
    - {answer: DEAL BREAKER, clue: "Nonnegotiable flaw", key: DEAL}

- id: before-twin-bill
  title: "Twin Bill"
  difficulty: easy
  mechanism: starts
  revealer: {answer: DOUBLEHEADER, clue: "Two games in a day, and a hint to the start of each of {entries}"}
  entries:
    - {answer: DUTCH TREAT, clue: "Date on which each pays", key: DUTCH}
    - {answer: CHIN MUSIC, clue: "High inside pitch", key: CHIN}
    - {answer: TAKE IT EASY, clue: "\"Relax!\"", key: TAKE}
    - {answer: CROSS COUNTRY, clue: "Long-distance running sport", key: CROSS}
    - {answer: CHECKBOOK, clue: "Pad for paying bills", key: CHECK}
    - {answer: PARK RANGER, clue: "Yellowstone employee", key: PARK}
    - {answer: BASS GUITAR, clue: "Paul McCartney's instrument", key: BASS}
    - {answer: PLAY IT BY EAR, clue: "Improvise", key: PLAY}
    - {answer: STANDARD TIME, clue: "What clocks fall back to", key: STANDARD}
    - {answer: FEATURE FILM, clue: "Full-length movie", key: FEATURE}
    - {answer: TALK TURKEY, clue: "Get down to business", key: TALK}

- id: before-free-to-start
  title: "Free for All"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: RANGE ROVER, clue: "British luxury SUV", key: RANGE}
    - {answer: THROW PILLOW, clue: "Sofa accent", key: THROW}
    - {answer: FALL FOLIAGE, clue: "Leaf peeper's delight", key: FALL}
    - {answer: STYLE GUIDE, clue: "Editor's rule book", key: STYLE}
    - {answer: HANDSHAKE, clue: "Deal sealer", key: HAND}
    - {answer: SPIRIT WEEK, clue: "Run-up to homecoming", key: SPIRIT}
    - {answer: WILL SMITH, clue: "\"Men in Black\" star", key: WILL}
    - {answer: SPEECH BUBBLE, clue: "Comic strip balloon", key: SPEECH}
    - {answer: LUNCH BOX, clue: "Student's meal carrier", key: LUNCH}
    - {answer: WAY TO GO, clue: "\"Nice job!\"", key: WAY}

- id: before-french-leaders
  title: "French Connections"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: TOASTMASTER, clue: "Banquet host", key: TOAST}
    - {answer: HORN OF PLENTY, clue: "Cornucopia", key: HORN}
    - {answer: FRY COOK, clue: "SpongeBob's job", key: FRY}
    - {answer: DOORBELL, clue: "Visitor's ringer", key: DOOR}
    - {answer: PRESS PASS, clue: "Reporter's credential", key: PRESS}
    - {answer: DRESSING ROOM, clue: "Backstage retreat", key: DRESSING}
    - {answer: BREADWINNER, clue: "Household earner", key: BREAD}
    - {answer: TWIST AND SHOUT, clue: "Beatles hit in \"Ferris Bueller's Day Off\"", key: TWIST}
    - {answer: OPEN SESAME, clue: "Ali Baba's magic words", key: OPEN}
    - {answer: CUFF LINK, clue: "Formal shirt fastener", key: CUFF}
    - {answer: QUARTERBACK, clue: "Huddle leader", key: QUARTER}

- id: before-iron-comes-first
  title: "Pumping Iron"
  difficulty: medium
  mechanism: ends
  entries:
    - {answer: SHOWER CURTAIN, clue: "Tub drape", key: CURTAIN}
    - {answer: OLD MAID, clue: "Card game with one unmatched queen", key: MAID}
    - {answer: HAND OVER FIST, clue: "How money may be raked in", key: FIST}
    - {answer: FIRST LADY, clue: "White House spouse", key: LADY}
    - {answer: SNOWMAN, clue: "Frosty, for one", key: MAN}
    - {answer: DRINKING AGE, clue: "Bouncer's concern", key: AGE}
    - {answer: CANDY BAR, clue: "Snickers, for one", key: BAR}
    - {answer: GOODWILL, clue: "Kindly feeling", key: WILL}
    - {answer: CHARLEY HORSE, clue: "Leg cramp", key: HORSE}

- id: before-magic-comes-first
  title: "Just Add Magic"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: KINGDOM COME, clue: "The next world", key: KINGDOM}
    - {answer: BULLET TRAIN, clue: "Speedy Japanese transport", key: BULLET}
    - {answer: SQUARE DANCE, clue: "Do-si-do event", key: SQUARE}
    - {answer: NUMBER CRUNCHER, clue: "Accountant, informally", key: NUMBER}
    - {answer: TOUCHDOWN, clue: "Six-point play", key: TOUCH}
    - {answer: TRICK OR TREAT, clue: "Halloween cry", key: TRICK}
    - {answer: WORD SEARCH, clue: "Puzzle with circled letters", key: WORD}
    - {answer: SPELL CHECK, clue: "Writer's software aid", key: SPELL}
    - {answer: MOUNTAIN DEW, clue: "Neon-colored soda", key: MOUNTAIN}
    - {answer: CARPETBAGGER, clue: "Outsider seeking office", key: CARPET}

- id: before-follow-the-master
  title: "Follow the Master"
  difficulty: medium
  mechanism: ends
  entries:
    - {answer: NEVER MIND, clue: "\"Forget it\"", key: MIND}
    - {answer: BACKSTROKE, clue: "Race that starts in the water", key: STROKE}
    - {answer: MIDDLE CLASS, clue: "Bourgeoisie", key: CLASS}
    - {answer: GAME PLAN, clue: "Strategy", key: PLAN}
    - {answer: SKELETON KEY, clue: "Opener of many locks", key: KEY}
    - {answer: CARBON COPY, clue: "Dead ringer", key: COPY}
    - {answer: TIMEPIECE, clue: "Watch", key: PIECE}
    - {answer: HOMEWORK, clue: "Evening assignment", key: WORK}

- id: before-after-night
  title: "Night After Night"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: CAP AND GOWN, clue: "Graduation outfit", key: CAP}
    - {answer: CLUB SODA, clue: "Fizzy mixer", key: CLUB}
    - {answer: STAND UP COMIC, clue: "Performer with a mic and a stool", key: STAND}
    - {answer: SHIFT GEARS, clue: "Change one's approach", key: SHIFT}
    - {answer: LIGHTHOUSE, clue: "Beacon on the coast", key: LIGHT}
    - {answer: WATCH YOUR STEP, clue: "\"Careful on the stairs!\"", key: WATCH}
    - {answer: LIFEGUARD, clue: "Pool protector", key: LIFE}
    - {answer: TABLE SALT, clue: "Shaker filler", key: TABLE}
    - {answer: SHADE TREE, clue: "Elm or oak, on a hot day", key: SHADE}

- id: before-pocket-additions
  title: "Pocket Additions"
  difficulty: medium
  mechanism: ends
  entries:
    - {answer: OIL CHANGE, clue: "Garage job", key: CHANGE}
    - {answer: TIMES SQUARE, clue: "Ball drop site", key: SQUARE}
    - {answer: PUTTY KNIFE, clue: "Spackling tool", key: KNIFE}
    - {answer: COMIC BOOK, clue: "Marvel product", key: BOOK}
    - {answer: MONOPOLY MONEY, clue: "Colorful fake bills", key: MONEY}
    - {answer: OFFICE PARK, clue: "Suburban business campus", key: PARK}
    - {answer: STOPWATCH, clue: "Track coach's timer", key: WATCH}

- id: before-following-power
  title: "Power Couples"
  difficulty: easy
  mechanism: ends
  entries:
    - {answer: EGGPLANT, clue: "Purple vegetable", key: PLANT}
    - {answer: COMIC STRIP, clue: "\"Peanuts,\" for one", key: STRIP}
    - {answer: SACK LUNCH, clue: "Brown-bagged meal", key: LUNCH}
    - {answer: HORSEPLAY, clue: "Roughhousing", key: PLAY}
    - {answer: ROUND TRIP, clue: "There-and-back journey", key: TRIP}
    - {answer: BALLPOINT, clue: "Bic product", key: POINT}
    - {answer: FIRE DRILL, clue: "School safety exercise", key: DRILL}
    - {answer: PAWNBROKER, clue: "Lender with a shop", key: BROKER}
    - {answer: PARK RANGER, clue: "Yosemite guide", key: RANGER}
    - {answer: PICK UP LINE, clue: "\"Come here often?,\" e.g.", key: LINE}

- id: before-royal-following
  title: "A Royal Following"
  difficulty: medium
  mechanism: ends
  entries:
    - {answer: PETROLEUM JELLY, clue: "Vaseline", key: JELLY}
    - {answer: SILENT TREATMENT, clue: "Cold shoulder", key: TREATMENT}
    - {answer: OLD NAVY, clue: "Gap's budget chain", key: NAVY}
    - {answer: COLOR GUARD, clue: "Flag-bearing unit", key: GUARD}
    - {answer: CHAIN MAIL, clue: "Knight's armor", key: MAIL}
    - {answer: OUT OF THE BLUE, clue: "Unexpectedly", key: BLUE}
    - {answer: ADDAMS FAMILY, clue: "Gomez and Morticia's clan", key: FAMILY}

- id: before-butter-up-front
  title: "Butter Them Up"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: CUP HOLDER, clue: "Car console feature", key: CUP}
    - {answer: FINGERPRINT, clue: "Clue at a crime scene", key: FINGER}
    - {answer: MILKSHAKE, clue: "Soda fountain treat", key: MILK}
    - {answer: SCOTCH TAPE, clue: "Gift wrapper's need", key: SCOTCH}
    - {answer: KNIFE EDGE, clue: "Precarious position", key: KNIFE}
    - {answer: BALL BOY, clue: "Wimbledon fetcher", key: BALL}
    - {answer: NUTCRACKER, clue: "Holiday ballet title role", key: NUT}
    - {answer: FLY SWATTER, clue: "Pest whacker", key: FLY}

- id: before-honey-you-go-first
  title: "Honey, You Go First"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: MOONSHINE, clue: "Backwoods liquor", key: MOON}
    - {answer: COMB OVER, clue: "Bald spot disguise", key: COMB}
    - {answer: DEW POINT, clue: "Humidity measure", key: DEW}
    - {answer: BEAR MARKET, clue: "Wall Street slump", key: BEAR}
    - {answer: BADGER STATE, clue: "Wisconsin", key: BADGER}
    - {answer: POT ROAST, clue: "Slow-cooked beef dish", key: POT}
    - {answer: BEELINE, clue: "Direct route", key: BEE}
    - {answer: MUSTARD SEED, clue: "Tiny thing in a parable", key: MUSTARD}

- id: before-brainy-bunch
  title: "Brainy Bunch"
  difficulty: easy
  mechanism: starts
  revealer: {answer: EGGHEADS, clue: "Brainy types, and a hint to the starts of {entries}"}
  entries:
    - {answer: ROLL OF THE DICE, clue: "Gamble", key: ROLL}
    - {answer: PLANT A SEED, clue: "Put an idea in someone's mind", key: PLANT}
    - {answer: SHELL GAME, clue: "Sidewalk con", key: SHELL}
    - {answer: WHITE LIE, clue: "Harmless fib", key: WHITE}
    - {answer: SALAD DAYS, clue: "Youthful prime", key: SALAD}
    - {answer: DROP CLOTH, clue: "Painter's floor cover", key: DROP}
    - {answer: NOODLE AROUND, clue: "Improvise idly", key: NOODLE}

- id: before-baby-comes-first
  title: "Oh, Baby!"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: SHOWER CAP, clue: "Hairdo protector in a hotel bath", key: SHOWER}
    - {answer: GRAND SLAM, clue: "Four-run homer", key: GRAND}
    - {answer: STEP STOOL, clue: "Aid for reaching a high shelf", key: STEP}
    - {answer: BOOM TOWN, clue: "Gold rush settlement", key: BOOM}
    - {answer: FACE VALUE, clue: "Price printed on a ticket", key: FACE}
    - {answer: TALK RADIO, clue: "Call-in format", key: TALK}
    - {answer: BLUE CHEESE, clue: "Roquefort, for one", key: BLUE}
    - {answer: TOOTH FAIRY, clue: "Visitor who pays for a loss", key: TOOTH}

- id: before-best-foot-forward
  title: "Put Your Foot First"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: BALLROOM, clue: "Place to waltz", key: BALL}
    - {answer: NOTEPAD, clue: "Place to jot", key: NOTE}
    - {answer: PRINTOUT, clue: "Hard copy", key: PRINT}
    - {answer: BRIDGE LOAN, clue: "Short-term financing", key: BRIDGE}
    - {answer: STEPFATHER, clue: "Mike Brady, to Marcia", key: STEP}
    - {answer: SOLDIER ON, clue: "Persevere", key: SOLDIER}
    - {answer: REST AREA, clue: "Highway pull-off", key: REST}
    - {answer: WORKBENCH, clue: "Carpenter's table", key: WORK}
    - {answer: LOOSE LEAF, clue: "Kind of binder paper", key: LOOSE}

- id: before-after-your-own-heart
  title: "After Your Own Heart"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: BURN THE MIDNIGHT OIL, clue: "Work late", key: BURN}
    - {answer: BEAT THE CLOCK, clue: "Finish just in time", key: BEAT}
    - {answer: BREAK DANCE, clue: "Spin on one's head, maybe", key: BREAK}
    - {answer: LANDSLIDE, clue: "Lopsided victory", key: LAND}
    - {answer: STRING CHEESE, clue: "Peelable snack", key: STRING}
    - {answer: FELT TIP PEN, clue: "Sharpie, e.g.", key: FELT}
    - {answer: RATE HIKE, clue: "Fed move against inflation", key: RATE}
    - {answer: WORMHOLE, clue: "Sci-fi shortcut", key: WORM}

- id: before-first-impressions
  title: "Getting a Jump on Things"
  difficulty: easy
  mechanism: starts
  revealer: {answer: HEAD START, clue: "Early lead, and a hint to the beginning of each of {entries}"}
  entries:
    - {answer: BANDWAGON, clue: "Thing fans jump on", key: BAND}
    - {answer: LIGHTHOUSE, clue: "Coastal beacon", key: LIGHT}
    - {answer: PHONE BOOK, clue: "Old directory", key: PHONE}
    - {answer: QUARTER NOTE, clue: "One beat, often", key: QUARTER}
    - {answer: MASTER KEY, clue: "Janitor's opener", key: MASTER}
    - {answer: LINE DANCE, clue: "Electric Slide, e.g.", key: LINE}
    - {answer: COUNT DRACULA, clue: "Transylvanian noble", key: COUNT}
    - {answer: WIND CHIME, clue: "Porch tinkler", key: WIND}

- id: before-spring-forward
  title: "Losing an Hour"
  difficulty: easy
  mechanism: starts
  revealer: {answer: SPRING AHEAD, clue: "What clocks do in March, and a hint to the first word of each of {entries}"}
  entries:
    - {answer: CHICKEN OUT, clue: "Lose one's nerve", key: CHICKEN}
    - {answer: BREAK EVEN, clue: "Neither gain nor lose", key: BREAK}
    - {answer: ROLL THE DICE, clue: "Take a chance", key: ROLL}
    - {answer: BOARD GAME, clue: "Monopoly, for one", key: BOARD}
    - {answer: FEVER PITCH, clue: "State of high excitement", key: FEVER}
    - {answer: TRAINING WHEELS, clue: "First bike's add-ons", key: TRAINING}
    - {answer: TIME MACHINE, clue: "The DeLorean in a 1985 film", key: TIME}
    - {answer: WATER BUFFALO, clue: "Rice paddy beast", key: WATER}

- id: before-tied-back
  title: "Tied Back"
  difficulty: medium
  mechanism: ends
  revealer: {answer: PONYTAILS, clue: "Swinging hairdos, and a hint to the ends of {entries}"}
  entries:
    - {answer: POWDER KEG, clue: "Explosive situation", key: KEG}
    - {answer: AMERICAN EXPRESS, clue: "Company with a centurion on its cards", key: EXPRESS}
    - {answer: OUT OF ONES LEAGUE, clue: "Badly overmatched", key: LEAGUE}

- id: before-hairpin-turn
  title: "Hairpin Turn"
  difficulty: medium
  mechanism: ends
  revealer: {answer: SWITCHBACK, clue: "Zigzag on a mountain road, and a hint to the ends of {entries}"}
  entries:
    - {answer: LEMONGRASS, clue: "Stalk in Thai soups", key: GRASS}
    - {answer: ROLLERBLADE, clue: "Skate in line?", key: BLADE}
    - {answer: DIVING BOARD, clue: "Cannonball launcher?", key: BOARD}

- id: before-the-downside
  title: "The Downside"
  difficulty: medium
  mechanism: ends
  revealer: {answer: DRAWBACKS, clue: "Cons, and a hint to the ends of {entries}"}
  entries:
    - {answer: CAMBRIDGE, clue: "Harvard's home", key: BRIDGE}
    - {answer: SHOESTRING, clue: "Like a very tight budget", key: STRING}
    - {answer: YOUNG BLOOD, clue: "Energetic new recruits", key: BLOOD}

- id: before-crowdfunded
  title: "Crowdfunded"
  difficulty: medium
  mechanism: starts
  revealer: {answer: KICKSTARTER, clue: "Site for finding backers, and a hint to the beginnings of {entries}"}
  entries:
    - {answer: BALL BEARING, clue: "Friction reducer in a wheel", key: BALL}
    - {answer: STANDSTILL, clue: "Gridlock result", key: STAND}
    - {answer: OFF THE CUFF, clue: "Unrehearsed", key: "OFF"}

- id: before-bringing-down-the-house
  title: "Bringing Down the House"
  difficulty: medium
  mechanism: ends
  revealer: {answer: SHOWSTOPPER, clue: "Number that gets a long ovation, and a hint to the ends of {entries}"}
  entries:
    - {answer: MISS THE BOAT, clue: "Let an opportunity slip by", key: BOAT}
    - {answer: WIGGLE ROOM, clue: "Negotiator's leeway", key: ROOM}
    - {answer: PILLOWCASE, clue: "Makeshift trick-or-treat bag", key: CASE}

- id: before-propped-open
  title: "Propped Open"
  difficulty: medium
  mechanism: ends
  revealer: {answer: DOORSTOPS, clue: "Very thick novels, jokingly, and a hint to the ends of {entries}"}
  entries:
    - {answer: QUICKSTEP, clue: "Brisk ballroom dance", key: STEP}
    - {answer: TINKER BELL, clue: "Fairy saved by clapping", key: BELL}
    - {answer: LAUNDROMAT, clue: "Place to take a load off?", key: MAT}

- id: before-between-second-and-third
  title: "Between Second and Third"
  difficulty: medium
  mechanism: ends
  revealer: {answer: SHORTSTOP, clue: "Derek Jeter's position, and a hint to the ends of {entries}"}
  entries:
    - {answer: TALL ORDER, clue: "It's a lot to ask", key: ORDER}
    - {answer: GINGERBREAD, clue: "Holiday house material", key: BREAD}
    - {answer: HELPING HAND, clue: "Something lent to a neighbor", key: HAND}

- id: before-too-close-to-call
  title: "Too Close to Call"
  difficulty: medium
  mechanism: ends
  revealer: {answer: PHOTO FINISH, clue: "End of a very tight race, and a hint to the ends of {entries}"}
  entries:
    - {answer: BAMBOO SHOOT, clue: "Crunchy bit in a stir-fry", key: SHOOT}
    - {answer: BARBERSHOP, clue: "Where to get a fade", key: SHOP}
    - {answer: CHERRY BOMB, clue: "Round red firecracker", key: BOMB}

- id: before-strictly-professional
  title: "Strictly Professional"
  difficulty: medium
  mechanism: ends
  revealer: {answer: BUSINESS END, clue: "Part of a tool that does the work, and a hint to the last words of {entries}"}
  entries:
    - {answer: MIDDLE CLASS, clue: "Bourgeoisie", key: CLASS}
    - {answer: POWER TRIP, clue: "What a petty tyrant is on", key: TRIP}
    - {answer: DANCE CARD, clue: "It's full for the belle of the ball", key: CARD}
