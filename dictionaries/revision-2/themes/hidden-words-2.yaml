- id: hidden-anatomy-lesson
  title: "Anatomy Lesson"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: BODY PARTS, clue: "Anatomy chart labels, found in {entries}"}
  entries:
    - {answer: CHILI PEPPER, clue: "Jalapeno, e.g.", mark: LIP}
    - {answer: DOWN TO EARTH, clue: "Unpretentious", mark: TOE}
    - {answer: BEAR MARKET, clue: "Time of falling stocks", mark: ARM}
    - {answer: CASH IN HAND, clue: "Ready money", mark: SHIN}
    - {answer: JUNGLE GYM, clue: "Recess climbing frame", mark: LEG}
    - {answer: MARCH IN PLACE, clue: "Lift one's knees but go nowhere", mark: CHIN}
    - {answer: ESCAPE ARTIST, clue: "Performer in a straitjacket", mark: EAR}

- id: hidden-diamond-in-the-rough
  title: "Diamond in the Rough"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: HIDDEN GEM, clue: "Underrated find, and a feature of {entries}"}
  entries:
    - {answer: HEDGE MAZE, clue: "Garden puzzle to walk through", mark: GEM}
    - {answer: HUGE MISTAKE, clue: "Colossal blunder", mark: GEM}
    - {answer: COLLEGE MAJOR, clue: "Biology or history, say", mark: GEM}
    - {answer: STAGE MANAGER, clue: "One who calls the cues", mark: GEM}
    - {answer: ORANGE MARMALADE, clue: "Paddington's favorite spread", mark: GEM}
    - {answer: LARGE MAJORITY, clue: "Far more than half", mark: GEM}
    - {answer: GARAGE MECHANIC, clue: "One under the hood", mark: GEM}

- id: hidden-aquarium
  title: "Aquarium"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: FISH TANKS, clue: "Pet store displays, or what {entries} are"}
  entries:
    - {answer: DISCO DANCER, clue: "Travolta, in \"Saturday Night Fever\"", mark: COD}
    - {answer: OSCAR PARTY, clue: "Hollywood bash on awards night", mark: CARP}
    - {answer: PAPER CHASE, clue: "Pursuit of a diploma", mark: PERCH}
    - {answer: LEFT UNATTENDED, clue: "Like luggage that worries airport security", mark: TUNA}
    - {answer: FREE LUNCH, clue: "What economists say doesn't exist", mark: EEL}

- id: hidden-aviary
  title: "Aviary"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: BIRDCAGES, clue: "Canaries' homes, or what {entries} are"}
  entries:
    - {answer: WINTER NIGHT, clue: "Long, cold stretch of darkness", mark: TERN}
    - {answer: CLEAR HEADED, clue: "Thinking straight", mark: RHEA}
    - {answer: ANOTHER ONE, clue: "\"Same again, bartender\"", mark: HERON}
    - {answer: POPULAR KID, clue: "Likely prom king or queen", mark: LARK}
    - {answer: COFFEE MUG, clue: "\"World's Best Boss\" bearer", mark: EMU}

- id: hidden-world-tour
  title: "World Tour"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: CROSS COUNTRY, clue: "Running sport, and a hint to what spans the words of {entries}"}
  entries:
    - {answer: THERMAL IMAGE, clue: "Picture made from heat", mark: MALI}
    - {answer: TAKES PAINS, clue: "Is very careful", mark: SPAIN}
    - {answer: NO MANS LAND, clue: "Zone between the lines", mark: OMAN}
    - {answer: SUPER USER, clue: "One with admin rights", mark: PERU}
    - {answer: SUCH A DRAG, clue: "So tedious", mark: CHAD}
    - {answer: FAIR AND SQUARE, clue: "Without cheating", mark: IRAN}

- id: hidden-shades-of-meaning
  title: "Shades of Meaning"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: INTERIOR PAINT, clue: "Decorator's purchase, and a hint to the colors in {entries}"}
  entries:
    - {answer: WHITE ALBUM, clue: "1968 Beatles double LP, familiarly", mark: TEAL}
    - {answer: GROWING OLD, clue: "Getting on in years", mark: GOLD}
    - {answer: PIE CRUST, clue: "It's crimped before baking", mark: ECRU}
    - {answer: DELI MEAT, clue: "Pastrami, e.g.", mark: LIME}
    - {answer: SQUARE DANCE, clue: "Hoedown activity", mark: RED}
    - {answer: CAT AND MOUSE, clue: "Tom and Jerry, e.g.", mark: TAN}
    - {answer: PLEASURE CRUISE, clue: "Vacation at sea", mark: ECRU}

- id: hidden-number-crunching
  title: "Number Crunching"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: HIDDEN FIGURES, clue: "2016 film about NASA mathematicians, and a hint to {entries}"}
  entries:
    - {answer: SPORTS EVENT, clue: "Game or match", mark: SEVEN}
    - {answer: ONE OF OUR OWN, clue: "Member of the family, so to speak", mark: FOUR}
    - {answer: DONT WORRY, clue: "\"It'll be fine\"", mark: TWO}
    - {answer: JET ENGINE, clue: "Airliner's thrust source", mark: TEN}
    - {answer: RADIO NETWORK, clue: "NPR, e.g.", mark: ONE}

- id: hidden-rush-week
  title: "Rush Week"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: GREEK LIFE, clue: "Fraternity and sorority scene, and a hint to the letters in {entries}"}
  entries:
    - {answer: GREAT AUNT, clue: "Grandma's sister", mark: TAU}
    - {answer: AFTER HOURS, clue: "Past closing time", mark: RHO}
    - {answer: PATIO TABLE, clue: "Umbrella holder on a terrace", mark: IOTA}
    - {answer: HOME GAME, clue: "Contest with no travel for the hosts", mark: OMEGA}
    - {answer: OFF THE TABLE, clue: "No longer negotiable", mark: THETA}
    - {answer: KEEPS IN TOUCH, clue: "Writes now and then", mark: PSI}
    - {answer: SILENT AUCTION, clue: "Fund-raiser with written bids", mark: TAU}

- id: hidden-pie-chart
  title: "Pie Chart"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: FRUIT FILLING, clue: "Turnover's contents, and a feature of {entries}"}
  entries:
    - {answer: ESCAPE ARTIST, clue: "One who gets out of a lot of work?", mark: PEAR}
    - {answer: ROMAN GOD, clue: "Mars or Neptune", mark: MANGO}
    - {answer: DELI MEAT, clue: "Sliced turkey or salami", mark: LIME}
    - {answer: LITTLE MONSTER, clue: "Lady Gaga fan", mark: LEMON}
    - {answer: HELP EACH OTHER, clue: "Trade favors", mark: PEACH}

- id: hidden-eat-your-greens
  title: "Eat Your Greens"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: VEGGIE WRAP, clue: "Meatless lunch, or what each of {entries} is"}
  entries:
    - {answer: GRAPE ARBOR, clue: "Shady vineyard structure", mark: PEA}
    - {answer: LOOK ALERT, clue: "\"Pay attention!\"", mark: KALE}
    - {answer: GET AROUND, clue: "Circumvent", mark: TARO}
    - {answer: EARLY AMERICAN, clue: "Colonial furniture style", mark: YAM}
    - {answer: BOOK RACK, clue: "Paperback display", mark: OKRA}

- id: hidden-open-bar
  title: "Open Bar"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: DRINK IT IN, clue: "Savor the view, and a hint to the beverages in {entries}"}
  entries:
    - {answer: FLAT TERRAIN, clue: "Easy going for a cyclist", mark: LATTE}
    - {answer: HOME ADDRESS, clue: "Where you live", mark: MEAD}
    - {answer: ITS A KEEPER, clue: "Angler's happy verdict", mark: SAKE}
    - {answer: KEEP OR TOSS, clue: "Declutterer's decision", mark: PORT}
    - {answer: NOW IN EFFECT, clue: "Currently applying", mark: WINE}
    - {answer: ACID EROSION, clue: "Threat to tooth enamel", mark: CIDER}

- id: hidden-call-of-the-wild
  title: "Call of the Wild"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: WILD AT HEART, clue: "Untamed deep down, like {entries}"}
  entries:
    - {answer: NOT TERRIBLY, clue: "Only somewhat", mark: OTTER}
    - {answer: UP AND ABOUT, clue: "Out of bed", mark: PANDA}
    - {answer: FALSE ALARM, clue: "Cry of \"Wolf!\", often", mark: SEAL}
    - {answer: TRAVEL KIT, clue: "Toiletry bag", mark: ELK}
    - {answer: SUITS TO A T, clue: "Fits perfectly", mark: STOAT}
    - {answer: CATCH A RED EYE, clue: "Fly overnight", mark: HARE}

- id: hidden-picnic-crashers
  title: "Picnic Crashers"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: ANTHILLS, clue: "Mounds with tiny tenants, like {entries}"}
  entries:
    - {answer: HUMAN TOUCH, clue: "What a chatbot lacks", mark: ANT}
    - {answer: PECAN TART, clue: "Small nutty pastry", mark: ANT}
    - {answer: URBAN TRANSIT, clue: "Subways and city buses", mark: ANT}
    - {answer: MEAN TIME, clue: "The \"MT\" of GMT", mark: ANT}
    - {answer: OCEAN TRENCH, clue: "Deepest part of the seabed", mark: ANT}
    - {answer: AMERICAN TOURIST, clue: "Yank with a guidebook", mark: ANT}
    - {answer: LOAN TERMS, clue: "Interest rate and payback period", mark: ANT}

- id: hidden-parked-cars
  title: "Parked Cars"
  difficulty: medium
  mechanism: hidden
  entries:
    - {answer: BUREAU DIRECTOR, clue: "F.B.I. chief, e.g.", mark: AUDI}
    - {answer: WHATS FOR DINNER, clue: "Hungry kid's question", mark: FORD}
    - {answer: MARATHON DANCE, clue: "Endurance contest of the 1930s", mark: HONDA}
    - {answer: MINUTES LATER, clue: "Shortly afterward", mark: TESLA}
    - {answer: SKI AREA, clue: "Place with lifts and lodges", mark: KIA}

- id: hidden-kinfolk
  title: "Kinfolk"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: FAMILY SECRET, clue: "Skeleton in the closet, and a hint to the kin in {entries}"}
  entries:
    - {answer: HUMAN ANATOMY, clue: "First-year med school subject", mark: NANA}
    - {answer: GOOD ADVICE, clue: "What a mentor offers", mark: DAD}
    - {answer: WHOS ON FIRST, clue: "Abbott and Costello routine", mark: SON}
    - {answer: JOB ROTATION, clue: "Way to cross-train employees", mark: BRO}
    - {answer: LONG RANGE, clue: "Like a ten-year plan", mark: GRAN}
    - {answer: THIS IS IT, clue: "\"The big moment has come\"", mark: SIS}

- id: hidden-somethings-fishy
  title: "Something's Fishy"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: I SMELL A RAT, clue: "\"This seems suspicious,\" or a remark on reading {entries}"}
  entries:
    - {answer: EXTRA TIME, clue: "Soccer's added periods", mark: RAT}
    - {answer: OPERA TICKET, clue: "Pass to see \"Aida\"", mark: RAT}
    - {answer: CAMERA TRIPOD, clue: "Photographer's stand", mark: RAT}
    - {answer: STAR ATHLETE, clue: "Team's M.V.P., often", mark: RAT}
    - {answer: NEAR AT HAND, clue: "Within reach", mark: RAT}
    - {answer: ULTRA THIN, clue: "Like the sleekest laptops", mark: RAT}

- id: hidden-cold-open
  title: "Cold Open"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: ICEBREAKER, clue: "Party starter, or what each of {entries} is"}
  entries:
    - {answer: ELECTRIC EEL, clue: "Shocking swimmer", mark: ICE}
    - {answer: KINETIC ENERGY, clue: "What a moving body has", mark: ICE}
    - {answer: MAGIC EIGHT BALL, clue: "Toy that says \"Ask again later\"", mark: ICE}
    - {answer: COMIC EFFECT, clue: "Why a clown exaggerates", mark: ICE}
    - {answer: PUBLIC ENEMY, clue: "Dillinger was No. 1", mark: ICE}
    - {answer: MUSIC EDUCATION, clue: "Band and choir classes", mark: ICE}
    - {answer: BASIC ERROR, clue: "Beginner's slip", mark: ICE}

- id: hidden-well-read
  title: "Well Read"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: FOUNTAIN PEN, clue: "Fancy writing tool with the same filling as {entries}"}
  entries:
    - {answer: CAPTAIN KIRK, clue: "Spock's commander", mark: INK}
    - {answer: KEVIN KLINE, clue: "\"A Fish Called Wanda\" Oscar winner", mark: INK}
    - {answer: CALVIN KLEIN, clue: "Big name in jeans and underwear", mark: INK}
    - {answer: PAYMENT IN KIND, clue: "Goods instead of cash", mark: INK}
    - {answer: TIED IN KNOTS, clue: "Tense and anxious", mark: INK}
    - {answer: CAPTAIN KANGAROO, clue: "Mr. Green Jeans's TV pal", mark: INK}

- id: hidden-for-the-birds
  title: "For the Birds"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: NESTING SITE, clue: "Place to lay eggs, or what each of {entries} is"}
  entries:
    - {answer: ONE STEP AT A TIME, clue: "Gradually", mark: NEST}
    - {answer: WINE STEWARD, clue: "Sommelier", mark: NEST}
    - {answer: LONE STAR STATE, clue: "Texas", mark: NEST}
    - {answer: BONE STRUCTURE, clue: "Model's facial asset", mark: NEST}
    - {answer: ONLINE STORE, clue: "Shop with a virtual cart", mark: NEST}
    - {answer: ROUTINE STOP, clue: "Ordinary traffic pullover", mark: NEST}
    - {answer: MACHINE STITCH, clue: "Use a Singer", mark: NEST}

- id: hidden-take-five
  title: "Take Five"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: REST AREAS, clue: "Highway pull-offs, or what {entries} are"}
  entries:
    - {answer: HARDWARE STORE, clue: "Place to buy nails", mark: REST}
    - {answer: FIRE STATION, clue: "Hook-and-ladder's home", mark: REST}
    - {answer: EMPIRE STATE, clue: "New York's nickname", mark: REST}
    - {answer: FUTURE STAR, clue: "Top prospect", mark: REST}
    - {answer: CORE STRENGTH, clue: "What planks build", mark: REST}
    - {answer: NATURE STUDY, clue: "Birding or botany", mark: REST}
    - {answer: RARE STAMP, clue: "Philatelist's prize", mark: REST}

- id: hidden-happy-campers
  title: "Happy Campers"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: CAMPSITES, clue: "Places to pitch what's found in {entries}"}
  entries:
    - {answer: WRITTEN TEST, clue: "Learner's permit hurdle", mark: TENT}
    - {answer: BEATEN TRACK, clue: "Well-traveled way", mark: TENT}
    - {answer: ROTTEN TOMATOES, clue: "Site with \"fresh\" film ratings", mark: TENT}
    - {answer: SECRET ENTRANCE, clue: "Revolving bookcase, maybe", mark: TENT}
    - {answer: SWEETEN THE POT, clue: "Improve an offer", mark: TENT}
    - {answer: FRONT ENTRANCE, clue: "Main way in", mark: TENT}
    - {answer: CONTEST ENTRY, clue: "Sweepstakes submission", mark: TENT}
    - {answer: LISTEN TO REASON, clue: "Be persuaded", mark: TENT}

- id: hidden-written-in-the-sky
  title: "Written in the Sky"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: STAR CROSSED, clue: "Like Romeo and Juliet, and like {entries}"}
  entries:
    - {answer: GUEST ARTIST, clue: "Visiting soloist", mark: STAR}
    - {answer: JUST ARRIVED, clue: "Fresh off the plane", mark: STAR}
    - {answer: REST AREA, clue: "Turnpike stop", mark: STAR}
    - {answer: LOST ARTS, clue: "Letter writing and darning, some say", mark: STAR}

- id: hidden-face-facts
  title: "Face Facts"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: CHIN STRAPS, clue: "Helmet fasteners, or what {entries} are, in a way"}
  entries:
    - {answer: CATCH IN THE ACT, clue: "Nab red-handed", mark: CHIN}
    - {answer: STITCH IN TIME, clue: "It saves nine", mark: CHIN}
    - {answer: RICH IN HISTORY, clue: "Like Rome or Athens", mark: CHIN}
    - {answer: LAUNCH INTO, clue: "Begin with gusto", mark: CHIN}
    - {answer: MARCH IN PLACE, clue: "Mark time", mark: CHIN}
    - {answer: RESEARCH INSTITUTE, clue: "Think tank", mark: CHIN}

- id: hidden-below-the-knee
  title: "Below the Knee"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: SHIN GUARDS, clue: "Soccer gear, or what the outer letters are in {entries}"}
  entries:
    - {answer: CASH IN HAND, clue: "Money at the ready", mark: SHIN}
    - {answer: BRITISH INVASION, clue: "1960s pop phenomenon", mark: SHIN}
    - {answer: FLASH IN THE PAN, clue: "One-hit wonder", mark: SHIN}
    - {answer: FISH IN A BARREL, clue: "Proverbial easy targets", mark: SHIN}
    - {answer: FRESH INGREDIENTS, clue: "Farm-to-table selling point", mark: SHIN}
    - {answer: FINISH IN STYLE, clue: "End with a flourish", mark: SHIN}

- id: hidden-light-bulb-moment
  title: "Light Bulb Moment"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: GET THE IDEA, clue: "Catch on, as {entries} do"}
  entries:
    - {answer: WIDE AWAKE, clue: "Far from sleepy", mark: IDEA}
    - {answer: HIDE AND SEEK, clue: "Game with \"Ready or not!\"", mark: IDEA}
    - {answer: BRIDE AND GROOM, clue: "Cake topper pair", mark: IDEA}
    - {answer: PRIDE AND JOY, clue: "Most treasured thing", mark: IDEA}
    - {answer: RIDE ALONG, clue: "Civilian's trip in a patrol car", mark: IDEA}
    - {answer: WIDE ANGLE LENS, clue: "Landscape photographer's choice", mark: IDEA}
    - {answer: OUTSIDE AIR, clue: "What an open window lets in", mark: IDEA}
    - {answer: DIVIDE AND CONQUER, clue: "Strategy of splitting the opposition", mark: IDEA}

- id: hidden-partly-cloudy
  title: "Partly Cloudy"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: SUNSCREEN, clue: "Beach lotion, or what each of {entries} acts as"}
  entries:
    - {answer: PARTS UNKNOWN, clue: "Mysterious destination", mark: SUN}
    - {answer: MISS UNIVERSE, clue: "Global pageant title", mark: SUN}
    - {answer: ITS UNDER CONTROL, clue: "\"I've got this\"", mark: SUN}
    - {answer: DRESS UNIFORM, clue: "Cadet's formal wear", mark: SUN}
    - {answer: GOES UNDER, clue: "Fails, as a business", mark: SUN}
    - {answer: COMES UNGLUED, clue: "Loses it", mark: SUN}
    - {answer: BUSINESS UNIT, clue: "Corporate division", mark: SUN}

- id: hidden-under-cover
  title: "Under Cover"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: HAT TRICKS, clue: "Three-goal feats, and a hint to {entries}"}
  entries:
    - {answer: NORTH ATLANTIC, clue: "The \"NA\" of NATO", mark: HAT}
    - {answer: CATCH A TRAIN, clue: "Take Amtrak", mark: HAT}
    - {answer: PITCH A TENT, clue: "Set up camp", mark: HAT}
    - {answer: WITH A TWIST, clue: "How a martini may be served", mark: HAT}
    - {answer: ALPHA TEST, clue: "Early software trial", mark: HAT}
    - {answer: MATCHA TEA, clue: "Whisked green drink", mark: HAT}

- id: hidden-red-light
  title: "Red Light"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: STOP IN THE MIDDLE, clue: "Break off abruptly, and a feature of {entries}"}
  entries:
    - {answer: BEST OPTION, clue: "Top choice", mark: STOP}
    - {answer: PESTO PASTA, clue: "Dish with a basil sauce", mark: STOP}
    - {answer: GOES TO PIECES, clue: "Falls apart", mark: STOP}
    - {answer: AIMS TO PLEASE, clue: "Is eager to satisfy", mark: STOP}
    - {answer: LOST OPPORTUNITY, clue: "Missed chance", mark: STOP}
    - {answer: HONEST OPINION, clue: "What a frank friend gives", mark: STOP}
    - {answer: JUST OPENED, clue: "Like a brand-new restaurant", mark: STOP}

- id: hidden-watch-out
  title: "Watch Out!"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: BOOBY TRAP, clue: "\"Home Alone\" device, and a hint to what's concealed in {entries}"}
  entries:
    - {answer: EXTRA POINT, clue: "Kick after a touchdown", mark: TRAP}
    - {answer: ORCHESTRA PIT, clue: "Where a Broadway band sits", mark: TRAP}
    - {answer: ULTRA PURE, clue: "Like lab-grade water", mark: TRAP}
    - {answer: GREAT RAPPORT, clue: "What old friends have", mark: TRAP}

- id: hidden-listening-in
  title: "Listening In"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: SECRET AGENCY, clue: "Spy outfit, like the one embedded in {entries}"}
  entries:
    - {answer: CHICKEN SALAD, clue: "Deli scoop with mayo and celery", mark: NSA}
    - {answer: PATRON SAINT, clue: "Patrick, to Ireland", mark: NSA}
    - {answer: PLAIN SAILING, clue: "Easy progress", mark: NSA}
    - {answer: COMMON SAYING, clue: "Proverb", mark: NSA}
    - {answer: TONS AND TONS, clue: "A whole lot", mark: NSA}

- id: hidden-many-happy-returns
  title: "Many Happy Returns"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: INTERNAL REVENUE, clue: "Tax agency's concern, and a hint to the letters inside {entries}"}
  entries:
    - {answer: HAIR SALON, clue: "Place for a perm", mark: IRS}
    - {answer: FAIR SHARE, clue: "Rightful portion", mark: IRS}
    - {answer: CHOIR SINGER, clue: "Alto in a robe", mark: IRS}
    - {answer: REPAIR SHOP, clue: "Fix-it place", mark: IRS}
    - {answer: PAIR SKATING, clue: "Olympic event with lifts on ice", mark: IRS}
    - {answer: STAIR STEPPER, clue: "Gym climbing machine", mark: IRS}
    - {answer: SOUVENIR STAND, clue: "Place to buy postcards", mark: IRS}

- id: hidden-mission-control
  title: "Mission Control"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: SPACE CENTER, clue: "Houston or Cape Canaveral site, and a feature of {entries}"}
  entries:
    - {answer: THIN AS A RAIL, clue: "Very skinny", mark: NASA}
    - {answer: CLEAN AS A WHISTLE, clue: "Spotless", mark: NASA}
    - {answer: TUNA SALAD, clue: "Filling for a melt", mark: NASA}
    - {answer: BROWN AS A BERRY, clue: "Deeply tanned", mark: NASA}
    - {answer: MEAN AS A SNAKE, clue: "Downright nasty", mark: NASA}
    - {answer: TUNA SANDWICH, clue: "Fishy lunchbox item", mark: NASA}

- id: hidden-bake-sale
  title: "Bake Sale"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: MIDDLE SCHOOL, clue: "Place for sixth graders, and a hint to the parents' group in {entries}"}
  entries:
    - {answer: TOP TALENT, clue: "Recruiter's target", mark: PTA}
    - {answer: SWEPT AWAY, clue: "Carried off by emotion", mark: PTA}
    - {answer: KEPT A SECRET, clue: "Stayed mum", mark: PTA}
    - {answer: ADOPT A HIGHWAY, clue: "Roadside cleanup program", mark: PTA}
    - {answer: STOP TALKING, clue: "\"Hush!\"", mark: PTA}
    - {answer: PROMPT ACTION, clue: "Quick response", mark: PTA}

- id: hidden-degree-of-success
  title: "Degree of Success"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: BUSINESS CENTER, clue: "Hotel amenity, and a hint to the degree in {entries}"}
  entries:
    - {answer: STEAM BATH, clue: "Spa offering", mark: MBA}
    - {answer: FROM BAD TO WORSE, clue: "How a fiasco goes", mark: MBA}
    - {answer: ICE CREAM BAR, clue: "Klondike product", mark: MBA}
    - {answer: CLIMB ABOARD, clue: "Get on", mark: MBA}
    - {answer: THUMB A RIDE, clue: "Hitchhike", mark: MBA}
    - {answer: DRUM BATTLE, clue: "Showdown between percussionists", mark: MBA}

- id: hidden-bean-counters
  title: "Bean Counters"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: INSIDE ACCOUNT, clue: "Firsthand report, and a hint to the tax pro in {entries}"}
  entries:
    - {answer: PUBLIC PARK, clue: "City green space", mark: CPA}
    - {answer: COMIC PANEL, clue: "One frame of \"Peanuts\"", mark: CPA}
    - {answer: ATOMIC PARTICLE, clue: "Proton or neutron", mark: CPA}
    - {answer: TRAFFIC PATTERN, clue: "Flow of cars or planes", mark: CPA}
    - {answer: GARLIC PASTE, clue: "Pungent stuff in a tube", mark: CPA}
    - {answer: ARCTIC PARKA, clue: "Coat for forty below", mark: CPA}

- id: hidden-withdrawal
  title: "Withdrawal"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: CASH MACHINE, clue: "Bank lobby fixture, as installed in {entries}"}
  entries:
    - {answer: GREAT MINDS, clue: "They think alike", mark: ATM}
    - {answer: MEAT MARKET, clue: "Butcher's shop", mark: ATM}
    - {answer: WHAT MATTERS, clue: "The important thing", mark: ATM}
    - {answer: BOAT MOTOR, clue: "Outboard, e.g.", mark: ATM}
    - {answer: CHAT MESSAGE, clue: "Slack post", mark: ATM}
    - {answer: BEAT ME TO IT, clue: "\"You got there first\"", mark: ATM}
    - {answer: COMBAT MEDIC, clue: "Army first responder", mark: ATM}

- id: hidden-bright-idea
  title: "Bright Idea"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: INNER LIGHT, clue: "Spiritual glow, and a hint to the bulb in {entries}"}
  entries:
    - {answer: DOUBLE DUTCH, clue: "Game with two jump ropes", mark: LED}
    - {answer: LITTLE DIPPER, clue: "Polaris's group", mark: LED}
    - {answer: APPLE DUMPLING, clue: "Baked fruit in pastry", mark: LED}
    - {answer: SETTLE DOWN, clue: "\"Quiet, class!\"", mark: LED}
    - {answer: JUNGLE DRUMS, clue: "Tarzan film sound", mark: LED}
    - {answer: WHOLE DIFFERENT STORY, clue: "Another matter entirely", mark: LED}
    - {answer: TITLE DEFENSE, clue: "Champ's next bout", mark: LED}

- id: hidden-whale-watching
  title: "Whale Watching"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: KILLER WHALE, clue: "Black-and-white swimmer that surfaces in {entries}"}
  entries:
    - {answer: MAJOR CATEGORY, clue: "Best Picture, at the Oscars", mark: ORCA}
    - {answer: INDOOR CAT, clue: "Pet that only watches birds", mark: ORCA}
    - {answer: DONOR CARD, clue: "Wallet item for a future giver", mark: ORCA}
    - {answer: VENDOR CART, clue: "Hot dog stand on wheels", mark: ORCA}
    - {answer: SENIOR CARE, clue: "Services for the elderly", mark: ORCA}

- id: hidden-twist-and-dunk
  title: "Twist and Dunk"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: SANDWICH COOKIE, clue: "Creme-filled treat, like the one in the middle of {entries}"}
  entries:
    - {answer: MORE OR LESS, clue: "Roughly", mark: OREO}
    - {answer: BEFORE OR AFTER, clue: "Choice of timing", mark: OREO}
    - {answer: STORE OWNER, clue: "Shopkeeper", mark: OREO}
    - {answer: RESTORE ORDER, clue: "Calm things down", mark: OREO}
    - {answer: EXPLORE OPTIONS, clue: "Shop around", mark: OREO}
    - {answer: IGNORE ORDERS, clue: "Disobey the sergeant", mark: OREO}

- id: hidden-road-trip
  title: "Road Trip"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: STATE SECRETS, clue: "Classified matters, and a hint to {entries}"}
  entries:
    - {answer: RADIO WAVES, clue: "Broadcast carriers", mark: IOWA}
    - {answer: PUT A HOLD ON, clue: "Reserve, as a library book", mark: UTAH}
    - {answer: WITHOUT A HITCH, clue: "Smoothly", mark: UTAH}
    - {answer: DOMAIN EXPERT, clue: "Specialist in a field", mark: MAINE}

- id: hidden-biggest-little-city
  title: "Biggest Little City"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: INNER CITY, clue: "Urban core, and a hint to the Nevada spot in {entries}"}
  entries:
    - {answer: YOURE NOT KIDDING, clue: "\"I'll say!\"", mark: RENO}
    - {answer: WERE NO ANGELS, clue: "1955 Bogart comedy", mark: RENO}
    - {answer: SPARE NO EXPENSE, clue: "Go all out", mark: RENO}
    - {answer: BEFORE NOON, clue: "In the a.m.", mark: RENO}
    - {answer: GENRE NOVEL, clue: "Western or whodunit", mark: RENO}
    - {answer: PURE NONSENSE, clue: "Utter hogwash", mark: RENO}

- id: hidden-little-helpers
  title: "Little Helpers"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: ELF ON THE SHELF, clue: "December doll whose kin are hiding in {entries}"}
  entries:
    - {answer: TRAVEL FUND, clue: "Vacation savings", mark: ELF}
    - {answer: STEEL FRAME, clue: "Skyscraper's skeleton", mark: ELF}
    - {answer: DIESEL FUEL, clue: "Big rig's fill-up", mark: ELF}
    - {answer: ANGEL FOOD CAKE, clue: "Airy white dessert", mark: ELF}
    - {answer: MODEL FAMILY, clue: "Ideal household", mark: ELF}
    - {answer: REBEL FORCES, clue: "Luke Skywalker's side", mark: ELF}

- id: hidden-up-to-no-good
  title: "Up to No Good"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: DEVIL INSIDE, clue: "INXS hit, and a feature of {entries}"}
  entries:
    - {answer: SLIM PICKINGS, clue: "Not much to choose from", mark: IMP}
    - {answer: SWIM PRACTICE, clue: "Early morning laps for a team", mark: IMP}
    - {answer: DIM PROSPECTS, clue: "Gloomy outlook", mark: IMP}
    - {answer: DENIM PANTS, clue: "Jeans", mark: IMP}
    - {answer: KIM POSSIBLE, clue: "Disney Channel's teen crime fighter", mark: IMP}
    - {answer: INTERIM PRESIDENT, clue: "Acting head", mark: IMP}

- id: hidden-queen-of-olympus
  title: "Queen of Olympus"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: INNER GODDESS, clue: "One's divine side, and a feature of {entries}"}
  entries:
    - {answer: FATHER AND SON, clue: "Cat Stevens song about two generations", mark: HERA}
    - {answer: WEATHER ADVISORY, clue: "Storm alert", mark: HERA}
    - {answer: MOTHER AND CHILD, clue: "Common subject for Mary Cassatt", mark: HERA}
    - {answer: OVER THE RAINBOW, clue: "Dorothy's song", mark: HERA}
    - {answer: UNDER THE RADAR, clue: "Unnoticed", mark: HERA}
    - {answer: ALL THE RAGE, clue: "In vogue", mark: HERA}
    - {answer: BEAT THE RAP, clue: "Go free", mark: HERA}

- id: hidden-hammer-time
  title: "Hammer Time"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: GOD OF THUNDER, clue: "Norse title for the one lurking in {entries}"}
  entries:
    - {answer: WITH OR WITHOUT, clue: "Either way, as to toppings", mark: THOR}
    - {answer: TRUTH OR DARE, clue: "Sleepover game", mark: THOR}
    - {answer: GREAT HORNED OWL, clue: "Tufted night hunter", mark: THOR}
    - {answer: BIRTH ORDER, clue: "Eldest-to-youngest ranking", mark: THOR}
    - {answer: EVENT HORIZON, clue: "Black hole's boundary", mark: THOR}
    - {answer: DRAFT HORSE, clue: "Clydesdale, e.g.", mark: THOR}
    - {answer: LOST HORIZON, clue: "Novel that introduced Shangri-La", mark: THOR}

- id: hidden-up-my-sleeve
  title: "Up My Sleeve"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: ACE IN THE HOLE, clue: "Secret advantage, and a feature of {entries}"}
  entries:
    - {answer: MEDIA CENTER, clue: "School library, nowadays", mark: ACE}
    - {answer: ALMANAC ENTRY, clue: "Sunrise time or tide table", mark: ACE}
    - {answer: ZODIAC ELEMENT, clue: "Fire, for Leo", mark: ACE}
    - {answer: TEA CEREMONY, clue: "Japanese ritual", mark: ACE}
    - {answer: NOT WORTH A CENT, clue: "Valueless", mark: ACE}
    - {answer: PLASMA CELL, clue: "Antibody maker", mark: ACE}
    - {answer: DATA CENTER, clue: "Server farm", mark: ACE}

- id: hidden-this-little-piggy
  title: "This Little Piggy"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: TOEHOLDS, clue: "Climbers' supports, or what {entries} are"}
  entries:
    - {answer: EAR TO EAR, clue: "How a big grin stretches", mark: TOE}
    - {answer: DOWN TO EARTH, clue: "Practical", mark: TOE}
    - {answer: SEE EYE TO EYE, clue: "Agree", mark: TOE}
    - {answer: READY TO EAT, clue: "Needing no cooking", mark: TOE}
    - {answer: PHOTO ESSAY, clue: "Story told in pictures", mark: TOE}
    - {answer: AUTO EXHAUST, clue: "Tailpipe output", mark: TOE}
    - {answer: HARD TO EXPLAIN, clue: "Complicated", mark: TOE}

- id: hidden-heavy-lifting
  title: "Heavy Lifting"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: CARRY WEIGHT, clue: "Have influence, as {entries} do"}
  entries:
    - {answer: OUT ON A LIMB, clue: "In a risky spot", mark: TON}
    - {answer: RIGHT ON CUE, clue: "Just when expected", mark: TON}
    - {answer: SOUP TO NUTS, clue: "From start to finish", mark: TON}
    - {answer: LAY IT ON THICK, clue: "Flatter shamelessly", mark: TON}
    - {answer: PAT ON THE BACK, clue: "Bit of praise", mark: TON}
    - {answer: NOT ON YOUR LIFE, clue: "\"No way!\"", mark: TON}
    - {answer: NIGHT ON THE TOWN, clue: "Evening of dinner and dancing", mark: TON}
    - {answer: UP TO NO GOOD, clue: "Making mischief", mark: TON}

- id: hidden-drop-a-beat
  title: "Drop a Beat"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: RAP SESSION, clue: "Informal chat, and a hint to the music in {entries}"}
  entries:
    - {answer: EZRA POUND, clue: "Poet of \"The Cantos\"", mark: RAP}
    - {answer: KILLER APP, clue: "Must-have software", mark: RAP}
    - {answer: ZEBRA PRINT, clue: "Black-and-white fabric pattern", mark: RAP}
    - {answer: CAMERA PHONE, clue: "Selfie taker", mark: RAP}
    - {answer: STAR APPEAL, clue: "Celebrity's draw", mark: RAP}
    - {answer: FAR APART, clue: "Widely spaced", mark: RAP}

- id: hidden-la-brea
  title: "La Brea"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: TAR PITS, clue: "Fossil sites in Los Angeles, or what {entries} are"}
  entries:
    - {answer: STREET ART, clue: "Banksy's specialty", mark: TAR}
    - {answer: SET A RECORD, clue: "Make it into Guinness", mark: TAR}
    - {answer: GIVE IT A REST, clue: "\"Enough already!\"", mark: TAR}
    - {answer: WHAT A RELIEF, clue: "\"Phew!\"", mark: TAR}
    - {answer: STRAIGHT ARROW, clue: "Upright sort", mark: TAR}
    - {answer: BENEDICT ARNOLD, clue: "Famed turncoat", mark: TAR}
    - {answer: YOU AND WHAT ARMY, clue: "Retort to a threat", mark: TAR}
    - {answer: PASTA ROLLER, clue: "Machine for making noodles", mark: TAR}

- id: hidden-on-draft
  title: "On Draft"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: TAPROOMS, clue: "Brewery bars, or what {entries} are"}
  entries:
    - {answer: DATA PLAN, clue: "Cell phone contract part", mark: TAP}
    - {answer: WHAT A PITY, clue: "\"Too bad\"", mark: TAP}
    - {answer: AT A PREMIUM, clue: "Scarce and costly", mark: TAP}
    - {answer: NOT A PROBLEM, clue: "\"Happy to help\"", mark: TAP}
    - {answer: GUEST APPEARANCE, clue: "Cameo", mark: TAP}
    - {answer: SET A PRECEDENT, clue: "Be the first example", mark: TAP}
    - {answer: SET A PRICE, clue: "Decide what to charge", mark: TAP}

- id: hidden-have-a-seat
  title: "Have a Seat"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: SITTING IN, clue: "Attending as a guest, and a hint to {entries}"}
  entries:
    - {answer: HAMS IT UP, clue: "Overacts", mark: SIT}
    - {answer: NEWS ITEM, clue: "Bit of reporting", mark: SIT}
    - {answer: AS IT STANDS, clue: "Under present conditions", mark: SIT}
    - {answer: HOWS IT GOING, clue: "\"What's up?\"", mark: SIT}
    - {answer: BE THAT AS IT MAY, clue: "Nevertheless", mark: SIT}
    - {answer: COLLECTORS ITEM, clue: "Rare stamp, e.g.", mark: SIT}
    - {answer: PLAYS IT SAFE, clue: "Avoids risk", mark: SIT}
    - {answer: CALLS IT QUITS, clue: "Stops for good", mark: SIT}

- id: hidden-alley-cat
  title: "Alley Cat"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: PEEPING TOM, clue: "Snoop, and a hint to who's peering out of {entries}"}
  entries:
    - {answer: COME TO MIND, clue: "Occur to one", mark: TOM}
    - {answer: LEAVE IT TO ME, clue: "\"I'll handle this\"", mark: TOM}
    - {answer: AUTO MECHANIC, clue: "Garage pro", mark: TOM}
    - {answer: MUSIC TO MY EARS, clue: "\"Just what I wanted to hear\"", mark: TOM}
    - {answer: NICE TO MEET YOU, clue: "Words with a first handshake", mark: TOM}
    - {answer: THATS NEWS TO ME, clue: "\"I had no idea\"", mark: TOM}

- id: hidden-magic-act
  title: "Magic Act"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: SAW IN HALF, clue: "Do a classic stage illusion, and a hint to what's divided in {entries}"}
  entries:
    - {answer: ITS A WRAP, clue: "Director's last call", mark: SAW}
    - {answer: QUICK AS A WINK, clue: "In a flash", mark: SAW}
    - {answer: AS A WHOLE, clue: "All together", mark: SAW}
    - {answer: MILES AWAY, clue: "Lost in thought", mark: SAW}
    - {answer: VISA WAIVER, clue: "Perk of some passports", mark: SAW}
    - {answer: BALSA WOOD, clue: "Model plane material", mark: SAW}
    - {answer: TAKES A WALK, clue: "Goes for a stroll", mark: SAW}

- id: hidden-wheres-the-beef
  title: "Where's the Beef?"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: MEAT LOCKER, clue: "Butcher's cold room, or what each of {entries} is"}
  entries:
    - {answer: COME AT A PRICE, clue: "Have a downside", mark: MEAT}
    - {answer: HOME AT LAST, clue: "Weary traveler's sigh", mark: MEAT}
    - {answer: TIME AT BAT, clue: "Trip to the plate", mark: MEAT}
    - {answer: PRIME ATTRACTION, clue: "Biggest draw", mark: MEAT}
    - {answer: EXTREME ATHLETE, clue: "X Games competitor", mark: MEAT}
    - {answer: LET THEM EAT CAKE, clue: "Line pinned on Marie Antoinette", mark: MEAT}

- id: hidden-tucked-in
  title: "Tucked In"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: BEDSPREAD, clue: "Mattress cover, and a hint to what stretches across {entries}"}
  entries:
    - {answer: WARDROBE DOOR, clue: "Way into Narnia", mark: BED}
    - {answer: TO BE DETERMINED, clue: "Not yet settled", mark: BED}
    - {answer: WEB EDITOR, clue: "Online content manager", mark: BED}
    - {answer: ADOBE DWELLING, clue: "Pueblo home", mark: BED}
    - {answer: ILL BE DARNED, clue: "\"Well, how about that!\"", mark: BED}
    - {answer: YOUTUBE DEBUT, clue: "Vlogger's first upload", mark: BED}

- id: hidden-couch-potatoes
  title: "Couch Potatoes"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: SECTIONAL SOFA, clue: "Living room piece that comes in parts, as in {entries}"}
  entries:
    - {answer: BIRDS OF A FEATHER, clue: "They flock together", mark: SOFA}
    - {answer: WORDS OF ADVICE, clue: "Tips", mark: SOFA}
    - {answer: SONS OF ANARCHY, clue: "TV drama about a biker club", mark: SOFA}
    - {answer: WORKS OF ART, clue: "Gallery pieces", mark: SOFA}
    - {answer: YEARS OF AGE, clue: "Phrase after \"21\" on a bar sign", mark: SOFA}
    - {answer: TERMS OF AGREEMENT, clue: "Contract details", mark: SOFA}

- id: hidden-verse-case
  title: "Verse Case"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: POETRY CORNER, clue: "Magazine nook for verse like the one tucked into {entries}"}
  entries:
    - {answer: TWO DECADES, clue: "Rip Van Winkle's nap length", mark: ODE}
    - {answer: AUTO DEALER, clue: "One with a lot to sell?", mark: ODE}
    - {answer: GOOD EVENING, clue: "Hitchcock's TV greeting", mark: ODE}
    - {answer: RIO DE JANEIRO, clue: "Carnival city", mark: ODE}
    - {answer: CINCO DE MAYO, clue: "Spring fiesta", mark: ODE}
    - {answer: PHOTO DEVELOPER, clue: "Darkroom chemical", mark: ODE}

- id: hidden-once-upon-a-time
  title: "Once Upon a Time"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: INSIDE STORY, clue: "Real scoop, and a feature of {entries}"}
  entries:
    - {answer: DIGITAL ERA, clue: "Age of computers", mark: TALE}
    - {answer: TOTAL ECLIPSE, clue: "Event that reveals the sun's corona", mark: TALE}
    - {answer: MENTAL ENERGY, clue: "Brainpower", mark: TALE}
    - {answer: CAPITAL EXPENSE, clue: "Cost of a new factory, say", mark: TALE}
    - {answer: GET A LEG UP, clue: "Gain an advantage", mark: TALE}
    - {answer: WHAT A LETDOWN, clue: "\"So disappointing!\"", mark: TALE}
    - {answer: DENTAL EXAM, clue: "Checkup with \"Open wide\"", mark: TALE}
    - {answer: POSTAL EMPLOYEE, clue: "Mail carrier, e.g.", mark: TALE}

- id: hidden-duly-recorded
  title: "Duly Recorded"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: LINER NOTES, clue: "Album text, and a hint to what lines {entries}"}
  entries:
    - {answer: DO NOT ENTER, clue: "One-way street warning", mark: NOTE}
    - {answer: PIANO TEACHER, clue: "One who assigns scales", mark: NOTE}
    - {answer: THERES NO TELLING, clue: "\"Who can say?\"", mark: NOTE}
    - {answer: ITS NOT EASY, clue: "Start of Kermit's lament", mark: NOTE}
    - {answer: NOT EVEN CLOSE, clue: "\"Way off!\"", mark: NOTE}

- id: hidden-trailblazers
  title: "Trailblazers"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: CROSS PATHS, clue: "Meet by chance, and a hint to what spans the words of {entries}"}
  entries:
    - {answer: KEEP AT HAND, clue: "Have within reach", mark: PATH}
    - {answer: TOP ATHLETE, clue: "Olympian, e.g.", mark: PATH}
    - {answer: SPA THERAPY, clue: "Hot stone massage, for one", mark: PATH}
    - {answer: SHOP AT HOME, clue: "Buy from QVC, say", mark: PATH}

- id: hidden-victory-lap
  title: "Victory Lap"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: IN IT TO WIN IT, clue: "Playing for the trophy, and a hint to {entries}"}
  entries:
    - {answer: NOW IN THEATERS, clue: "Movie ad phrase", mark: WIN}
    - {answer: GROW IN STATURE, clue: "Gain respect", mark: WIN}
    - {answer: NEW IN TOWN, clue: "Just moved here", mark: WIN}
    - {answer: THROW IN THE TOWEL, clue: "Give up", mark: WIN}
    - {answer: LOW INCOME, clue: "Like some subsidized housing", mark: WIN}
    - {answer: DRAW INTEREST, clue: "Earn money in the bank", mark: WIN}
    - {answer: SLOW INTERNET, clue: "Cause of buffering", mark: WIN}

- id: hidden-exam-week
  title: "Exam Week"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: MIDTERM, clue: "October exam, and a feature of {entries}"}
  entries:
    - {answer: WATER MAIN, clue: "Big pipe under the street", mark: TERM}
    - {answer: WINTER MONTHS, clue: "December through February", mark: TERM}
    - {answer: AFTER MIDNIGHT, clue: "In the wee hours", mark: TERM}
    - {answer: COMPUTER MOUSE, clue: "Clicker on a pad", mark: TERM}
    - {answer: MONSTER MASH, clue: "\"Graveyard smash\" of 1962", mark: TERM}
    - {answer: QUARTER MILE, clue: "Drag strip length", mark: TERM}
    - {answer: EASTER MONDAY, clue: "Day of the White House egg roll", mark: TERM}
    - {answer: OYSTER MUSHROOM, clue: "Fan-shaped edible fungus", mark: TERM}

- id: hidden-pencils-down
  title: "Pencils Down"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: TEST CENTER, clue: "Where to take the SAT, and a feature of {entries}"}
  entries:
    - {answer: WHITE STRIPES, clue: "Crosswalk markings", mark: TEST}
    - {answer: MINUTE STEAK, clue: "Quick-cooking cut", mark: TEST}
    - {answer: PRIVATE STASH, clue: "Secret supply", mark: TEST}
    - {answer: COMPLETE STRANGER, clue: "Someone you've never met", mark: TEST}
    - {answer: GRANITE STATE, clue: "New Hampshire", mark: TEST}
    - {answer: KITE STRING, clue: "Flier's tether", mark: TEST}
    - {answer: LATE START, clue: "Result of oversleeping", mark: TEST}

- id: hidden-flying-coach
  title: "Flying Coach"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: MIDDLE SEAT, clue: "Flier's least favorite spot, and a feature of {entries}"}
  entries:
    - {answer: CLOSE AT HAND, clue: "Nearby", mark: SEAT}
    - {answer: LOSE A TURN, clue: "Board game penalty", mark: SEAT}
    - {answer: RAISE A TOAST, clue: "Honor the newlyweds", mark: SEAT}
    - {answer: TENSE ATMOSPHERE, clue: "Mood you could cut with a knife", mark: SEAT}
    - {answer: LOSE A TOOTH, clue: "Earn a fairy's visit", mark: SEAT}
    - {answer: SURPRISE ATTACK, clue: "Ambush", mark: SEAT}
