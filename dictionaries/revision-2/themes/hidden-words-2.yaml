- id: hidden-anatomy-lesson
  title: "Anatomy Lesson"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: BODY PARTS, clue: "Anatomy chart labels, found in {entries}"}
  entries:
    - {answer: CHILI PEPPER, clue: "Jalapeno, e.g.", mark: LIP}
    - {answer: DOWN TO EARTH, clue: "Unpretentious", mark: TOE}
    - {answer: BEAR MARKET, clue: "Time of falling stocks", mark: ARM}
    - {answer: JUNGLE GYM, clue: "Recess climbing frame", mark: LEG}
    - {answer: ESCAPE ARTIST, clue: "Performer in a straitjacket", mark: EAR}
    - {answer: STITCH IN TIME, clue: "Proverbial saver of nine", mark: CHIN}
    - {answer: FLASH IN THE PAN, clue: "Short-lived success", mark: SHIN}
    - {answer: NO SECRET, clue: "Common knowledge", mark: NOSE}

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
    - {answer: GEORGE MICHAEL, clue: "\"Faith\" singer", mark: GEM}
    - {answer: CHANGE MACHINE, clue: "Laundromat fixture", mark: GEM}
    - {answer: STAGE MOM, clue: "Child actor's pushy parent", mark: GEM}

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
    - {answer: CLEAR HEADED, clue: "Thinking straight", mark: RHEA}
    - {answer: ANOTHER ONE, clue: "\"Same again, bartender\"", mark: HERON}
    - {answer: COFFEE MUG, clue: "\"World's Best Boss\" bearer", mark: EMU}
    - {answer: COMPUTER NERD, clue: "Tech whiz", mark: TERN}
    - {answer: SNOW LEOPARD, clue: "Big cat of the Himalayas", mark: OWL}
    - {answer: THE NUTCRACKER, clue: "Ballet with a Mouse King", mark: HEN}
    - {answer: BRAVE NEW WORLD, clue: "Huxley novel", mark: RAVEN}

- id: hidden-world-tour
  title: "World Tour"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: CROSS COUNTRY, clue: "Running sport, and a hint to what spans the words of {entries}"}
  entries:
    - {answer: THERMAL IMAGE, clue: "Picture made from heat", mark: MALI}
    - {answer: TAKES PAINS, clue: "Is very careful", mark: SPAIN}
    - {answer: NO MANS LAND, clue: "Unclaimed territory", mark: OMAN}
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

- id: hidden-number-crunching
  title: "Number Crunching"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: HIDDEN FIGURES, clue: "2016 film about NASA mathematicians, and a hint to {entries}"}
  entries:
    - {answer: ONE OF OUR OWN, clue: "Member of the family, so to speak", mark: FOUR}
    - {answer: DONT WORRY, clue: "\"It'll be fine\"", mark: TWO}
    - {answer: JET ENGINE, clue: "Airliner's thrust source", mark: TEN}
    - {answer: BREAKS EVEN, clue: "Neither gains nor loses", mark: SEVEN}
    - {answer: WALK ON EGGSHELLS, clue: "Tread very carefully", mark: ONE}
    - {answer: FRONT ENTRANCE, clue: "Main way in", mark: TEN}
    - {answer: DO NOT ENTER, clue: "Wrong-way warning", mark: TEN}
    - {answer: NOT WORTH IT, clue: "More trouble than value", mark: TWO}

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
    - {answer: ESCAPE ARTIST, clue: "One who gets out a lot?", mark: PEAR}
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
    - {answer: EARLY AMERICAN, clue: "Colonial furniture style", mark: YAM}
    - {answer: BREAK A LEG, clue: "\"Knock 'em dead!\"", mark: KALE}
    - {answer: HIT A ROADBLOCK, clue: "Get stymied", mark: TARO}
    - {answer: PLAY A MAJOR ROLE, clue: "Matter a lot", mark: YAM}

- id: hidden-open-bar
  title: "Open Bar"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: DRINK IT IN, clue: "Savor the view, and a hint to the beverages in {entries}"}
  entries:
    - {answer: HOME ADDRESS, clue: "Where you live", mark: MEAD}
    - {answer: ITS A KEEPER, clue: "Angler's happy verdict", mark: SAKE}
    - {answer: FINAL EXAM, clue: "Semester ender", mark: ALE}
    - {answer: HANG IN THERE, clue: "\"Don't give up!\"", mark: GIN}
    - {answer: PAPER UMBRELLA, clue: "Tiki cocktail garnish", mark: RUM}
    - {answer: STARRY EYED, clue: "Full of dreamy optimism", mark: RYE}

- id: hidden-call-of-the-wild
  title: "Call of the Wild"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: WILD AT HEART, clue: "Untamed deep down, like {entries}"}
  entries:
    - {answer: NOT TERRIBLY, clue: "Only somewhat", mark: OTTER}
    - {answer: UP AND ABOUT, clue: "Out of bed", mark: PANDA}
    - {answer: FALSE ALARM, clue: "Cry of \"Wolf!\" with no wolf", mark: SEAL}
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
    - {answer: MEAN TIME, clue: "The \"MT\" of GMT", mark: ANT}
    - {answer: OCEAN TRENCH, clue: "Deepest part of the seabed", mark: ANT}
    - {answer: MANHATTAN TRANSFER, clue: "Jazzy vocal quartet, with \"the\"", mark: ANT}
    - {answer: ROMAN TIMES, clue: "Days of the Caesars", mark: ANT}
    - {answer: IVAN THE TERRIBLE, clue: "First czar of Russia", mark: ANT}
    - {answer: LEAN TIMES, clue: "Period of belt-tightening", mark: ANT}
    - {answer: FAN THEORY, clue: "Viewer's pet explanation of a plot", mark: ANT}
    - {answer: ALAN TURING, clue: "Code breaker with a namesake test", mark: ANT}
    - {answer: BEANTOWN, clue: "Boston, informally", mark: ANT}

- id: hidden-parked-cars
  title: "Parked Cars"
  difficulty: medium
  mechanism: hidden
  entries:
    - {answer: WHATS FOR DINNER, clue: "Hungry kid's question", mark: FORD}
    - {answer: MARATHON DANCE, clue: "Endurance contest of the 1930s", mark: HONDA}
    - {answer: MINUTES LATER, clue: "Shortly afterward", mark: TESLA}
    - {answer: SKI AREA, clue: "Place with lifts and lodges", mark: KIA}
    - {answer: EXTRA MILE, clue: "What a go-getter goes", mark: RAM}
    - {answer: BUREAU DIRECTOR, clue: "F.B.I. chief, e.g.", mark: AUDI}

- id: hidden-kinfolk
  title: "Kinfolk"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: FAMILY SECRET, clue: "Skeleton in the closet, and a hint to the kin in {entries}"}
  entries:
    - {answer: HUMAN ANATOMY, clue: "First-year med school subject", mark: NANA}
    - {answer: GOOD ADVICE, clue: "What a mentor offers", mark: DAD}
    - {answer: WHOS ON FIRST, clue: "Abbott and Costello routine", mark: SON}
    - {answer: LONG RANGE, clue: "Like a ten-year plan", mark: GRAN}
    - {answer: THIS IS IT, clue: "\"The big moment has come\"", mark: SIS}
    - {answer: RIB ROAST, clue: "Holiday cut of beef", mark: BRO}

- id: hidden-somethings-fishy
  title: "Rodent Control"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: I SMELL A RAT, clue: "\"This seems suspicious,\" or a remark on reading {entries}"}
  entries:
    - {answer: EXTRA TIME, clue: "Soccer's added periods", mark: RAT}
    - {answer: STAR ATHLETE, clue: "Team's M.V.P., often", mark: RAT}
    - {answer: NEAR AT HAND, clue: "Within reach", mark: RAT}
    - {answer: ULTRA THIN, clue: "Like the sleekest laptops", mark: RAT}
    - {answer: CAMERA TRICK, clue: "Bit of movie magic", mark: RAT}
    - {answer: FOR A TIME, clue: "Temporarily", mark: RAT}
    - {answer: STAR ATTRACTION, clue: "Headliner", mark: RAT}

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
    - {answer: BASIC ERROR, clue: "Rookie mistake", mark: ICE}
    - {answer: PUBLIC EYE, clue: "Where celebrities live", mark: ICE}

- id: hidden-well-read
  title: "Refills"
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

- id: hidden-take-five
  title: "Take Five"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: REST AREAS, clue: "Highway pull-offs, or what {entries} are"}
  entries:
    - {answer: HARDWARE STORE, clue: "Place to buy nails", mark: REST}
    - {answer: FIRE STATION, clue: "Hook-and-ladder's home", mark: REST}
    - {answer: EMPIRE STATE, clue: "New York's nickname", mark: REST}
    - {answer: CORE STRENGTH, clue: "What planks build", mark: REST}
    - {answer: NATURE STUDY, clue: "Birding or botany", mark: REST}
    - {answer: FIRE STARTER, clue: "Kindling, e.g.", mark: REST}
    - {answer: SCARE STORY, clue: "Alarmist report", mark: REST}
    - {answer: RARE STEAK, clue: "Order that's red in the middle", mark: REST}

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
    - {answer: JUST AROUND THE CORNER, clue: "Coming very soon", mark: STAR}

- id: hidden-below-the-knee
  title: "Below the Knee"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: SHIN GUARDS, clue: "Soccer gear, or what the uncircled letters act as in {entries}"}
  entries:
    - {answer: CASH IN HAND, clue: "Money at the ready", mark: SHIN}
    - {answer: BRITISH INVASION, clue: "1960s pop phenomenon", mark: SHIN}
    - {answer: FLASH IN THE PAN, clue: "One-hit wonder", mark: SHIN}
    - {answer: FISH IN A BARREL, clue: "Proverbial easy targets", mark: SHIN}
    - {answer: CASH IN ON, clue: "Profit from", mark: SHIN}
    - {answer: CRASH INTO, clue: "Hit head-on", mark: SHIN}
    - {answer: CASH INFUSION, clue: "Lifeline for a struggling firm", mark: SHIN}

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
    - {answer: DIVIDE AND CONQUER, clue: "Strategy of splitting the opposition", mark: IDEA}
    - {answer: GLIDE ALONG, clue: "Move without effort", mark: IDEA}

- id: hidden-partly-cloudy
  title: "Partly Cloudy"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: SUNSCREEN, clue: "Beach lotion, or what each of {entries} is, in a way"}
  entries:
    - {answer: PARTS UNKNOWN, clue: "Mysterious destination", mark: SUN}
    - {answer: MISS UNIVERSE, clue: "Global pageant title", mark: SUN}
    - {answer: ITS UNDER CONTROL, clue: "\"I've got this\"", mark: SUN}
    - {answer: DRESS UNIFORM, clue: "Cadet's formal wear", mark: SUN}
    - {answer: GOES UNDER, clue: "Fails, as a business", mark: SUN}
    - {answer: COMES UNGLUED, clue: "Loses it", mark: SUN}

- id: hidden-under-cover
  title: "Tip of the Cap"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: HAT TRICKS, clue: "Three-goal feats, and a hint to the headwear smuggled into {entries}"}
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
  revealer: {answer: STOP IN THE MIDDLE, clue: "Break off abruptly, or what {entries} all do"}
  entries:
    - {answer: PESTO PASTA, clue: "Dish with a basil sauce", mark: STOP}
    - {answer: GOES TO PIECES, clue: "Falls apart", mark: STOP}
    - {answer: AIMS TO PLEASE, clue: "Is eager to satisfy", mark: STOP}
    - {answer: LOST OPPORTUNITY, clue: "Missed chance", mark: STOP}
    - {answer: HONEST OPINION, clue: "What a frank friend gives", mark: STOP}

- id: hidden-listening-in
  title: "Listening In"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: SECRET AGENCY, clue: "Hush-hush outfit, like the one embedded in {entries}"}
  entries:
    - {answer: CHICKEN SALAD, clue: "Deli scoop with mayo and celery", mark: NSA}
    - {answer: PATRON SAINT, clue: "Patrick, to Ireland", mark: NSA}
    - {answer: PLAIN SAILING, clue: "Easy progress", mark: NSA}
    - {answer: TONS AND TONS, clue: "A whole lot", mark: NSA}
    - {answer: GREEN SALAD, clue: "Simple starter", mark: NSA}
    - {answer: SIMON SAYS, clue: "Game of obeying orders", mark: NSA}
    - {answer: OPEN SANDWICH, clue: "Tartine, e.g.", mark: NSA}

- id: hidden-many-happy-returns
  title: "Many Happy Returns"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: INTERNAL REVENUE, clue: "Tax agency's concern, and a hint to the letters inside {entries}"}
  entries:
    - {answer: HAIR SALON, clue: "Place for a perm", mark: IRS}
    - {answer: FAIR SHARE, clue: "Rightful portion", mark: IRS}
    - {answer: REPAIR SHOP, clue: "Fix-it place", mark: IRS}
    - {answer: PAIR SKATING, clue: "Olympic event with lifts on ice", mark: IRS}
    - {answer: STAIR STEPPER, clue: "Gym climbing machine", mark: IRS}
    - {answer: SOUVENIR STAND, clue: "Place to buy postcards", mark: IRS}
    - {answer: HAIR STYLIST, clue: "Pro with a blow dryer", mark: IRS}
    - {answer: AIR SUPPORT, clue: "Help from overhead", mark: IRS}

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
    - {answer: PEP TALK, clue: "Halftime speech", mark: PTA}
    - {answer: KEEP TABS ON, clue: "Monitor", mark: PTA}
    - {answer: SLEEP TALKING, clue: "Nighttime murmuring", mark: PTA}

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
    - {answer: PUBLIC PARKING, clue: "Sign at a city garage", mark: CPA}
    - {answer: OLYMPIC PARK, clue: "Site of many a Summer Games venue", mark: CPA}
    - {answer: MUSIC PAPER, clue: "Composer's lined sheets", mark: CPA}

- id: hidden-withdrawal
  title: "Withdrawal"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: CASH MACHINE, clue: "Bank lobby fixture, as installed in {entries}"}
  entries:
    - {answer: GREAT MINDS, clue: "They think alike", mark: ATM}
    - {answer: MEAT MARKET, clue: "Butcher's shop", mark: ATM}
    - {answer: BOAT MOTOR, clue: "Outboard, e.g.", mark: ATM}
    - {answer: BEAT ME TO IT, clue: "\"You ___!\" (cry to a quicker friend)", mark: ATM}
    - {answer: COMBAT MEDIC, clue: "Army first responder", mark: ATM}
    - {answer: THAT MAKES SENSE, clue: "\"Oh, I see\"", mark: ATM}
    - {answer: DONT AT ME, clue: "\"No replies, please,\" on social media", mark: ATM}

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
    - {answer: TITLE DEFENSE, clue: "Champ's next bout", mark: LED}
    - {answer: DOUBLE DIP, clue: "Commit a chips-and-salsa faux pas", mark: LED}
    - {answer: BUCKLE DOWN, clue: "Get serious about work", mark: LED}

- id: hidden-whale-watching
  title: "Whale Watching"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: KILLER WHALE, clue: "Black-and-white swimmer that surfaces in {entries}"}
  entries:
    - {answer: INDOOR CAT, clue: "Pet that only watches birds", mark: ORCA}
    - {answer: SENIOR CARE, clue: "Services for the elderly", mark: ORCA}
    - {answer: MOTOR CAR, clue: "Automobile, quaintly", mark: ORCA}
    - {answer: CALL FOR CALM, clue: "Urge restraint", mark: ORCA}
    - {answer: LIQUOR CABINET, clue: "Home for the good Scotch", mark: ORCA}
    - {answer: PARLOR CAR, clue: "Luxury seating on an old train", mark: ORCA}
    - {answer: WINDSOR CASTLE, clue: "Royal residence on the Thames", mark: ORCA}

- id: hidden-twist-and-dunk
  title: "Twist and Dunk"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: SANDWICH COOKIE, clue: "Creme-filled treat, like the one in the middle of {entries}"}
  entries:
    - {answer: MORE OR LESS, clue: "Roughly", mark: OREO}
    - {answer: STORE OWNER, clue: "Shopkeeper", mark: OREO}
    - {answer: RESTORE ORDER, clue: "Calm things down", mark: OREO}
    - {answer: MORE OFTEN THAN NOT, clue: "Usually", mark: OREO}
    - {answer: BEFORE ONES TIME, clue: "Too far back to remember", mark: OREO}
    - {answer: NO MORE OF THAT, clue: "\"Cut it out!\"", mark: OREO}

- id: hidden-road-trip
  title: "Road Trip"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: STATE SECRETS, clue: "Classified matters, and a hint to the places hidden in {entries}"}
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
    - {answer: PURE NONSENSE, clue: "Utter hogwash", mark: RENO}
    - {answer: YOURE NO FUN, clue: "\"What a party pooper!\"", mark: RENO}
    - {answer: THERE NOW, clue: "Soothing words", mark: RENO}
    - {answer: WERE NOT ALONE, clue: "\"Someone else is here...\"", mark: RENO}

- id: hidden-little-helpers
  title: "Little Helpers"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: ELF ON THE SHELF, clue: "December doll whose kin are hiding in {entries}"}
  entries:
    - {answer: STEEL FRAME, clue: "Skyscraper's skeleton", mark: ELF}
    - {answer: DIESEL FUEL, clue: "Big rig's fill-up", mark: ELF}
    - {answer: ANGEL FOOD CAKE, clue: "Airy white dessert", mark: ELF}
    - {answer: REBEL FORCES, clue: "Luke Skywalker's side", mark: ELF}
    - {answer: FEEL FREE, clue: "\"Be my guest\"", mark: ELF}
    - {answer: ANGEL FALLS, clue: "Venezuelan cascade", mark: ELF}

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
    - {answer: TRUTH OR DARE, clue: "Sleepover game", mark: THOR}
    - {answer: GREAT HORNED OWL, clue: "Tufted night hunter", mark: THOR}
    - {answer: BIRTH ORDER, clue: "Eldest-to-youngest ranking", mark: THOR}
    - {answer: EVENT HORIZON, clue: "Black hole's boundary", mark: THOR}
    - {answer: DRAFT HORSE, clue: "Clydesdale, e.g.", mark: THOR}
    - {answer: LOST HORIZON, clue: "Novel that introduced Shangri-La", mark: THOR}
    - {answer: WITH OR WITHOUT YOU, clue: "U2's first U.S. No. 1", mark: THOR}

- id: hidden-up-my-sleeve
  title: "Up My Sleeve"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: ACE IN THE HOLE, clue: "Secret advantage, and a feature of {entries}"}
  entries:
    - {answer: MEDIA CENTER, clue: "School library, nowadays", mark: ACE}
    - {answer: TEA CEREMONY, clue: "Japanese ritual", mark: ACE}
    - {answer: NOT WORTH A CENT, clue: "Valueless", mark: ACE}
    - {answer: DATA CENTER, clue: "Server farm", mark: ACE}
    - {answer: TO A CERTAIN EXTENT, clue: "Partly", mark: ACE}
    - {answer: HALF A CENTURY, clue: "Fifty years", mark: ACE}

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
    - {answer: FAR APART, clue: "Widely spaced", mark: RAP}
    - {answer: EXTRA POINT, clue: "Kick after a touchdown", mark: RAP}
    - {answer: ORCHESTRA PIT, clue: "Where a Broadway band sits", mark: RAP}

- id: hidden-la-brea
  title: "Sticky Situation"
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
    - {answer: DATA POINT, clue: "Dot on a scatter plot", mark: TAP}
    - {answer: PITA POCKET, clue: "Falafel holder", mark: TAP}
    - {answer: NOT A PEEP, clue: "\"Total silence, understood?\"", mark: TAP}

- id: hidden-have-a-seat
  title: "Have a Seat"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: SITTING IN, clue: "Attending as a guest, and a hint to the circled word of {entries}"}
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
  title: "On the Prowl"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: ALLEY CAT, clue: "Back-street prowler, like the one lurking in {entries}"}
  entries:
    - {answer: COME TO MIND, clue: "Occur to one", mark: TOM}
    - {answer: LEAVE IT TO ME, clue: "\"I'll handle this\"", mark: TOM}
    - {answer: AUTO MECHANIC, clue: "Garage pro", mark: TOM}
    - {answer: MUSIC TO MY EARS, clue: "\"Just what I wanted to hear\"", mark: TOM}
    - {answer: NICE TO MEET YOU, clue: "Words with a first handshake", mark: TOM}
    - {answer: THATS NEWS TO ME, clue: "\"I had no idea\"", mark: TOM}
    - {answer: TALK TO ME, clue: "\"I'm listening\"", mark: TOM}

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
    - {answer: EXTREME ATHLETE, clue: "X Games competitor", mark: MEAT}
    - {answer: LET THEM EAT CAKE, clue: "Line pinned on Marie Antoinette", mark: MEAT}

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
    - {answer: TERMS OF ART, clue: "Bits of professional jargon", mark: SOFA}
    - {answer: LINES OF ATTACK, clue: "Strategic approaches", mark: SOFA}
    - {answer: COATS OF ARMS, clue: "Heraldic emblems", mark: SOFA}
    - {answer: YEARS OF AGE, clue: "Words after \"21\" on a bar sign", mark: SOFA}

- id: hidden-verse-case
  title: "Well Versed"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: POETRY CORNER, clue: "Magazine nook for verse like the one tucked into {entries}"}
  entries:
    - {answer: AUTO DEALER, clue: "One with a lot to sell?", mark: ODE}
    - {answer: GOOD EVENING, clue: "Hitchcock's TV greeting", mark: ODE}
    - {answer: RIO DE JANEIRO, clue: "Carnival city", mark: ODE}
    - {answer: CINCO DE MAYO, clue: "Spring fiesta", mark: ODE}
    - {answer: BORED TO DEATH, clue: "Beyond uninterested", mark: ODE}
    - {answer: NO DEPOSIT, clue: "Words on an old soda bottle", mark: ODE}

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

- id: hidden-duly-recorded
  title: "Duly Recorded"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: LINER NOTES, clue: "Album text, and a hint to what's written into {entries}"}
  entries:
    - {answer: DO NOT ENTER, clue: "One-way street warning", mark: NOTE}
    - {answer: PIANO TEACHER, clue: "One who assigns scales", mark: NOTE}
    - {answer: THERES NO TELLING, clue: "\"Who can say?\"", mark: NOTE}
    - {answer: ITS NOT EASY, clue: "\"___ bein' green\" (Kermit's lament)", mark: NOTE}
    - {answer: NOT EVEN CLOSE, clue: "\"Way off!\"", mark: NOTE}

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
    - {answer: DRAW INTEREST, clue: "Earn money in the bank", mark: WIN}
    - {answer: KNOW IN ADVANCE, clue: "Have a heads-up about", mark: WIN}
    - {answer: GLOW IN THE DARK, clue: "Like some ceiling stars", mark: WIN}
    - {answer: BLOW INTO TOWN, clue: "Arrive unexpectedly", mark: WIN}
    - {answer: NOW IN STORES, clue: "Ad phrase for a new release", mark: WIN}
    - {answer: FOLLOW INSTRUCTIONS, clue: "Do as one is told", mark: WIN}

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
    - {answer: MINUTE STEAK, clue: "Quick-cooking cut", mark: TEST}
    - {answer: PRIVATE STASH, clue: "Secret supply", mark: TEST}
    - {answer: COMPLETE STRANGER, clue: "Someone you've never met", mark: TEST}
    - {answer: GRANITE STATE, clue: "New Hampshire", mark: TEST}
    - {answer: KITE STRING, clue: "Flier's tether", mark: TEST}
    - {answer: LATE START, clue: "Result of oversleeping", mark: TEST}
    - {answer: THE WHITE STRIPES, clue: "\"Seven Nation Army\" duo", mark: TEST}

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
    - {answer: SURPRISE ATTACK, clue: "Ambush", mark: SEAT}
    - {answer: LOSE A TOOTH, clue: "Earn a fairy's visit", mark: SEAT}
