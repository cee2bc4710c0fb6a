- id: bookends-soup-of-the-day
  title: "Soup of the Day"
  difficulty: easy
  mechanism: bookends
  revealer: {answer: SPLIT PEAS, clue: "Soup legumes, found at the two ends of {entries}"}
  entries:
    - {answer: PEACE CORPS, clue: "Volunteer agency founded by J.F.K.", mark: PEA...S}
    - {answer: PEARLY GATES, clue: "Saint Peter's post", mark: PEA...S}
    - {answer: PEAK HOURS, clue: "Busiest times", mark: PEA...S}
    - {answer: PICNIC AREAS, clue: "Park spots with tables", mark: P...EAS}
    - {answer: PEANUT SHELLS, clue: "Ballpark litter", mark: PEA...S}
    - {answer: PEAR TREES, clue: "Partridge perches", mark: PEA...S}
    - {answer: PEARLY WHITES, clue: "Teeth", mark: PEA...S}
    - {answer: PEAT MOSS, clue: "Bog product for gardeners", mark: PEA...S}

- id: bookends-the-greatest-thing
  title: "The Greatest Thing"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: SLICED BREAD, clue: "Benchmark for great inventions, or what sandwiches {entries}"}
  entries:
    - {answer: BEACH READ, clue: "Light vacation novel", mark: B...READ}
    - {answer: BREAKING BAD, clue: "Walter White's show", mark: BREA...D}
    - {answer: BREAK THE MOLD, clue: "Be an original", mark: BREA...D}
    - {answer: BREAKFAST IN BED, clue: "Morning luxury on a tray", mark: BREA...D}
    - {answer: BREAK NEW GROUND, clue: "Innovate", mark: BREA...D}

- id: bookends-x-ray-vision
  title: "X-Ray Vision"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: BROKEN BONE, clue: "Reason for a cast, as seen at both ends of {entries}"}
  entries:
    - {answer: BON VOYAGE, clue: "Send-off at the pier", mark: BON...E}
    - {answer: BOTTOM LINE, clue: "Net profit", mark: BO...NE}
    - {answer: BONNIE AND CLYDE, clue: "1967 Beatty-Dunaway film", mark: BON...E}
    - {answer: BACK TO SQUARE ONE, clue: "Starting over", mark: B...ONE}
    - {answer: BOWLING LANE, clue: "Strip between gutters", mark: BO...NE}
    - {answer: BLARNEY STONE, clue: "Irish rock that gets kissed", mark: B...ONE}
    - {answer: BUFFER ZONE, clue: "Neutral area", mark: B...ONE}
    - {answer: BURNER PHONE, clue: "Throwaway cell", mark: B...ONE}
    - {answer: BONSAI TREE, clue: "Miniature in a shallow pot", mark: BON...E}

- id: bookends-getting-acquainted
  title: "Getting Acquainted"
  difficulty: easy
  mechanism: bookends
  revealer: {answer: BREAK THE ICE, clue: "Get a conversation going, as {entries} literally do"}
  entries:
    - {answer: IN ADVANCE, clue: "Ahead of time", mark: I...CE}
    - {answer: I CAN RELATE, clue: "\"Been there\"", mark: IC...E}
    - {answer: INNER PEACE, clue: "Meditator's goal", mark: I...CE}
    - {answer: ICING ON THE CAKE, clue: "Added bonus", mark: IC...E}
    - {answer: I COULD EAT A HORSE, clue: "\"Boy, am I hungry!\"", mark: IC...E}
    - {answer: IN THE FIRST PLACE, clue: "To begin with", mark: I...CE}
    - {answer: ICHABOD CRANE, clue: "Sleepy Hollow schoolmaster", mark: IC...E}
    - {answer: IN GOOD VOICE, clue: "Singing well", mark: I...CE}
    - {answer: IN A TRANCE, clue: "Hypnotized", mark: I...CE}

- id: bookends-do-not-use-if
  title: "Do Not Use If..."
  difficulty: medium
  mechanism: bookends
  revealer: {answer: BROKEN SEAL, clue: "Sign of tampering, visible at the edges of {entries}"}
  entries:
    - {answer: SQUARE MEAL, clue: "Balanced dinner", mark: S...EAL}
    - {answer: SHAQUILLE ONEAL, clue: "N.B.A. great nicknamed \"Diesel\"", mark: S...EAL}
    - {answer: SEA LEVEL, clue: "Zero altitude", mark: SEA...L}
    - {answer: SNOB APPEAL, clue: "Luxury brand's draw", mark: S...EAL}
    - {answer: SERVICE ANIMAL, clue: "Guide dog, e.g.", mark: SE...AL}
    - {answer: STRIKE A DEAL, clue: "Come to terms", mark: S...EAL}
    - {answer: SET A GOAL, clue: "Decide what to aim for", mark: SE...AL}
    - {answer: SWEETEN THE DEAL, clue: "Throw in an extra", mark: S...EAL}

- id: bookends-elementary
  title: "Elementary"
  difficulty: easy
  mechanism: bookends
  revealer: {answer: CRACK THE CASE, clue: "Solve a mystery, as {entries} literally do"}
  entries:
    - {answer: CAT AND MOUSE, clue: "Game of pursuit and escape", mark: CA...SE}
    - {answer: CHECK PLEASE, clue: "Request to a waiter", mark: C...ASE}
    - {answer: CASH MACHINE, clue: "A.T.M.", mark: CAS...E}
    - {answer: CASSETTE TAPE, clue: "Walkman insert", mark: CAS...E}
    - {answer: CUT TO THE CHASE, clue: "Get to the point", mark: C...ASE}
    - {answer: CARRIAGE HORSE, clue: "Central Park clip-clopper", mark: CA...SE}
    - {answer: CAST A VOTE, clue: "Do one's civic duty", mark: CAS...E}

- id: bookends-burning-desire
  title: "Burning Desire"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: RING OF FIRE, clue: "Johnny Cash hit, and a hint to what encircles {entries}"}
  entries:
    - {answer: FINAL SCORE, clue: "Result at the buzzer", mark: FI...RE}
    - {answer: FRED ASTAIRE, clue: "\"Top Hat\" dancer", mark: F...IRE}
    - {answer: FIRST IN LINE, clue: "At the head of the queue", mark: FIR...E}
    - {answer: FORMAL ATTIRE, clue: "Tux or gown", mark: F...IRE}

- id: bookends-out-of-sight-of-land
  title: "Far From Land"
  difficulty: easy
  mechanism: bookends
  revealer: {answer: OPEN SEA, clue: "Waters far from shore, or what lies on either side of {entries}"}
  entries:
    - {answer: SOUTH KOREA, clue: "Seoul's country", mark: S...EA}
    - {answer: SECRET SANTA, clue: "Anonymous holiday gifter", mark: SE...A}
    - {answer: SPILL THE TEA, clue: "Share gossip", mark: S...EA}
    - {answer: SECOND BANANA, clue: "Sidekick", mark: SE...A}
    - {answer: STAGING AREA, clue: "Place to assemble before a parade", mark: S...EA}
    - {answer: STORY IDEA, clue: "Reporter's pitch", mark: S...EA}
    - {answer: SKI AREA, clue: "Place with lifts and a lodge", mark: S...EA}
    - {answer: SERIAL COMMA, clue: "Mark before \"and\" in a list", mark: SE...A}

- id: bookends-sandal-season
  title: "Sandal Season"
  difficulty: easy
  mechanism: bookends
  revealer: {answer: OPEN TOE, clue: "Like many summer shoes, and like {entries}, judging by their circles"}
  entries:
    - {answer: TOM CRUISE, clue: "\"Top Gun\" star", mark: TO...E}
    - {answer: TOTEM POLE, clue: "Carved Northwest monument", mark: TO...E}
    - {answer: TOWN SQUARE, clue: "Civic gathering place", mark: TO...E}
    - {answer: TOUGH COOKIE, clue: "Resilient sort", mark: TO...E}
    - {answer: TOUR DE FORCE, clue: "Masterly feat", mark: TO...E}
    - {answer: TO BE OR NOT TO BE, clue: "Hamlet's question", mark: TO...E}
    - {answer: TOO GOOD TO BE TRUE, clue: "Like many an online offer", mark: TO...E}
    - {answer: TENNIS SHOE, clue: "Sneaker", mark: T...OE}

- id: bookends-eccentric
  title: "Eccentric"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: CRACKPOT, clue: "Kook, or, read as two words, what {entries} do"}
  entries:
    - {answer: PIPING HOT, clue: "Fresh from the oven", mark: P...OT}
    - {answer: POLE VAULT, clue: "Event with a high bar", mark: PO...T}
    - {answer: PARKING LOT, clue: "Mall's surroundings", mark: P...OT}
    - {answer: PHOTO SHOOT, clue: "Model's gig", mark: P...OT}
    - {answer: POKER NIGHT, clue: "Weekly game with chips", mark: PO...T}
    - {answer: POINT OF INTEREST, clue: "Map marker for tourists", mark: PO...T}
    - {answer: POLKA DOT, clue: "Spot on Minnie's dress", mark: PO...T}

- id: bookends-sunrise
  title: "Sunrise"
  difficulty: easy
  mechanism: bookends
  revealer: {answer: BREAK OF DAY, clue: "Dawn, or what the circles show in {entries}"}
  entries:
    - {answer: DATA ENTRY, clue: "Keyboard clerk's job", mark: DA...Y}
    - {answer: DOUBLE PLAY, clue: "6-4-3, on a scorecard", mark: D...AY}
    - {answer: DEAD GIVEAWAY, clue: "Obvious clue", mark: D...AY}
    - {answer: DARK AND STORMY, clue: "Like the night in a cliched opening", mark: DA...Y}
    - {answer: DIVIDED HIGHWAY, clue: "Road with a median", mark: D...AY}
    - {answer: DANNY BOY, clue: "Irish ballad", mark: DA...Y}
    - {answer: DANCE PARTY, clue: "Bash with a D.J.", mark: DA...Y}
    - {answer: DORIAN GRAY, clue: "Wilde character with a telltale portrait", mark: D...AY}
    - {answer: DESSERT TRAY, clue: "Waiter's after-dinner temptation", mark: D...AY}

- id: bookends-overnight-sensation
  title: "Overnight Sensation"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: BREAKOUT STAR, clue: "Newly famous performer, like the one split between the ends of {entries}"}
  entries:
    - {answer: STATE FAIR, clue: "Place to see a butter cow", mark: STA...R}
    - {answer: STAGE DOOR, clue: "Autograph seeker's spot", mark: STA...R}
    - {answer: STEEL GUITAR, clue: "Source of country twang", mark: ST...AR}
    - {answer: STORM CELLAR, clue: "Tornado refuge", mark: ST...AR}
    - {answer: STAIN REMOVER, clue: "Laundry pretreatment", mark: STA...R}
    - {answer: STAMP COLLECTOR, clue: "Philatelist", mark: STA...R}
    - {answer: STANDARD BEARER, clue: "Leader of a cause", mark: STA...R}
    - {answer: STEER CLEAR, clue: "Keep away", mark: ST...AR}

- id: bookends-splinters
  title: "Splinters"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: BROKEN BAT, clue: "Result of an inside fastball, maybe, whose pieces lie at the ends of {entries}"}
  entries:
    - {answer: BANK HEIST, clue: "Caper film job", mark: BA...T}
    - {answer: BABY CARROT, clue: "Bite-size orange snack", mark: BA...T}
    - {answer: BALLET FLAT, clue: "Heelless shoe", mark: BA...T}
    - {answer: BANANA SPLIT, clue: "Three-scoop treat", mark: BA...T}
    - {answer: BEAT THE HEAT, clue: "Stay cool in August", mark: B...AT}
    - {answer: BARGAIN BASEMENT, clue: "Place for markdowns", mark: BA...T}
    - {answer: BASKETBALL COURT, clue: "Place with a key but no lock", mark: BA...T}
    - {answer: BUCKET SEAT, clue: "Roadster feature", mark: B...AT}

- id: bookends-under-the-tarp
  title: "Garaged"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: CAR COVER, clue: "Tarp for a parked classic, or what each of {entries} wears"}
  entries:
    - {answer: CARE BEAR, clue: "Plush toy with a belly badge", mark: CA...R}
    - {answer: CABIN FEVER, clue: "Winter restlessness", mark: CA...R}
    - {answer: CAT BURGLAR, clue: "Second-story thief", mark: CA...R}
    - {answer: CHOCOLATE BAR, clue: "S'more layer", mark: C...AR}
    - {answer: CRYSTAL CLEAR, clue: "Unmistakable", mark: C...AR}
    - {answer: CREAM AND SUGAR, clue: "Barista's add-ins", mark: C...AR}
    - {answer: CHINESE NEW YEAR, clue: "Time for red envelopes", mark: C...AR}
    - {answer: CLOSE BUT NO CIGAR, clue: "\"Almost!\"", mark: C...AR}
    - {answer: CASTLES IN THE AIR, clue: "Pipe dreams", mark: CA...R}

- id: bookends-cobbled-together
  title: "Cobbled Together"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: OUTER SOLE, clue: "Part of a shoe that meets the street, found literally in {entries}"}
  entries:
    - {answer: SOUTH POLE, clue: "Bottom of the world", mark: SO...LE}
    - {answer: SONG TITLE, clue: "Jukebox listing", mark: SO...LE}
    - {answer: SOAP BUBBLE, clue: "It's blown from a wand", mark: SO...LE}
    - {answer: SOLAR FLARE, clue: "Burst from the sun", mark: SOL...E}
    - {answer: SWIMMING HOLE, clue: "Country spot for a dip", mark: S...OLE}
    - {answer: STARRING ROLE, clue: "Lead", mark: S...OLE}

- id: bookends-big-squeeze
  title: "Big Squeeze"
  difficulty: easy
  mechanism: bookends
  revealer: {answer: BEAR HUG, clue: "Tight embrace, and a hint to what surrounds {entries}"}
  entries:
    - {answer: BEA ARTHUR, clue: "Dorothy on \"The Golden Girls\"", mark: BEA...R}
    - {answer: BEACH CHAIR, clue: "Seat on the sand", mark: BEA...R}
    - {answer: BEAN COUNTER, clue: "Number cruncher", mark: BEA...R}
    - {answer: BUZZ LIGHTYEAR, clue: "Woody's spaceman pal", mark: B...EAR}
    - {answer: BEATRIX POTTER, clue: "Peter Rabbit's creator", mark: BEA...R}
    - {answer: BRING UP THE REAR, clue: "Come last", mark: B...EAR}
    - {answer: BEND AN EAR, clue: "Talk and talk", mark: BE...AR}
    - {answer: BANNER YEAR, clue: "Best twelve months ever", mark: B...EAR}

- id: bookends-in-this-corner
  title: "In This Corner"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: BOXING RING, clue: "Bout site, and a hint to the word that encloses {entries}"}
  entries:
    - {answer: ROD SERLING, clue: "\"The Twilight Zone\" host", mark: R...ING}
    - {answer: RICE PUDDING, clue: "Creamy dessert with cinnamon", mark: RI...NG}
    - {answer: RUDE AWAKENING, clue: "Unpleasant realization", mark: R...ING}
    - {answer: RANCH DRESSING, clue: "Hidden Valley product", mark: R...ING}
    - {answer: RUDYARD KIPLING, clue: "\"The Jungle Book\" author", mark: R...ING}
    - {answer: RIVER RAFTING, clue: "White-water sport", mark: RI...NG}
    - {answer: ROCK CLIMBING, clue: "Activity on El Capitan", mark: R...ING}

- id: bookends-castle-defenses
  title: "Castle Defenses"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: OUTER WALL, clue: "Fortress's first line of defense, and a feature of {entries}"}
  entries:
    - {answer: WAKE UP CALL, clue: "Hotel desk service", mark: WA...LL}
    - {answer: WARTS AND ALL, clue: "Flaws included", mark: WA...LL}
    - {answer: WRECKING BALL, clue: "Demolition tool", mark: W...ALL}
    - {answer: WINNER TAKE ALL, clue: "Like a contest with no second prize", mark: W...ALL}
    - {answer: WALKING TRAIL, clue: "Path through a park", mark: WAL...L}
    - {answer: WIFFLE BALL, clue: "Backyard game with a plastic bat", mark: W...ALL}
    - {answer: WALNUT OIL, clue: "Nutty salad dressing base", mark: WAL...L}
    - {answer: WATER MILL, clue: "Old streamside grinder", mark: WA...LL}

- id: bookends-flaky-edges
  title: "Flaky Edges"
  difficulty: easy
  mechanism: bookends
  revealer: {answer: PIE CRUST, clue: "Pastry shell, or what's around the edges of {entries}"}
  entries:
    - {answer: PICKUP LINE, clue: "\"Come here often?\", e.g.", mark: PI...E}
    - {answer: PICKET FENCE, clue: "Suburban yard border", mark: PI...E}
    - {answer: PICNIC TABLE, clue: "Park furniture", mark: PI...E}
    - {answer: PINK LEMONADE, clue: "Rosy summer drink", mark: PI...E}
    - {answer: PICK AND CHOOSE, clue: "Be selective", mark: PI...E}
    - {answer: PINBALL MACHINE, clue: "Arcade game with flippers", mark: PI...E}
    - {answer: PINE CONE, clue: "Fallen evergreen piece", mark: PI...E}

- id: bookends-one-of-a-kind
  title: "One of a Kind"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: SET APART, clue: "Distinguish, or a description of the circled letters in {entries}"}
  entries:
    - {answer: SOCK PUPPET, clue: "Lamb Chop, for one", mark: S...ET}
    - {answer: SPACE CADET, clue: "Daydreamer", mark: S...ET}
    - {answer: SESAME STREET, clue: "Where Oscar keeps his can", mark: SE...T}
    - {answer: SILVER BULLET, clue: "Werewolf stopper", mark: S...ET}
    - {answer: SERVES YOU RIGHT, clue: "\"That's what you get\"", mark: SE...T}
    - {answer: SENIOR DISCOUNT, clue: "Perk of being 65", mark: SE...T}
    - {answer: SECURITY BLANKET, clue: "Linus's comfort", mark: SE...T}
    - {answer: SHRINKING VIOLET, clue: "Wallflower", mark: S...ET}
    - {answer: SEAT BELT, clue: "Buckled restraint", mark: SE...T}

- id: bookends-swim-at-your-own-risk
  title: "Swim at Your Own Risk"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: RIPTIDE, clue: "Swimmer's hazard, and a hint to the word torn apart by {entries}"}
  entries:
    - {answer: TOUR GUIDE, clue: "One with a raised umbrella, often", mark: T...IDE}
    - {answer: TOSS ASIDE, clue: "Discard", mark: T...IDE}
    - {answer: THRILL RIDE, clue: "Theme park draw", mark: T...IDE}
    - {answer: TICKER TAPE PARADE, clue: "Broadway honor for champions", mark: TI...DE}
    - {answer: TAKE IN STRIDE, clue: "Handle calmly", mark: T...IDE}
    - {answer: TRAIN RIDE, clue: "Amtrak trip", mark: T...IDE}
    - {answer: TAKE PRIDE, clue: "Feel good about one's work", mark: T...IDE}
    - {answer: THE FAR SIDE, clue: "Gary Larson's comic", mark: T...IDE}

- id: bookends-sleep-tight
  title: "Sleep Tight"
  difficulty: easy
  mechanism: bookends
  revealer: {answer: BED FRAME, clue: "Mattress support, and a hint to what surrounds {entries}"}
  entries:
    - {answer: BEACH READ, clue: "Paperback in a tote bag", mark: BE...D}
    - {answer: BEST FRIEND, clue: "Closest pal", mark: BE...D}
    - {answer: BEAR IN MIND, clue: "Don't forget", mark: BE...D}
    - {answer: BENEDICT ARNOLD, clue: "Traitor of 1780", mark: BE...D}
    - {answer: BEAN CURD, clue: "Tofu", mark: BE...D}
    - {answer: BABY FACED, clue: "Youthful-looking", mark: B...ED}

- id: bookends-high-speed-connection
  title: "High-Speed Connection"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: BROADBAND, clue: "Fast internet, or what stretches from end to end of {entries}"}
  entries:
    - {answer: BABY GRAND, clue: "Parlor piano", mark: BA...ND}
    - {answer: BANANA BREAD, clue: "Use for overripe fruit", mark: BAN...D}
    - {answer: BARBRA STREISAND, clue: "\"Funny Girl\" star", mark: BA...ND}
    - {answer: BASEBALL DIAMOND, clue: "Field with four corners to touch", mark: BA...ND}
    - {answer: BASSET HOUND, clue: "Long-eared dog", mark: BA...ND}
    - {answer: BATTLEGROUND, clue: "Swing state, so to speak", mark: BA...ND}

- id: bookends-going-separate-ways
  title: "Going Separate Ways"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: PART WAYS, clue: "Split up, as the circled letters do in {entries}"}
  entries:
    - {answer: PARKING LOT, clue: "Tailgate party site", mark: PAR...T}
    - {answer: PURPLE HEART, clue: "Medal with Washington's profile", mark: P...ART}
    - {answer: PARADISE LOST, clue: "Milton epic", mark: PAR...T}
    - {answer: PARADIGM SHIFT, clue: "Major change in thinking", mark: PAR...T}
    - {answer: PATRICK STEWART, clue: "Captain Picard's portrayer", mark: PA...RT}
    - {answer: PIE CHART, clue: "Graph with slices", mark: P...ART}
    - {answer: PARADE FLOAT, clue: "Rose-covered Pasadena sight", mark: PAR...T}
    - {answer: PAINTED DESERT, clue: "Colorful Arizona badlands", mark: PA...RT}
    - {answer: PARADE REST, clue: "Drill command", mark: PAR...T}
    - {answer: PIXEL ART, clue: "Retro video game look", mark: P...ART}

- id: bookends-hats-on
  title: "Hats On"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: HEAD COVERING, clue: "Hat or scarf, or what each of {entries} is wearing"}
  entries:
    - {answer: HEALTH FOOD, clue: "Kale and quinoa", mark: HEA...D}
    - {answer: HEARING AID, clue: "Device behind the ear", mark: HEA...D}
    - {answer: HEAT SHIELD, clue: "Capsule's reentry protection", mark: HEA...D}
    - {answer: HANG BY A THREAD, clue: "Be in a precarious state", mark: H...EAD}
    - {answer: HEAVEN FORBID, clue: "\"Let's hope not!\"", mark: HEA...D}

- id: bookends-chewed-ends
  title: "Chewed Ends"
  difficulty: easy
  mechanism: bookends
  revealer: {answer: PEN CAPS, clue: "Bic toppers, or what's on both ends of {entries}"}
  entries:
    - {answer: PEACE SIGN, clue: "Two-finger gesture", mark: PE...N}
    - {answer: PIZZA OVEN, clue: "Brick fixture in a trattoria", mark: P...EN}
    - {answer: PROM QUEEN, clue: "Teen in a tiara", mark: P...EN}
    - {answer: PEACHY KEEN, clue: "Just swell", mark: PE...N}
    - {answer: POINT TAKEN, clue: "\"I see what you mean\"", mark: P...EN}
    - {answer: PUTTING GREEN, clue: "Where a golfer finishes a hole", mark: P...EN}
    - {answer: PERPETUAL MOTION, clue: "Impossible machine's claim", mark: PE...N}
    - {answer: PERSONAL OPINION, clue: "One's own two cents", mark: PE...N}
    - {answer: PERRY MASON, clue: "TV lawyer played by Raymond Burr", mark: PE...N}

- id: bookends-torch-song
  title: "Torch Song"
  difficulty: easy
  mechanism: bookends
  revealer: {answer: BROKEN HEART, clue: "Jilted lover's woe, in pieces at the ends of {entries}"}
  entries:
    - {answer: HEAD START, clue: "Lead given to a slower runner", mark: HEA...RT}
    - {answer: HEARING TEST, clue: "Exam with beeps", mark: HEAR...T}
    - {answer: HEAR ME OUT, clue: "\"Just listen\"", mark: HEAR...T}
    - {answer: HEATHROW AIRPORT, clue: "London hub", mark: HEA...RT}

- id: bookends-big-spender
  title: "Big Spender"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: BREAK THE BANK, clue: "Cost a fortune, or what the circled letters show in {entries}"}
  entries:
    - {answer: BABY PINK, clue: "Nursery shade", mark: BA...NK}
    - {answer: BATHROOM SINK, clue: "Place to brush one's teeth", mark: BA...NK}
    - {answer: BAND GEEK, clue: "Proud sousaphone player, maybe", mark: BAN...K}
    - {answer: BALLPARK FRANK, clue: "Seventh-inning snack", mark: BA...NK}
    - {answer: BALLAST TANK, clue: "Submarine's diving aid", mark: BA...NK}

- id: bookends-long-story-short
  title: "Long Story Short"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: IN A NUTSHELL, clue: "Briefly, or where the middles of {entries} are"}
  entries:
    - {answer: NUCLEAR PLANT, clue: "Homer Simpson's workplace", mark: NU...T}
    - {answer: NIGHT OUT, clue: "Dinner and a show, say", mark: N...UT}
    - {answer: NURSING STUDENT, clue: "Future R.N.", mark: NU...T}
    - {answer: NUISANCE SUIT, clue: "Frivolous legal action", mark: NU...T}
    - {answer: NULL SET, clue: "Collection with no members", mark: NU...T}
    - {answer: NEWS BLACKOUT, clue: "Total silence in the press", mark: N...UT}
    - {answer: NO WAY OUT, clue: "1987 Kevin Costner thriller", mark: N...UT}
    - {answer: NERD OUT, clue: "Enthuse over minutiae", mark: N...UT}

- id: bookends-threshold
  title: "Threshold"
  difficulty: easy
  mechanism: bookends
  revealer: {answer: DOORFRAME, clue: "Jambs and lintel, and a hint to what surrounds {entries}"}
  entries:
    - {answer: DOUBLE MAJOR, clue: "Ambitious undergrad's program", mark: DO...OR}
    - {answer: DANCE FLOOR, clue: "Where to do the Hustle", mark: D...OOR}
    - {answer: DIRT POOR, clue: "Penniless", mark: D...OOR}
    - {answer: DO ME A FAVOR, clue: "\"Help me out here\"", mark: DO...OR}
    - {answer: DOOMSDAY PREPPER, clue: "One with a well-stocked bunker", mark: DOO...R}
    - {answer: DO ONE BETTER, clue: "Top", mark: DOO...R}

- id: bookends-willing-to-listen
  title: "Willing to Listen"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: OPEN MIND, clue: "What a good juror keeps, and what each of {entries} has"}
  entries:
    - {answer: MIDDLE GROUND, clue: "Room for compromise", mark: MI...ND}
    - {answer: MINOR CHORD, clue: "Sad-sounding triad", mark: MIN...D}
    - {answer: MINUTE HAND, clue: "Long pointer on a clock", mark: MIN...D}
    - {answer: MILL POND, clue: "Water behind a gristmill's dam", mark: MI...ND}
    - {answer: MINIMUM BID, clue: "Auction's starting point", mark: MIN...D}
    - {answer: MIC STAND, clue: "Singer's onstage prop", mark: MI...ND}
    - {answer: MINUTE MAID, clue: "Orange juice brand", mark: MIN...D}

- id: bookends-warm-welcome
  title: "Warm Welcome"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: OPEN ARMS, clue: "What a hug begins with, and what {entries} have"}
  entries:
    - {answer: ART FORMS, clue: "Sculpture and dance", mark: AR...MS}
    - {answer: ARMED FORCES, clue: "Army, Navy and the rest", mark: ARM...S}
    - {answer: ARMORED CARS, clue: "Brink's vehicles", mark: ARM...S}
    - {answer: ANT FARMS, clue: "See-through insect habitats", mark: A...RMS}

- id: bookends-alfresco
  title: "Alfresco"
  difficulty: easy
  mechanism: bookends
  revealer: {answer: OPEN AIR, clue: "Like an outdoor market, and like the circled word in {entries}"}
  entries:
    - {answer: AISLE RUNNER, clue: "Carpet for a bride", mark: AI...R}
    - {answer: ANGEL HAIR, clue: "Thin pasta", mark: A...IR}
    - {answer: AUTO REPAIR, clue: "Mechanic's work", mark: A...IR}
    - {answer: ADIRONDACK CHAIR, clue: "Slatted lakeside seat", mark: A...IR}
    - {answer: AID WORKER, clue: "Red Cross staffer", mark: AI...R}
    - {answer: AUBURN HAIR, clue: "Reddish-brown locks", mark: A...IR}
    - {answer: ART FAIR, clue: "Outdoor show with painters' booths", mark: A...IR}
    - {answer: AYE AYE SIR, clue: "Sailor's assent", mark: A...IR}

- id: bookends-amateur-night
  title: "Amateur Night"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: OPEN MIC, clue: "Amateur comic's opportunity, and a feature of {entries}"}
  entries:
    - {answer: MOVIE CRITIC, clue: "Roger Ebert, notably", mark: M...IC}
    - {answer: MOOD MUSIC, clue: "Soundtrack for a candlelit dinner", mark: M...IC}
    - {answer: MID ATLANTIC, clue: "Delaware's region", mark: MI...C}
    - {answer: MASTER MECHANIC, clue: "Top garage pro", mark: M...IC}
    - {answer: MODERN CLASSIC, clue: "Recent book destined to last", mark: M...IC}
    - {answer: MOVIE MAGIC, clue: "Special effects, romantically", mark: M...IC}
    - {answer: MOUNTAIN MUSIC, clue: "Appalachian fiddle tunes and such", mark: M...IC}
    - {answer: MILD PANIC, clue: "Feeling on patting an empty pocket", mark: MI...C}

- id: bookends-deadline
  title: "Deadline"
  difficulty: easy
  mechanism: bookends
  revealer: {answer: TIME FRAME, clue: "Project's schedule, and a hint to what surrounds {entries}"}
  entries:
    - {answer: TITLE GAME, clue: "Super Bowl, e.g.", mark: TI...ME}
    - {answer: TRUE CRIME, clue: "Popular podcast genre", mark: T...IME}
    - {answer: TINY HOME, clue: "Minimalist's dwelling", mark: TI...ME}
    - {answer: TWIST OF LIME, clue: "Gin and tonic garnish", mark: T...IME}
    - {answer: TURN ON A DIME, clue: "Handle nimbly", mark: T...IME}
    - {answer: TIMBERLINE, clue: "Where the forest stops on a peak", mark: TIM...E}

- id: bookends-going-dutch
  title: "Going Dutch"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: SPLIT CHECK, clue: "Request from diners paying separately, and a feature of {entries}"}
  entries:
    - {answer: CHEESE STICK, clue: "Stringy lunchbox snack", mark: CHE...CK}
    - {answer: CHEAP TRICK, clue: "\"Surrender\" band", mark: CHE...CK}
    - {answer: CHESS CLOCK, clue: "Timer with two faces", mark: CHE...CK}
    - {answer: CHERRY PICK, clue: "Take only the best bits", mark: CHE...CK}

- id: bookends-honest-work
  title: "Honest Work"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: RAIL SPLITTER, clue: "Nickname for Lincoln, or what each of {entries} is"}
  entries:
    - {answer: RAIN BARREL, clue: "Downspout catcher", mark: RAI...L}
    - {answer: RAISIN BAGEL, clue: "Cinnamon-flavored deli ring", mark: RAI...L}
    - {answer: REGISTERED MAIL, clue: "Secure postal option", mark: R...AIL}
    - {answer: RUSTY NAIL, clue: "Scotch-and-Drambuie cocktail", mark: R...AIL}
    - {answer: RAISE CAPITAL, clue: "Seek investors", mark: RAI...L}
    - {answer: ROYAL MAIL, clue: "British postal service", mark: R...AIL}

- id: bookends-two-for-one
  title: "Two for One"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: STOCK SPLIT, clue: "Wall Street two-for-one, and a feature of {entries}"}
  entries:
    - {answer: STOP THE CLOCK, clue: "Spike the ball, say", mark: STO...CK}
    - {answer: STICKER SHOCK, clue: "Reaction to a price tag", mark: ST...OCK}
    - {answer: STUMBLING BLOCK, clue: "Obstacle", mark: ST...OCK}
    - {answer: STORM TRACK, clue: "Hurricane's projected path", mark: STO...CK}

- id: bookends-wedding-reception
  title: "Wedding Reception"
  difficulty: easy
  mechanism: bookends
  revealer: {answer: CUT THE CAKE, clue: "Do a newlyweds' ritual, as shown by the circles in {entries}"}
  entries:
    - {answer: CORAL SNAKE, clue: "Red, yellow and black slitherer", mark: C...AKE}
    - {answer: CHOCOLATE SHAKE, clue: "Soda fountain order", mark: C...AKE}
    - {answer: CRATER LAKE, clue: "Oregon national park", mark: C...AKE}
    - {answer: CARGO BIKE, clue: "Pedal-powered hauler", mark: CA...KE}
    - {answer: CARELESS MISTAKE, clue: "Avoidable slip", mark: CA...KE}
    - {answer: COMMON MISTAKE, clue: "\"Your\" for \"you're,\" e.g.", mark: C...AKE}
    - {answer: CALLED STRIKE, clue: "Pitch taken down the middle", mark: CA...KE}
    - {answer: CLAMBAKE, clue: "New England beach feast", mark: C...AKE}
    - {answer: CAFFEINE INTAKE, clue: "What switching to herbal tea cuts", mark: CA...KE}

- id: bookends-elevenses
  title: "Elevenses"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: TEA BREAK, clue: "British worker's pause, taken in the circles of {entries}"}
  entries:
    - {answer: TERRA COTTA, clue: "Flowerpot material", mark: TE...A}
    - {answer: TEST AREA, clue: "Proving ground", mark: TE...A}
    - {answer: TEEN DRAMA, clue: "\"Dawson's Creek,\" for one", mark: TE...A}
    - {answer: THE DEAD SEA, clue: "Very salty swimming spot", mark: T...EA}
    - {answer: TEAM USA, clue: "Stars and Stripes squad at the Olympics", mark: TE...A}
    - {answer: TASMAN SEA, clue: "Waters between Australia and New Zealand", mark: T...EA}
    - {answer: TERRA FIRMA, clue: "Dry land", mark: TE...A}

- id: bookends-most-important-meal
  title: "Most Important Meal"
  difficulty: easy
  mechanism: bookends
  revealer: {answer: BREAKFAST, clue: "Morning meal, or, read as two words, what {entries} do"}
  entries:
    - {answer: FALSE ARREST, clue: "Wrongful detention", mark: FA...ST}
    - {answer: FRENCH TOAST, clue: "Eggy brunch slices", mark: F...AST}
    - {answer: FAIRY DUST, clue: "Magical sprinkle", mark: FA...ST}
    - {answer: FULL BLAST, clue: "Top volume", mark: F...AST}
    - {answer: FAMILY TRUST, clue: "Estate planner's setup", mark: FA...ST}

- id: bookends-light-jacket
  title: "Blown Apart"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: WINDBREAKER, clue: "Light jacket, or what each of {entries} is"}
  entries:
    - {answer: WINNING HAND, clue: "Royal flush, surely", mark: WIN...D}
    - {answer: WINTER WONDERLAND, clue: "Song with \"Sleigh bells ring\"", mark: WIN...D}
    - {answer: WAY BEHIND, clue: "Trailing badly", mark: W...IND}
    - {answer: WITHOUT END, clue: "Forever", mark: WI...ND}
    - {answer: WINNING BID, clue: "Auction ender", mark: WIN...D}
    - {answer: WINE COLORED, clue: "Burgundy", mark: WIN...D}

- id: bookends-stood-up
  title: "Stood Up"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: BREAK A DATE, clue: "Cancel dinner plans, as the circles show in {entries}"}
  entries:
    - {answer: DAILY COMMUTE, clue: "Trip to work and back", mark: DA...TE}
    - {answer: DARK CHOCOLATE, clue: "Bittersweet treat", mark: DA...TE}
    - {answer: DINNER PLATE, clue: "Largest piece in a place setting", mark: D...ATE}
    - {answer: DEVILS ADVOCATE, clue: "One who argues for argument's sake", mark: D...ATE}
    - {answer: DOG CRATE, clue: "Puppy's den", mark: D...ATE}
    - {answer: DONT BE LATE, clue: "\"Seven o'clock sharp!\"", mark: D...ATE}
    - {answer: DATA STORAGE, clue: "Hard drive's job", mark: DAT...E}

- id: bookends-upholstery
  title: "Upholstery"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: SEAT COVER, clue: "Car upholstery protector, and a hint to what surrounds {entries}"}
  entries:
    - {answer: SEA SERPENT, clue: "Sailor's legendary monster", mark: SEA...T}
    - {answer: SEARCH WARRANT, clue: "Judge's OK to look around", mark: SEA...T}
    - {answer: SEASON TICKET, clue: "Superfan's purchase", mark: SEA...T}
    - {answer: SUMMER HEAT, clue: "Reason to crank the A/C", mark: S...EAT}
    - {answer: SHREDDED WHEAT, clue: "Pillow-shaped cereal", mark: S...EAT}
    - {answer: SWEET TREAT, clue: "Cupcake, e.g.", mark: S...EAT}
    - {answer: SKIP A BEAT, clue: "Flutter, as a heart", mark: S...EAT}

- id: bookends-rebel-streak
  title: "Rebel Streak"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: BREAK A RULE, clue: "Misbehave, as {entries} literally do"}
  entries:
    - {answer: RUBBER SOLE, clue: "Sneaker bottom", mark: RU...LE}
    - {answer: RUNNING BATTLE, clue: "Long-lasting feud", mark: RU...LE}
    - {answer: RUMMAGE SALE, clue: "Church basement fund-raiser", mark: RU...LE}
    - {answer: RUN A MILE, clue: "Do four laps of the track", mark: RU...LE}
    - {answer: RUN THE TABLE, clue: "Sink every ball", mark: RU...LE}
    - {answer: RIGHT ON SCHEDULE, clue: "Exactly when expected", mark: R...ULE}

- id: bookends-on-the-lam
  title: "On the Lam"
  difficulty: easy
  mechanism: bookends
  revealer: {answer: BREAK THE LAW, clue: "Commit a crime, as {entries} are caught doing"}
  entries:
    - {answer: LAST STRAW, clue: "Final annoyance", mark: LA...W}
    - {answer: LAVA FLOW, clue: "Volcano's output", mark: LA...W}
    - {answer: LOBSTER CLAW, clue: "It's cracked at a Maine dinner", mark: L...AW}
    - {answer: LASER SHOW, clue: "Planetarium spectacle", mark: LA...W}
    - {answer: LUCK OF THE DRAW, clue: "Pure chance", mark: L...AW}
    - {answer: LAMB STEW, clue: "Irish pub dish", mark: LA...W}

- id: bookends-extra-innings
  title: "Extra Innings"
  difficulty: easy
  mechanism: bookends
  revealer: {answer: TIEBREAKER, clue: "Overtime, e.g., or what each of {entries} is"}
  entries:
    - {answer: TIME CAPSULE, clue: "Box buried for the future", mark: TI...E}
    - {answer: TIDAL WAVE, clue: "Huge surge", mark: TI...E}
    - {answer: TOUGH COOKIE, clue: "One who's hard to rattle", mark: T...IE}
    - {answer: TITLE ROLE, clue: "Hamlet, in \"Hamlet\"", mark: TI...E}
    - {answer: TICKER TAPE, clue: "Old parade confetti", mark: TI...E}
    - {answer: TIRE PRESSURE, clue: "It's measured in p.s.i.", mark: TI...E}
    - {answer: TICKET OFFICE, clue: "Will-call location", mark: TI...E}

- id: bookends-trunk-show
  title: "Trunk Show"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: TREE BARK, clue: "Outer layer of a trunk, and a hint to the outer layer of {entries}"}
  entries:
    - {answer: TRANSFER FEE, clue: "Cost of signing a soccer star", mark: TR...EE}
    - {answer: THIRD DEGREE, clue: "Intense questioning", mark: T...REE}
    - {answer: TREASURE TROVE, clue: "Rich find", mark: TRE...E}
    - {answer: TOLL FREE, clue: "Like an 800 number", mark: T...REE}
    - {answer: TRICK KNEE, clue: "Joint that gives out", mark: TR...EE}
- id: bookends-coming-undone
  title: "Coming Undone"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: FALL APART, clue: "Go to pieces, and a hint to the circled letters in {entries}"}
  entries:
    - {answer: FALSE IDOL, clue: "The golden calf, for one", mark: FAL...L}
    - {answer: FOURTH WALL, clue: "An actor breaks it by addressing the audience", mark: F...ALL}
    - {answer: FREE FOR ALL, clue: "Melee", mark: F...ALL}
- id: bookends-gone-wrong
  title: "Gone Wrong"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: BREAKING BAD, clue: "Walter White's series, and what's going on in {entries}"}
  entries:
    - {answer: BATTERY ACID, clue: "Awful coffee, in slang", mark: BA...D}
    - {answer: BACKGROUND, clue: "Where extras are seen", mark: BA...D}
    - {answer: BOBBLEHEAD, clue: "Ballpark giveaway that's always agreeable?", mark: B...AD}
- id: bookends-generous-to-a-fault
  title: "Generous to a Fault"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: OPENHANDED, clue: "Generous, or like {entries}, in a way"}
  entries:
    - {answer: HANG AROUND, clue: "Loiter", mark: HA...ND}
    - {answer: HARD TO FIND, clue: "Scarce", mark: HA...ND}
    - {answer: HOUSE BRAND, clue: "Kirkland Signature, at Costco", mark: H...AND}
- id: bookends-evasive-answers
  title: "Evasive Answers"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: RUNAROUND, clue: "Evasive treatment, or a feature of {entries}"}
  entries:
    - {answer: RUM RAISIN, clue: "Ice cream flavor with spirit", mark: RU...N}
    - {answer: RIDE SHOTGUN, clue: "Sit up front", mark: R...UN}
    - {answer: RUSSET BROWN, clue: "Color of a baking potato", mark: RU...N}
- id: bookends-shorelines
  title: "Shorelines"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: SANDBANKS, clue: "Shoals, or what lie on either side of {entries}"}
  entries:
    - {answer: STEEL BAND, clue: "Trinidadian ensemble", mark: S...AND}
    - {answer: SACRED BOND, clue: "Marriage, in many a ceremony", mark: SA...ND}
    - {answer: STEADY HAND, clue: "Surgeon's asset", mark: S...AND}
- id: bookends-hold-the-top-slice
  title: "Hold the Top Slice"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: OPEN FACED, clue: "Like a tuna melt, often, or like {entries}"}
  entries:
    - {answer: FAT CHANCE, clue: "\"Dream on!\"", mark: FA...CE}
    - {answer: FACTS OF LIFE, clue: "Realities one must accept", mark: FAC...E}
    - {answer: FOURTH PLACE, clue: "Finish just off the podium", mark: F...ACE}
- id: bookends-reentry
  title: "Reentry"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: HEAT SHIELD, clue: "Space capsule's protective layer, or the outer layer of {entries}"}
  entries:
    - {answer: HEAVEN SENT, clue: "Providential", mark: HEA...T}
    - {answer: HEALTH NUT, clue: "Kale devotee, perhaps", mark: HEA...T}
    - {answer: HAVE A SEAT, clue: "\"Make yourself comfortable\"", mark: H...EAT}
- id: bookends-sign-here
  title: "Sign Here"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: PLASTER CAST, clue: "It's wrapped around a break, and a hint to what's wrapped around {entries}"}
  entries:
    - {answer: CASE IN POINT, clue: "Apt example", mark: CAS...T}
    - {answer: CROWN ROAST, clue: "Ring of ribs for a feast", mark: C...AST}
    - {answer: CAREER BEST, clue: "Athlete's personal record", mark: CA...ST}
- id: bookends-outerwear
  title: "Outerwear"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: WINTER COAT, clue: "Parka, e.g., and a hint to what is worn by {entries}"}
  entries:
    - {answer: COUNTY SEAT, clue: "Town with a courthouse, often", mark: CO...AT}
    - {answer: COWBOY HAT, clue: "Rodeo topper", mark: CO...AT}
    - {answer: CANAL BOAT, clue: "Gondola, for one", mark: C...OAT}
- id: bookends-served-on-a-bun
  title: "Served on a Bun"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: HOT DOG BUN, clue: "It's split to hold a frank, and a hint to what holds {entries}"}
  entries:
    - {answer: BUZZ ALDRIN, clue: "Second person on the moon", mark: BU...N}
    - {answer: BLAZING SUN, clue: "Desert traveler's tormentor", mark: B...UN}
    - {answer: BUCKLES IN, clue: "Gets set for takeoff", mark: BU...N}
- id: bookends-smaller-notes
  title: "Smaller Notes"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: BREAK A BILL, clue: "Get change for a twenty, say, or what {entries} do"}
  entries:
    - {answer: BITTER PILL, clue: "It's hard to swallow", mark: B...ILL}
    - {answer: BICYCLE BELL, clue: "Ringer on a handlebar", mark: BI...LL}
    - {answer: BIKINI ATOLL, clue: "Pacific spot that gave a swimsuit its name", mark: BI...LL}
- id: bookends-wardrobe-trouble
  title: "Wardrobe Trouble"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: SPLIT SEAM, clue: "Job for a tailor, or a feature of {entries}"}
  entries:
    - {answer: SOUR CREAM, clue: "Dollop on borscht", mark: S...EAM}
    - {answer: SEARCH TERM, clue: "Google input", mark: SEA...M}
    - {answer: SOCCER TEAM, clue: "Eleven on a pitch", mark: S...EAM}
- id: bookends-hit-return
  title: "Hit Return"
  difficulty: medium
  mechanism: bookends
  revealer: {answer: LINE BREAK, clue: "Poet's division, or a feature of {entries}"}
  entries:
    - {answer: LIONS MANE, clue: "Savanna ruff", mark: LI...NE}
    - {answer: LEAN CUISINE, clue: "Low-calorie frozen dinner brand", mark: L...INE}
    - {answer: LINZER TORTE, clue: "Lattice-topped Austrian dessert", mark: LIN...E}
