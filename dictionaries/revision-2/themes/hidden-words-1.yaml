- id: hidden-plot-lines
  title: "Plot Lines"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: LANDLOCKED, clue: "Like Bolivia, and a hint to the bit of real estate shut inside {entries}"}
  entries:
    - {answer: CAMERA CREW, clue: "Team shooting on location", mark: ACRE}
    - {answer: EXTRA CREDIT, clue: "Way to raise a grade", mark: ACRE}
    - {answer: SEA CREATURE, clue: "Kraken or kelpie", mark: ACRE}
    - {answer: CREME DE LA CREME, clue: "Very best", mark: ACRE}
    - {answer: BANANA CREAM PIE, clue: "Dessert thrown in slapstick", mark: ACRE}

- id: hidden-whats-the-fuss
  title: "What's the Fuss?"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: MUCH ADO, clue: "Start of a Shakespeare title, and what you'll find across {entries}"}
  entries:
    - {answer: PRIMA DONNA, clue: "Temperamental star", mark: ADO}
    - {answer: SICK AS A DOG, clue: "Really under the weather", mark: ADO}
    - {answer: A DIME A DOZEN, clue: "Very common", mark: ADO}
    - {answer: AHEAD OF TIME, clue: "Early", mark: ADO}
    - {answer: HEAD OVER HEELS, clue: "Madly in love", mark: ADO}
    - {answer: YABBA DABBA DOO, clue: "Fred Flintstone's cry", mark: ADO}
    - {answer: GET THE LEAD OUT, clue: "\"Hurry up!\"", mark: ADO}

- id: hidden-eureka
  title: "Eureka!"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: AHA MOMENT, clue: "Flash of insight, as experienced in each of {entries}"}
  entries:
    - {answer: LEND A HAND, clue: "Pitch in", mark: AHA}
    - {answer: GRIND TO A HALT, clue: "Slowly stop", mark: AHA}
    - {answer: PUT ON A HAPPY FACE, clue: "\"Bye Bye Birdie\" song about cheering up", mark: AHA}
    - {answer: AT THE DROP OF A HAT, clue: "Without hesitation", mark: AHA}
    - {answer: SANTA HAT, clue: "Red cap with a white pompom", mark: AHA}
    - {answer: MATA HARI, clue: "Famed spy of World War I", mark: AHA}
    - {answer: WATCH LIKE A HAWK, clue: "Monitor closely", mark: AHA}

- id: hidden-pub-grub
  title: "What's Brewing?"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: BEER BELLY, clue: "Pub regular's paunch, and a feature of {entries}"}
  entries:
    - {answer: BREAK A LEG, clue: "\"Good luck onstage!\"", mark: ALE}
    - {answer: FINAL EXAM, clue: "End-of-term test", mark: ALE}
    - {answer: LEGAL EAGLE, clue: "Sharp attorney", mark: ALE}
    - {answer: REAL ESTATE, clue: "Houses and land", mark: ALE}
    - {answer: SIERRA LEONE, clue: "Freetown's country", mark: ALE}
    - {answer: SPECIAL EFFECTS, clue: "Movie magic", mark: ALE}
    - {answer: MUSICAL EAR, clue: "Knack for picking up tunes", mark: ALE}

- id: hidden-sneak-peak
  title: "Sneak Peak"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: MOUNTAIN PASS, clue: "Route through a range, and a hint to what's crossed in {entries}"}
  entries:
    - {answer: NATIONAL PARK, clue: "Acadia or Arches", mark: ALP}
    - {answer: CENTRAL PERK, clue: "Hangout on \"Friends\"", mark: ALP}
    - {answer: DENTAL PLAN, clue: "Benefit that covers crowns", mark: ALP}
    - {answer: TRIVIAL PURSUIT, clue: "Game with wedges", mark: ALP}
    - {answer: POLITICAL PARTY, clue: "Whigs or Tories", mark: ALP}
    - {answer: FOCAL POINT, clue: "Center of attention", mark: ALP}
    - {answer: EQUAL PARTS, clue: "One-to-one, in a recipe", mark: ALP}

- id: hidden-where-did-i-put-them
  title: "Where Did I Put Them?"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: LOST KEYS, clue: "Cause of a frantic search, and a typist's hint to the circles in {entries}"}
  entries:
    - {answer: MEAL TICKET, clue: "Source of one's income", mark: ALT}
    - {answer: EAGLE SCOUT, clue: "Top rank for a merit badge earner", mark: ESC}
    - {answer: PITA BREAD, clue: "Hummus scooper", mark: TAB}
    - {answer: SCREEN DOOR, clue: "Porch entrance", mark: END}
    - {answer: OPEN DOOR, clue: "Kind of policy for an approachable boss", mark: END}
    - {answer: MIDDLE SCHOOL, clue: "Place for seventh graders", mark: ESC}
    - {answer: STEAL THE SHOW, clue: "Outshine the star", mark: ALT}

- id: hidden-plugged-in
  title: "Plugged In"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: SOUND CHECK, clue: "Preconcert test of the gear hidden in {entries}"}
  entries:
    - {answer: TEAM PLAYER, clue: "Cooperative sort", mark: AMP}
    - {answer: CREAM PUFFS, clue: "Filled pastries", mark: AMP}
    - {answer: SLAM POETRY, clue: "Competitive verse", mark: AMP}
    - {answer: ICE CREAM PARLOR, clue: "Place to order a sundae", mark: AMP}
    - {answer: STEAM POWER, clue: "What drove early locomotives", mark: AMP}

- id: hidden-thrown-for-a-curve
  title: "Thrown for a Curve"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: INSIDE CURVE, clue: "Pitch that bends toward the batter, and a feature of {entries}"}
  entries:
    - {answer: SOLAR CELL, clue: "Rooftop panel unit", mark: ARC}
    - {answer: SUGAR CANE, clue: "Crop behind rum", mark: ARC}
    - {answer: CHEDDAR CHEESE, clue: "It may be extra sharp", mark: ARC}
    - {answer: DOLLAR COIN, clue: "Sacagawea piece", mark: ARC}
    - {answer: GUITAR CASE, clue: "Busker's tip collector", mark: ARC}
    - {answer: SUGAR COOKIE, clue: "Treat cut into holiday shapes", mark: ARC}

- id: hidden-gallery-opening
  title: "Gallery Opening"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: ART CENTER, clue: "Community gallery, or what each of {entries} has"}
  entries:
    - {answer: CEDAR TREE, clue: "Symbol on Lebanon's flag", mark: ART}
    - {answer: STAR TREK, clue: "Show with Kirk and Spock", mark: ART}
    - {answer: DOLLAR TREE, clue: "Discount chain", mark: ART}
    - {answer: GUITAR TUNER, clue: "Roadie's gadget", mark: ART}
    - {answer: CAR TROUBLE, clue: "Reason to call AAA", mark: ART}
    - {answer: STAR TURN, clue: "Bravura performance", mark: ART}
    - {answer: SUGAR TONGS, clue: "Tea service grabber", mark: ART}

- id: hidden-cinder-blocks
  title: "Cinder Blocks"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: ASH CANS, clue: "Metal bins for fireplace waste, or what {entries} are"}
  entries:
    - {answer: SEA SHANTY, clue: "Work song on a whaler", mark: ASH}
    - {answer: ALOHA SHIRT, clue: "Luau wear", mark: ASH}
    - {answer: TEXAS HOLD EM, clue: "Game with a flop and a river", mark: ASH}
    - {answer: GIVE IT A SHOT, clue: "Try", mark: ASH}
    - {answer: WHAT A SHAME, clue: "\"Too bad\"", mark: ASH}
    - {answer: BERMUDA SHORTS, clue: "Knee-length island wear", mark: ASH}
    - {answer: WHITE AS A SHEET, clue: "Visibly spooked", mark: ASH}
    - {answer: ON A SHOESTRING, clue: "With very little money", mark: ASH}

- id: hidden-hiss-and-hers
  title: "Hiss and Hers"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: SNAKE PIT, clue: "Indiana Jones's nightmare, and what each of {entries} is"}
  entries:
    - {answer: GAS PEDAL, clue: "Something to floor", mark: ASP}
    - {answer: BANANA SPLIT, clue: "Dessert in a boat", mark: ASP}
    - {answer: MAKE A SPLASH, clue: "Debut impressively", mark: ASP}
    - {answer: GO FOR A SPIN, clue: "Take the car out", mark: ASP}
    - {answer: CAST A SPELL, clue: "Work some magic", mark: ASP}
    - {answer: PLEASED AS PUNCH, clue: "Delighted", mark: ASP}
    - {answer: CHRISTMAS PRESENT, clue: "Ghost who visits Scrooge second", mark: ASP}
    - {answer: EASY AS PIE, clue: "A cinch", mark: ASP}
    - {answer: BE A SPORT, clue: "\"Oh, play along\"", mark: ASP}

- id: hidden-corner-office
  title: "Corner Office"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: MIDDLE MANAGER, clue: "Regional boss, say, or a punny description of the exec in {entries}"}
  entries:
    - {answer: SPACE OPERA, clue: "\"Star Wars\" genre", mark: CEO}
    - {answer: PEACE OF MIND, clue: "Serenity", mark: CEO}
    - {answer: PIECE OF CAKE, clue: "Cinch", mark: CEO}
    - {answer: AIR FORCE ONE, clue: "President's plane", mark: CEO}
    - {answer: FORCE OF HABIT, clue: "Why you keep doing that", mark: CEO}
    - {answer: ONCE OR TWICE, clue: "On a few occasions", mark: CEO}
    - {answer: POLICE OFFICER, clue: "One on a beat", mark: CEO}
    - {answer: SLICE OF LIFE, clue: "Realistic vignette", mark: CEO}

- id: hidden-lair-conditioning
  title: "Lair Conditioning"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: SECRET HIDEOUT, clue: "Villain's lair, like the one in {entries}"}
  entries:
    - {answer: CODE NAME, clue: "Spy's alias", mark: DEN}
    - {answer: GOOD ENOUGH, clue: "\"That'll do\"", mark: DEN}
    - {answer: ODDS AND ENDS, clue: "Miscellany", mark: DEN}
    - {answer: OLD ENGLISH, clue: "Language of \"Beowulf\"", mark: DEN}
    - {answer: ROBERT DE NIRO, clue: "\"Taxi Driver\" star", mark: DEN}
    - {answer: SIDE NOTE, clue: "Brief digression", mark: DEN}
    - {answer: WIND ENERGY, clue: "Power from turbines", mark: DEN}

- id: hidden-morning-moisture
  title: "Morning Moisture"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: MOUNTAIN DEW, clue: "Citrus soda whose second word settles in {entries}"}
  entries:
    - {answer: TRADE WINDS, clue: "Tropical breezes", mark: DEW}
    - {answer: WORLD WIDE WEB, clue: "Internet's \"www\"", mark: DEW}
    - {answer: CODE WORD, clue: "Secret signal", mark: DEW}
    - {answer: MADE WAVES, clue: "Caused a stir", mark: DEW}
    - {answer: OUTSIDE WORLD, clue: "Everything beyond one's walls", mark: DEW}
    - {answer: MADE WHOLE, clue: "Fully repaid", mark: DEW}
    - {answer: SIDE WINDOW, clue: "It rolls down in a car", mark: DEW}
    - {answer: MADE WELCOME, clue: "Greeted warmly", mark: DEW}

- id: hidden-quiet-please
  title: "Quiet, Please"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: BACKGROUND NOISE, clue: "Restaurant hubbub, and a hint to what lurks in {entries}"}
  entries:
    - {answer: PEN AND INK, clue: "Drawing medium", mark: DIN}
    - {answer: STAND IN FOR, clue: "Cover, as a colleague", mark: DIN}
    - {answer: HAND IN GLOVE, clue: "In close cooperation", mark: DIN}
    - {answer: NEW KID IN TOWN, clue: "Eagles hit about a fresh arrival", mark: DIN}
    - {answer: VESTED INTEREST, clue: "Personal stake", mark: DIN}
    - {answer: HEAD IN THE CLOUDS, clue: "What a daydreamer has", mark: DIN}
    - {answer: RED IN THE FACE, clue: "Embarrassed", mark: DIN}
    - {answer: FOOD INDUSTRY, clue: "Restaurants, farms and grocers", mark: DIN}

- id: hidden-its-in-the-genes
  title: "It's in the Genes"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: GENE SPLICING, clue: "Lab technique, and a hint to what joins the words in {entries}"}
  entries:
    - {answer: AD NAUSEAM, clue: "To a tiresome degree", mark: DNA}
    - {answer: BRAND NAME, clue: "Kleenex or Xerox", mark: DNA}
    - {answer: SECOND NATURE, clue: "Ingrained habit", mark: DNA}
    - {answer: TOOTH AND NAIL, clue: "Fierce way to fight", mark: DNA}
    - {answer: UNITED NATIONS, clue: "Body with a Security Council", mark: DNA}
    - {answer: GOOD NATURED, clue: "Amiable", mark: DNA}
    - {answer: OLD NAVY, clue: "Gap sibling", mark: DNA}
    - {answer: HOUSEHOLD NAME, clue: "Celebrity everyone knows", mark: DNA}

- id: hidden-listen-closely
  title: "Listen Closely"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: INNER EAR, clue: "Balance center, and a feature of {entries}"}
  entries:
    - {answer: LATTE ART, clue: "Barista's foam design", mark: EAR}
    - {answer: COME AROUND, clue: "Finally agree", mark: EAR}
    - {answer: CRY ME A RIVER, clue: "\"Oh, boo-hoo\"", mark: EAR}
    - {answer: HORSE AROUND, clue: "Be rowdy", mark: EAR}
    - {answer: ESCAPE ARTIST, clue: "Houdini, for one", mark: EAR}
    - {answer: TAKE A RAIN CHECK, clue: "Postpone an invitation", mark: EAR}
    - {answer: STATE OF THE ART, clue: "Cutting-edge", mark: EAR}

- id: hidden-tolkien-gesture
  title: "Tolkien Gesture"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: MIDDLE EARTH, clue: "Tolkien's realm, and a feature of {entries}"}
  entries:
    - {answer: CLEAR THE AIR, clue: "Talk things out", mark: EARTH}
    - {answer: WEAR THIN, clue: "Grow tiresome", mark: EARTH}
    - {answer: HEAR THINGS, clue: "Imagine noises", mark: EARTH}
    - {answer: BEAR THE BRUNT, clue: "Take the worst of it", mark: EARTH}
    - {answer: I HEAR THAT, clue: "\"So true\"", mark: EARTH}
    - {answer: LINEAR THINKING, clue: "Step-by-step reasoning", mark: EARTH}
    - {answer: FEAR THE WORST, clue: "Be a pessimist", mark: EARTH}

- id: hidden-compass-point
  title: "Compass Point"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: MIDDLE EAST, clue: "Jordan's region, and a feature of {entries}"}
  entries:
    - {answer: TAKE A STAB, clue: "Venture a guess", mark: EAST}
    - {answer: CAUSE A STIR, clue: "Get people talking", mark: EAST}
    - {answer: MAKE A STINK, clue: "Complain loudly", mark: EAST}
    - {answer: TEA STRAINER, clue: "Loose-leaf catcher", mark: EAST}
    - {answer: SEA STARS, clue: "Five-armed tide pool dwellers", mark: EAST}
    - {answer: TAKE A STAND, clue: "Refuse to stay neutral", mark: EAST}

- id: hidden-dinner-at-home
  title: "Dinner at Home"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: EATING IN, clue: "Skipping the restaurant, and a hint to the circled word of {entries}"}
  entries:
    - {answer: TEA TOWEL, clue: "Dish-drying cloth", mark: EAT}
    - {answer: SEA TURTLE, clue: "Loggerhead, for one", mark: EAT}
    - {answer: ONE AT A TIME, clue: "Singly", mark: EAT}
    - {answer: MAKE A TOAST, clue: "Raise a glass", mark: EAT}
    - {answer: BLAZE A TRAIL, clue: "Be a pioneer", mark: EAT}
    - {answer: HAVE AT IT, clue: "\"Go ahead\"", mark: EAT}
    - {answer: YOU HAD ME AT HELLO, clue: "\"Jerry Maguire\" line", mark: EAT}

- id: hidden-say-that-again
  title: "Say That Again"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: ECHO CHAMBER, clue: "Place where opinions only bounce back, or what each of {entries} is"}
  entries:
    - {answer: KARATE CHOP, clue: "Board-breaking blow", mark: ECHO}
    - {answer: MULTIPLE CHOICE, clue: "Like an easy-to-grade test", mark: ECHO}
    - {answer: WHITE CHOCOLATE, clue: "Confection with no cocoa solids", mark: ECHO}
    - {answer: THE CHOSEN ONE, clue: "Prophesied hero", mark: ECHO}
    - {answer: WISE CHOICE, clue: "\"Excellent pick\"", mark: ECHO}
    - {answer: MALE CHORUS, clue: "Glee club of tenors and basses", mark: ECHO}

- id: hidden-slippery-customers
  title: "Slippery Customers"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: FISH SANDWICH, clue: "Friday lunch special, or what each of {entries} is"}
  entries:
    - {answer: FREE LUNCH, clue: "There's no such thing, it's said", mark: EEL}
    - {answer: ESTEE LAUDER, clue: "Big name in cosmetics", mark: EEL}
    - {answer: DUKE ELLINGTON, clue: "\"Take the 'A' Train\" bandleader", mark: EEL}
    - {answer: WHITE ELEPHANT, clue: "Kind of gift exchange", mark: EEL}
    - {answer: THREE LITTLE PIGS, clue: "Wolf's targets in a nursery tale", mark: EEL}
    - {answer: ANYONE ELSE, clue: "\"Other takers?\"", mark: EEL}
    - {answer: FREE ELECTION, clue: "Hallmark of democracy", mark: EEL}
    - {answer: SOMEONE ELSE, clue: "Another person", mark: EEL}
    - {answer: COFFEE LOVER, clue: "Cafe regular", mark: EEL}
    - {answer: TREE LINED, clue: "Like a leafy avenue", mark: EEL}

- id: hidden-all-about-me
  title: "All About Me"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: SELF CENTERED, clue: "Vain, like {entries}"}
  entries:
    - {answer: STRIKE GOLD, clue: "Hit it big", mark: EGO}
    - {answer: JANE GOODALL, clue: "Famed chimpanzee researcher", mark: EGO}
    - {answer: THE GODFATHER, clue: "1972 Best Picture", mark: EGO}
    - {answer: YOUVE GOT MAIL, clue: "Classic AOL alert", mark: EGO}
    - {answer: MINIATURE GOLF, clue: "Game with windmills", mark: EGO}
    - {answer: HERE GOES NOTHING, clue: "\"Wish me luck\"", mark: EGO}
    - {answer: FALSE GODS, clue: "The golden calf and others", mark: EGO}
    - {answer: THE GOOD LIFE, clue: "Comfort and ease", mark: EGO}

- id: hidden-down-undercover
  title: "Down Undercover"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: BIG BIRD, clue: "Sesame Street giant, and what's nesting in {entries}"}
  entries:
    - {answer: COFFEE MUG, clue: "Office desk cup", mark: EMU}
    - {answer: LIVE MUSIC, clue: "Bar band's offering", mark: EMU}
    - {answer: THE MUPPETS, clue: "Kermit and friends", mark: EMU}
    - {answer: CUT THE MUSTARD, clue: "Measure up", mark: EMU}
    - {answer: THREE MUSKETEERS, clue: "Athos, Porthos and Aramis", mark: EMU}
    - {answer: SCIENCE MUSEUM, clue: "Hands-on field trip site", mark: EMU}
    - {answer: DANCE MUSIC, clue: "Disco or techno", mark: EMU}

- id: hidden-long-time-coming
  title: "Long Time Coming"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: MIDDLE AGES, clue: "Medieval times, and a hint to {entries}"}
  entries:
    - {answer: COME ON DOWN, clue: "\"The Price Is Right\" summons", mark: EON}
    - {answer: LONE RANGER, clue: "Tonto's partner", mark: ERA}
    - {answer: YOURE ON MUTE, clue: "Video call alert", mark: EON}
    - {answer: PURPLE RAIN, clue: "Prince album and film", mark: ERA}
    - {answer: SKATE ON THIN ICE, clue: "Take a chance", mark: EON}
    - {answer: SPOILER ALERT, clue: "Warning before a plot reveal", mark: ERA}
    - {answer: NEW LEASE ON LIFE, clue: "Fresh start", mark: EON}
    - {answer: OFF TO THE RACES, clue: "Up and running", mark: ERA}

- id: hidden-whoops
  title: "Whoops!"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: INTERNAL ERROR, clue: "Software crash message, and a feature of {entries}"}
  entries:
    - {answer: DINNER ROLL, clue: "Bread basket item", mark: ERR}
    - {answer: LOCKER ROOM, clue: "Halftime talk site", mark: ERR}
    - {answer: PAPER ROUTE, clue: "Early job for many a bike owner", mark: ERR}
    - {answer: PEER REVIEW, clue: "Journal's vetting process", mark: ERR}
    - {answer: PETER RABBIT, clue: "Mr. McGregor's trespasser", mark: ERR}
    - {answer: WEATHER REPORT, clue: "News segment with highs and lows", mark: ERR}
    - {answer: ROLLER RINK, clue: "Place to go around on eight wheels", mark: ERR}

- id: hidden-exit-strategy
  title: "Exit Strategy"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: ESCAPE ROOM, clue: "Locked-in puzzle game, and a hint to the computer key confined in {entries}"}
  entries:
    - {answer: HOME SCREEN, clue: "Where a phone's apps sit", mark: ESC}
    - {answer: CRIME SCENE, clue: "Taped-off area", mark: ESC}
    - {answer: INSIDE SCOOP, clue: "Privileged information", mark: ESC}
    - {answer: TIP THE SCALES, clue: "Prove decisive", mark: ESC}
    - {answer: FLIP THE SCRIPT, clue: "Reverse roles", mark: ESC}
    - {answer: SETTLE THE SCORE, clue: "Get even", mark: ESC}
    - {answer: GRADUATE SCHOOL, clue: "Master's domain?", mark: ESC}
    - {answer: BEHIND THE SCENES, clue: "Out of public view", mark: ESC}
    - {answer: OBEDIENCE SCHOOL, clue: "Where a boxer learns to heel", mark: ESC}

- id: hidden-i-knew-youd-say-that
  title: "I Knew You'd Say That"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: SIXTH SENSE, clue: "Psychic gift hidden in {entries}"}
  entries:
    - {answer: FREE SPIRIT, clue: "Nonconformist", mark: ESP}
    - {answer: SALES PITCH, clue: "Spiel", mark: ESP}
    - {answer: HIT THE SPOT, clue: "Satisfy a craving", mark: ESP}
    - {answer: KEYNOTE SPEAKER, clue: "Convention headliner", mark: ESP}
    - {answer: YES PLEASE, clue: "Eager reply to an offer", mark: ESP}
    - {answer: SAFE SPACE, clue: "Judgment-free zone", mark: ESP}
    - {answer: OFFICE SPACE, clue: "1999 comedy with a red stapler", mark: ESP}
    - {answer: JAMES PATTERSON, clue: "Creator of Alex Cross", mark: ESP}

- id: hidden-are-we-there-yet
  title: "Are We There Yet?"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: ARRIVAL TIME, clue: "Pilot's announcement, estimated briefly in {entries}"}
  entries:
    - {answer: DOUBLE TAKE, clue: "Surprised second look", mark: ETA}
    - {answer: GET A MOVE ON, clue: "\"Hurry up!\"", mark: ETA}
    - {answer: QUIET AS A MOUSE, clue: "Making no sound", mark: ETA}
    - {answer: SECRET ADMIRER, clue: "Sender of unsigned roses", mark: ETA}
    - {answer: TURN THE TABLES, clue: "Gain the upper hand", mark: ETA}
    - {answer: GAME SET AND MATCH, clue: "Umpire's closing words at Wimbledon", mark: ETA}
    - {answer: COFFEE TABLE BOOK, clue: "Big volume meant for browsing", mark: ETA}
    - {answer: CAN WE TALK, clue: "Joan Rivers catchphrase", mark: ETA}

- id: hidden-and-so-on
  title: "And So On"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: AND SO FORTH, clue: "Phrase abbreviated inside {entries}"}
  entries:
    - {answer: SHEET CAKE, clue: "Office party dessert", mark: ETC}
    - {answer: STREET CRED, clue: "Respect in the neighborhood", mark: ETC}
    - {answer: SECRET CODE, clue: "Cipher", mark: ETC}
    - {answer: GET CRACKING, clue: "Start in earnest", mark: ETC}
    - {answer: POCKET CHANGE, clue: "Loose coins", mark: ETC}
    - {answer: SWEET CAROLINE, clue: "Neil Diamond sing-along", mark: ETC}
    - {answer: DIET COKE, clue: "Silver-canned soda", mark: ETC}
    - {answer: MARKET CRASH, clue: "Wall Street plunge", mark: ETC}

- id: hidden-counting-sheep
  title: "Counting Sheep"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: LOST SHEEP, clue: "Bo Peep's worry, and what can be found in {entries}"}
  entries:
    - {answer: IN THE WEEDS, clue: "Swamped, in restaurant slang", mark: EWE}
    - {answer: NEW ENGLAND, clue: "Maine's region", mark: EWE}
    - {answer: YOURE WELCOME, clue: "Reply to \"Thanks\"", mark: EWE}
    - {answer: EXTRA MILE, clue: "What an overachiever goes", mark: RAM}
    - {answer: SHARE THE WEALTH, clue: "Spread one's good fortune", mark: EWE}
    - {answer: UNDER THE WEATHER, clue: "Feeling ill", mark: EWE}
    - {answer: ULTRA MODERN, clue: "Cutting-edge", mark: RAM}

- id: hidden-stay-cool
  title: "Stay Cool"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: FAN CLUB, clue: "Admirers' group that {entries} could all join"}
  entries:
    - {answer: OFF AND ON, clue: "Intermittently", mark: FAN}
    - {answer: END OF AN ERA, clue: "Momentous close", mark: FAN}
    - {answer: SURF AND TURF, clue: "Lobster-and-steak dinner", mark: FAN}
    - {answer: HALF AND HALF, clue: "Coffee lightener", mark: FAN}
    - {answer: HUFF AND PUFF, clue: "Threaten a pig's house", mark: FAN}
    - {answer: ME MYSELF AND I, clue: "Egotist's trio", mark: FAN}
    - {answer: STUFF AND NONSENSE, clue: "Poppycock", mark: FAN}
    - {answer: BEEF AND BROCCOLI, clue: "Chinese takeout staple", mark: FAN}
    - {answer: IF AND WHEN, clue: "\"Should it ever happen\"", mark: FAN}
    - {answer: IF ANYTHING, clue: "\"On the contrary, perhaps\"", mark: FAN}

- id: hidden-stronghold
  title: "Stronghold"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: HOLD THE FORT, clue: "Mind the shop, as {entries} do"}
  entries:
    - {answer: TABLE FOR TWO, clue: "Date night request", mark: FORT}
    - {answer: FOOD FOR THOUGHT, clue: "Something to ponder", mark: FORT}
    - {answer: ONE FOR THE BOOKS, clue: "Remarkable event", mark: FORT}
    - {answer: HOPE FOR THE BEST, clue: "Stay optimistic", mark: FORT}
    - {answer: PAR FOR THE COURSE, clue: "Typical", mark: FORT}
    - {answer: DOWN FOR THE COUNT, clue: "Knocked out", mark: FORT}
    - {answer: GO FOR THE GOLD, clue: "Aim to win it all", mark: FORT}
    - {answer: ASK FOR TROUBLE, clue: "Court danger", mark: FORT}
    - {answer: PLAY FOR TIME, clue: "Stall", mark: FORT}

- id: hidden-watch-your-step
  title: "Watch Your Step"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: MIND THE GAP, clue: "London Underground warning, and a hint to {entries}"}
  entries:
    - {answer: BIG APPLE, clue: "New York City", mark: GAP}
    - {answer: YOGA PANTS, clue: "Stretchy studio wear", mark: GAP}
    - {answer: DATING APP, clue: "Tinder or Bumble", mark: GAP}
    - {answer: CONGA PLAYER, clue: "Latin band drummer", mark: GAP}
    - {answer: LASTING APPEAL, clue: "Staying power", mark: GAP}
    - {answer: FALLING APART, clue: "Going to pieces", mark: GAP}
    - {answer: COOKING APPLE, clue: "Granny Smith, often", mark: GAP}
    - {answer: BANKING APP, clue: "Way to deposit a check by phone", mark: GAP}

- id: hidden-making-the-grade
  title: "Making the Grade"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: GRADE POINT, clue: "Unit of the academic average abbreviated in {entries}"}
  entries:
    - {answer: DOG PADDLE, clue: "Beginner's stroke", mark: GPA}
    - {answer: FRYING PAN, clue: "It's no better than the fire", mark: GPA}
    - {answer: HEATING PAD, clue: "Sore back soother", mark: GPA}
    - {answer: BOARDING PASS, clue: "Gate document", mark: GPA}
    - {answer: GROWING PAINS, clue: "Start-up's early troubles", mark: GPA}
    - {answer: WALKING PAPERS, clue: "Pink slip", mark: GPA}
    - {answer: HOLDING PATTERN, clue: "Circles over an airport", mark: GPA}
    - {answer: SPARRING PARTNER, clue: "Practice opponent", mark: GPA}
    - {answer: WEDDING PARTY, clue: "Bridesmaids and groomsmen", mark: GPA}

- id: hidden-deli-counter
  title: "Deli Counter"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: HAM SANDWICH, clue: "Lunchbox staple, or what each of {entries} is"}
  entries:
    - {answer: AHA MOMENT, clue: "Flash of insight", mark: HAM}
    - {answer: ALPHA MALE, clue: "Leader of the pack", mark: HAM}
    - {answer: NORTH AMERICA, clue: "Canada's continent", mark: HAM}
    - {answer: FIFTH AMENDMENT, clue: "It's pleaded on the stand", mark: HAM}
    - {answer: CATCH A MOVIE, clue: "Go to the multiplex", mark: HAM}

- id: hidden-helping-out
  title: "Helping Out"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: HIDDEN HAND, clue: "Unseen influence, and a feature of {entries}"}
  entries:
    - {answer: HIGH AND DRY, clue: "Stranded", mark: HAND}
    - {answer: TOUCH AND GO, clue: "Precarious", mark: HAND}
    - {answer: FISH AND CHIPS, clue: "Pub order with malt vinegar", mark: HAND}
    - {answer: TOOTH AND NAIL, clue: "Fierce way to fight", mark: HAND}
    - {answer: FLESH AND BLOOD, clue: "Kin", mark: HAND}
    - {answer: ROUGH AND READY, clue: "Crude but effective", mark: HAND}
    - {answer: SCRATCH AND SNIFF, clue: "Like some scented stickers", mark: HAND}
    - {answer: SEARCH AND RESCUE, clue: "Coast Guard mission", mark: HAND}

- id: hidden-sew-what
  title: "Sew What?"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: INSIDE EDGE, clue: "Part of a skate blade, and a hint to the border sewn into {entries}"}
  entries:
    - {answer: ON THE MONEY, clue: "Exactly right", mark: HEM}
    - {answer: HOLD THE MAYO, clue: "Deli request", mark: HEM}
    - {answer: OVER THE MOON, clue: "Thrilled", mark: HEM}
    - {answer: FACE THE MUSIC, clue: "Accept the consequences", mark: HEM}
    - {answer: YOU DO THE MATH, clue: "\"It's not hard to figure out\"", mark: HEM}
    - {answer: ALL OVER THE MAP, clue: "Scattered", mark: HEM}
    - {answer: BRITISH EMPIRE, clue: "Realm on which the sun never set", mark: HEM}

- id: hidden-cooped-up
  title: "Cooped Up"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: CHICKEN COOP, clue: "Farm enclosure, or what each of {entries} is"}
  entries:
    - {answer: ON THE NOSE, clue: "Exactly", mark: HEN}
    - {answer: HIGH ENERGY, clue: "Full of pep", mark: HEN}
    - {answer: SEARCH ENGINE, clue: "Google or Bing", mark: HEN}
    - {answer: GREEN WITH ENVY, clue: "Very jealous", mark: HEN}
    - {answer: THE NUTCRACKER, clue: "Holiday ballet", mark: HEN}
    - {answer: IN THE NICK OF TIME, clue: "Not a moment too soon", mark: HEN}
    - {answer: IN THE NEWS, clue: "Making headlines", mark: HEN}
    - {answer: TOUGH ENOUGH, clue: "Able to take it", mark: HEN}

- id: hidden-kitchen-garden
  title: "Kitchen Garden"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: HERB STUFFING, clue: "Savory turkey filler, and a feature of {entries}"}
  entries:
    - {answer: FEATHER BOA, clue: "Showgirl's wrap", mark: HERB}
    - {answer: WEATHER BALLOON, clue: "Many a reported U.F.O.", mark: HERB}
    - {answer: MOTHER BEAR, clue: "Fierce protector of cubs", mark: HERB}
    - {answer: FATHER BROWN, clue: "Chesterton's sleuthing priest", mark: HERB}
    - {answer: HIGHER BEING, clue: "Deity", mark: HERB}
    - {answer: BUTCHER BLOCK, clue: "Sturdy countertop", mark: HERB}
    - {answer: LEATHER BOUND, clue: "Like a deluxe edition", mark: HERB}
    - {answer: FEATHER BED, clue: "Downy place to sleep", mark: HERB}

- id: hidden-to-the-rescue
  title: "To the Rescue"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: HERO SANDWICH, clue: "Long deli order, or what each of {entries} is"}
  entries:
    - {answer: HIT THE ROAD, clue: "Get going", mark: HERO}
    - {answer: ON THE ROCKS, clue: "Over ice", mark: HERO}
    - {answer: RAISE THE ROOF, clue: "Party loudly", mark: HERO}
    - {answer: KNOW THE ROPES, clue: "Have experience", mark: HERO}
    - {answer: RULE THE ROOST, clue: "Be in charge", mark: HERO}
    - {answer: MOTHER OF PEARL, clue: "Iridescent inlay", mark: HERO}
    - {answer: SMELL THE ROSES, clue: "Slow down and enjoy life", mark: HERO}
    - {answer: EITHER OR, clue: "Like a two-way choice", mark: HERO}

- id: hidden-beware
  title: "Beware!"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: MIDDLE OF MARCH, clue: "When Caesar should have stayed home, and a hint to the circles in {entries}"}
  entries:
    - {answer: RIDE SHARE, clue: "Uber trip", mark: IDES}
    - {answer: SIDE SALAD, clue: "Alternative to fries", mark: IDES}
    - {answer: SLIDE SHOW, clue: "Vacation recap, once", mark: IDES}
    - {answer: INSIDE SCOOP, clue: "The real story", mark: IDES}
    - {answer: RINGSIDE SEAT, clue: "Prime spot at a bout", mark: IDES}
    - {answer: WEST SIDE STORY, clue: "Musical with Jets and Sharks", mark: IDES}
    - {answer: WIDE SCREEN, clue: "Letterbox format", mark: IDES}

- id: hidden-incorporated
  title: "Incorporated"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: COMPANY SECRET, clue: "Proprietary information, and a hint to the business abbreviation hidden in {entries}"}
  entries:
    - {answer: RAIN CHECK, clue: "Promise of another time", mark: INC}
    - {answer: JUST IN CASE, clue: "As a precaution", mark: INC}
    - {answer: MAIN COURSE, clue: "Entree", mark: INC}
    - {answer: TWIN CITIES, clue: "Minneapolis and St. Paul", mark: INC}
    - {answer: CURTAIN CALL, clue: "Return for more applause", mark: INC}
    - {answer: TONGUE IN CHEEK, clue: "Not serious", mark: INC}
    - {answer: MOUNTAIN CLIMBER, clue: "One with peak experiences?", mark: INC}

- id: hidden-need-to-know
  title: "Need to Know"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: INSIDER TIP, clue: "Hint from someone in the know, and a feature of {entries}"}
  entries:
    - {answer: BRAIN FOOD, clue: "Fish or walnuts, it's said", mark: INFO}
    - {answer: JOIN FORCES, clue: "Team up", mark: INFO}
    - {answer: RAIN FOREST, clue: "Amazon habitat", mark: INFO}
    - {answer: STAND IN FOR, clue: "Replace temporarily", mark: INFO}
    - {answer: TIN FOIL HAT, clue: "Conspiracy theorist's headgear", mark: INFO}
    - {answer: MAIN FOCUS, clue: "Top priority", mark: INFO}

- id: hidden-its-all-relative
  title: "It's All Relative"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: IN THE FAMILY, clue: "Where some traits run, and a hint to the relatives in {entries}"}
  entries:
    - {answer: WALK IN THE PARK, clue: "Easy task", mark: KIN}
    - {answer: WORK IN PROGRESS, clue: "Unfinished project", mark: KIN}
    - {answer: BACK IN BUSINESS, clue: "Up and running again", mark: KIN}
    - {answer: WEAK IN THE KNEES, clue: "Swooning", mark: KIN}
    - {answer: FORK IN THE ROAD, clue: "Decision point", mark: KIN}
    - {answer: BLACK INK, clue: "Sign of profit", mark: KIN}
    - {answer: CHECK IN DESK, clue: "First stop at a hotel", mark: KIN}
    - {answer: KICK IN THE PANTS, clue: "Motivating jolt", mark: KIN}
    - {answer: STOCK INDEX, clue: "The Dow, e.g.", mark: KIN}
    - {answer: SNEAK INTO, clue: "Enter unnoticed", mark: KIN}
    - {answer: LINK IN BIO, clue: "Instagram plug", mark: KIN}
    - {answer: TALK INTO, clue: "Persuade", mark: KIN}

- id: hidden-mad-science
  title: "Mad Science"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: SECRET LAB, clue: "Mad scientist's lair, and a feature of {entries}"}
  entries:
    - {answer: ALL ABOARD, clue: "Conductor's cry", mark: LAB}
    - {answer: GRANOLA BAR, clue: "Hiker's snack", mark: LAB}
    - {answer: STEAL A BASE, clue: "Swipe second, say", mark: LAB}
    - {answer: VANILLA BEAN, clue: "Ice cream flavor with specks", mark: LAB}
    - {answer: ALL ABOUT EVE, clue: "1950 Bette Davis classic", mark: LAB}
    - {answer: CALL A BLUFF, clue: "Make a poker player show weak cards", mark: LAB}

- id: hidden-terra-firma
  title: "Terra Firma"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: MIDDLE GROUND, clue: "Compromise position, and a feature of {entries}"}
  entries:
    - {answer: OIL AND WATER, clue: "Classic bad mix", mark: LAND}
    - {answer: WHEEL AND DEAL, clue: "Negotiate shrewdly", mark: LAND}
    - {answer: JEKYLL AND HYDE, clue: "Having two opposite personalities", mark: LAND}
    - {answer: TRIAL AND ERROR, clue: "Learning by experiment", mark: LAND}
    - {answer: LAUREL AND HARDY, clue: "Stan and Ollie", mark: LAND}
    - {answer: HANSEL AND GRETEL, clue: "Breadcrumb droppers", mark: LAND}
    - {answer: BALL AND CHAIN, clue: "Old prisoner's restraint", mark: LAND}
    - {answer: NULL AND VOID, clue: "Without legal force", mark: LAND}
    - {answer: ALL AND SUNDRY, clue: "Everyone", mark: LAND}

- id: hidden-stretch-out
  title: "Stretch Out"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: LEGROOM, clue: "Airline seat concern, and what {entries} provide"}
  entries:
    - {answer: JUNGLE GYM, clue: "Playground climber", mark: LEG}
    - {answer: BUBBLE GUM, clue: "Bazooka product", mark: LEG}
    - {answer: WHOLE GRAIN, clue: "Like healthful bread", mark: LEG}
    - {answer: LITTLE GREEN MEN, clue: "Martians of pulp fiction", mark: LEG}
    - {answer: VEGETABLE GARDEN, clue: "Place to grow peas and carrots", mark: LEG}
    - {answer: STAPLE GUNS, clue: "Upholsterers' tools", mark: LEG}

- id: hidden-aloha
  title: "Aloha!"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: ALOHA SPIRIT, clue: "Hawaiian warmth, symbolized by the garland strung through {entries}"}
  entries:
    - {answer: HOLE IN ONE, clue: "Golfer's ace", mark: LEI}
    - {answer: WAFFLE IRON, clue: "Breakfast appliance", mark: LEI}
    - {answer: LITTLE ITALY, clue: "Neighborhood with trattorias", mark: LEI}
    - {answer: INVISIBLE INK, clue: "Spy's writing fluid", mark: LEI}
    - {answer: PILE IT ON, clue: "Overdo the criticism", mark: LEI}
    - {answer: SETTLE IN, clue: "Get comfortable", mark: LEI}
    - {answer: PEOPLE IN GLASS HOUSES, clue: "Ones who shouldn't throw stones", mark: LEI}
    - {answer: NEEDLE IN A HAYSTACK, clue: "Nearly impossible find", mark: LEI}

- id: hidden-king-of-the-jungle
  title: "King of the Jungle"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: LIONHEARTED, clue: "Brave, or like {entries}"}
  entries:
    - {answer: BUNDLE OF JOY, clue: "New baby", mark: LEO}
    - {answer: RULE OF THUMB, clue: "Rough guide", mark: LEO}
    - {answer: GRAND OLE OPRY, clue: "Nashville institution", mark: LEO}
    - {answer: APPLE OF MY EYE, clue: "Cherished one", mark: LEO}
    - {answer: BATTLE OF WITS, clue: "Mental duel", mark: LEO}
    - {answer: BELLE OF THE BALL, clue: "Cinderella, for a night", mark: LEO}
    - {answer: DOUBLE OR NOTHING, clue: "Gambler's rematch offer", mark: LEO}
    - {answer: MIDDLE OF NOWHERE, clue: "The sticks", mark: LEO}

- id: hidden-heart-of-the-matter
  title: "Heart of the Matter"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: LOVE LETTERS, clue: "Romantic mail, or what the circles hold in {entries}"}
  entries:
    - {answer: ALL OVER TOWN, clue: "Everywhere locally", mark: LOVE}
    - {answer: ROLL OVER, clue: "Dog's trick", mark: LOVE}
    - {answer: KEEL OVER, clue: "Faint", mark: LOVE}
    - {answer: PULL OVER, clue: "Trooper's order", mark: LOVE}
    - {answer: SPILL OVER, clue: "Exceed the brim", mark: LOVE}
    - {answer: FALL OVERBOARD, clue: "Need a life preserver", mark: LOVE}
    - {answer: ALL OVER AGAIN, clue: "Once more from the start", mark: LOVE}
    - {answer: ROLL OVER BEETHOVEN, clue: "Chuck Berry classic", mark: LOVE}
    - {answer: ALL OVER THE MAP, clue: "Wildly inconsistent", mark: LOVE}
    - {answer: TOTAL OVERHAUL, clue: "Top-to-bottom redo", mark: LOVE}

- id: hidden-our-guy-on-the-inside
  title: "Our Guy on the Inside"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: INSIDE MAN, clue: "Heist crew's mole, and a feature of {entries}"}
  entries:
    - {answer: WARM AND FUZZY, clue: "Sentimental", mark: MAN}
    - {answer: DOOM AND GLOOM, clue: "Pessimism", mark: MAN}
    - {answer: ROOM AND BOARD, clue: "Dorm costs", mark: MAN}
    - {answer: CREAM AND SUGAR, clue: "Coffee additions", mark: MAN}
    - {answer: RHYTHM AND BLUES, clue: "Motown genre", mark: MAN}
    - {answer: HAM AND EGGS, clue: "Diner breakfast", mark: MAN}
    - {answer: FARM ANIMAL, clue: "Cow or pig", mark: MAN}
    - {answer: MOM AND POP, clue: "Like a small family store", mark: MAN}

- id: hidden-go-betweens
  title: "Go-Betweens"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: MIDDLEMEN, clue: "Brokers, and a feature of {entries}"}
  entries:
    - {answer: GAME NIGHT, clue: "Evening for Scrabble and snacks", mark: MEN}
    - {answer: DIME NOVEL, clue: "Old pulp paperback", mark: MEN}
    - {answer: PRIME NUMBER, clue: "Two, three or five", mark: MEN}
    - {answer: STEAM ENGINE, clue: "Machine that James Watt improved", mark: MEN}
    - {answer: LONG TIME NO SEE, clue: "\"It's been ages!\"", mark: MEN}
    - {answer: HOME NETWORK, clue: "Household Wi-Fi setup", mark: MEN}

- id: hidden-screen-play
  title: "Screen Play"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: SPLIT SCREEN, clue: "Two-player video game display, and a feature of {entries}"}
  entries:
    - {answer: GAME SHOW HOST, clue: "Alex Trebek, notably", mark: MESH}
    - {answer: TIME SHARE, clue: "Vacation condo arrangement", mark: MESH}
    - {answer: CRIME SHOW, clue: "\"CSI,\" for one", mark: MESH}
    - {answer: HOME SHOPPING, clue: "QVC's business", mark: MESH}
    - {answer: TIME SHEET, clue: "Record of hours worked", mark: MESH}
    - {answer: JAMES HERRIOT, clue: "Yorkshire vet turned author", mark: MESH}
    - {answer: COSTUME SHOP, clue: "Busy store in October", mark: MESH}

- id: hidden-forty-winks
  title: "Forty Winks"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: SLEEP IN, clue: "Skip the alarm, and a hint to {entries}"}
  entries:
    - {answer: IN A PICKLE, clue: "Facing trouble", mark: NAP}
    - {answer: BANANA PEEL, clue: "Slapstick hazard", mark: NAP}
    - {answer: BON APPETIT, clue: "\"Enjoy your meal!\"", mark: NAP}
    - {answer: TWO PEAS IN A POD, clue: "Look-alike pair", mark: NAP}
    - {answer: GREEN APPLE, clue: "Granny Smith, e.g.", mark: NAP}
    - {answer: ON APPROVAL, clue: "With the option to return", mark: NAP}

- id: hidden-full-court-press
  title: "Full-Court Press"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: HOOP DREAMS, clue: "1994 documentary about aspiring to the league hidden in {entries}"}
  entries:
    - {answer: COTTON BALL, clue: "Makeup remover", mark: NBA}
    - {answer: ONION BAGEL, clue: "Pungent deli order", mark: NBA}
    - {answer: PROTEIN BAR, clue: "Gym bag snack", mark: NBA}
    - {answer: ONE MAN BAND, clue: "Busker with cymbals on his knees", mark: NBA}
    - {answer: CANADIAN BACON, clue: "Eggs Benedict layer", mark: NBA}
    - {answer: SUSAN B ANTHONY, clue: "Suffragist on a dollar coin", mark: NBA}
    - {answer: BARGAIN BASEMENT, clue: "Dirt-cheap", mark: NBA}
    - {answer: GREEN BAY PACKERS, clue: "Lambeau Field team", mark: NBA}

- id: hidden-catch-of-the-day
  title: "Catch of the Day"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: SAFETY NET, clue: "Acrobat's backup, whose last word is stretched across {entries}"}
  entries:
    - {answer: PHONE TAG, clue: "Exchange of missed calls", mark: NET}
    - {answer: NINE TO FIVE, clue: "Standard workday", mark: NET}
    - {answer: BONE TO PICK, clue: "Grievance", mark: NET}
    - {answer: WINE TASTING, clue: "Napa Valley event", mark: NET}
    - {answer: FORTUNE TELLER, clue: "Crystal ball gazer", mark: NET}
    - {answer: NONE THE WISER, clue: "Still in the dark", mark: NET}
    - {answer: PINE TREE, clue: "Maine symbol", mark: NET}
    - {answer: PLANE TICKET, clue: "Flier's purchase", mark: NET}

- id: hidden-gridiron-gang
  title: "Gridiron Gang"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: PRO FOOTBALL, clue: "Sport of the league hidden in {entries}"}
  entries:
    - {answer: COIN FLIP, clue: "Heads-or-tails decider", mark: NFL}
    - {answer: OPEN FLAME, clue: "Campfire hazard", mark: NFL}
    - {answer: CORN FLAKES, clue: "Kellogg's classic", mark: NFL}
    - {answer: IAN FLEMING, clue: "James Bond's creator", mark: NFL}
    - {answer: OCEAN FLOOR, clue: "Shipwreck's resting place", mark: NFL}
    - {answer: AMERICAN FLAG, clue: "Old Glory", mark: NFL}
    - {answer: MAIN FLOOR, clue: "Lobby level", mark: NFL}

- id: hidden-mine-all-mine
  title: "Mine, All Mine"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: ORE DEPOSITS, clue: "Prospectors' finds, as in {entries}"}
  entries:
    - {answer: NO REGRETS, clue: "\"I'd do it all again\"", mark: ORE}
    - {answer: PUT TO REST, clue: "Settle for good", mark: ORE}
    - {answer: FOR EXAMPLE, clue: "\"Such as...\"", mark: ORE}
    - {answer: POINT OF NO RETURN, clue: "Rubicon", mark: ORE}
    - {answer: DEMO REEL, clue: "Actor's sample", mark: ORE}
    - {answer: RADIO RECEIVER, clue: "Signal catcher with a dial", mark: ORE}
    - {answer: AUTO REPAIR, clue: "Garage work", mark: ORE}
    - {answer: PIANO RECITAL, clue: "Young keyboardist's big night", mark: ORE}
    - {answer: VIDEO RECORDER, clue: "TiVo, for one", mark: ORE}

- id: hidden-stovetop
  title: "Stovetop"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: FLASH IN THE PAN, clue: "Brief success, whose last word shows up in {entries}"}
  entries:
    - {answer: CAP AND GOWN, clue: "Graduation outfit", mark: PAN}
    - {answer: DROP ANCHOR, clue: "Moor a ship", mark: PAN}
    - {answer: NIP AND TUCK, clue: "Very close, as a race", mark: PAN}
    - {answer: UP AND COMING, clue: "Promising", mark: PAN}
    - {answer: SOUP AND SALAD, clue: "Light lunch combo", mark: PAN}
    - {answer: SHRIMP AND GRITS, clue: "Lowcountry dish", mark: PAN}
    - {answer: STOP AND GO, clue: "Like rush-hour traffic", mark: PAN}
    - {answer: HOP SKIP AND A JUMP, clue: "Short distance", mark: PAN}
    - {answer: KEEP AN EYE ON, clue: "Watch", mark: PAN}

- id: hidden-strike-zone
  title: "Strike Zone"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: PINCUSHION, clue: "Sewing basket item, or what each of {entries} is"}
  entries:
    - {answer: UP IN SMOKE, clue: "Gone to waste", mark: PIN}
    - {answer: KEEP IN MIND, clue: "Remember", mark: PIN}
    - {answer: NIP IN THE BUD, clue: "Stop early", mark: PIN}
    - {answer: SHIP IN A BOTTLE, clue: "Hobbyist's tricky model", mark: PIN}
    - {answer: DEEP IN THOUGHT, clue: "Pondering", mark: PIN}
    - {answer: DROP IN THE BUCKET, clue: "Tiny amount", mark: PIN}
    - {answer: STEP INSIDE, clue: "\"Come on through the door\"", mark: PIN}
    - {answer: GROUP INSURANCE, clue: "Employer's health plan", mark: PIN}

- id: hidden-cherry-picking
  title: "Cherry Picking"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: STONE FRUIT, clue: "Peach or plum, which, like each of {entries}, has something hard inside"}
  entries:
    - {answer: KEEP IT DOWN, clue: "\"Shh!\"", mark: PIT}
    - {answer: WRAP IT UP, clue: "Finish", mark: PIT}
    - {answer: STEP IT UP, clue: "Try harder", mark: PIT}
    - {answer: SLEEP IT OFF, clue: "Recover in bed", mark: PIT}
    - {answer: DROP IT OFF, clue: "Leave the package", mark: PIT}
    - {answer: TO TOP IT ALL OFF, clue: "\"And as if that weren't enough...\"", mark: PIT}
    - {answer: KEEP IT REAL, clue: "Stay true to oneself", mark: PIT}
    - {answer: WHOOP IT UP, clue: "Celebrate noisily", mark: PIT}

- id: hidden-in-the-red
  title: "In the Red"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: SEEING RED, clue: "Furious, or what you're doing when you look into {entries}"}
  entries:
    - {answer: FIRE DRILL, clue: "School safety exercise", mark: RED}
    - {answer: NOTRE DAME, clue: "Paris cathedral", mark: RED}
    - {answer: SNARE DRUM, clue: "Marching band instrument", mark: RED}
    - {answer: SQUARE DANCE, clue: "Do-si-do event", mark: RED}
    - {answer: HIGHER EDUCATION, clue: "College and beyond", mark: RED}
    - {answer: PICTURE DAY, clue: "When students smile for the yearbook", mark: RED}
    - {answer: NATURE DOCUMENTARY, clue: "David Attenborough specialty", mark: RED}

- id: hidden-marbled-loaf
  title: "Marbled Loaf"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: BREADBASKET, clue: "Dinner table holder of rolls, or what each of {entries} is"}
  entries:
    - {answer: BANNER YEAR, clue: "Very good twelve months", mark: RYE}
    - {answer: NECESSARY EVIL, clue: "Unwelcome must", mark: RYE}
    - {answer: MILITARY EXERCISE, clue: "War game", mark: RYE}
    - {answer: SECONDARY EDUCATION, clue: "High school", mark: RYE}
    - {answer: STARRY EYED, clue: "Naively hopeful", mark: RYE}
    - {answer: PRIMARY ELECTION, clue: "Nominee-picking vote", mark: RYE}
    - {answer: CALENDAR YEAR, clue: "January through December", mark: RYE}
    - {answer: BLEARY EYED, clue: "Short on sleep, visibly", mark: RYE}
    - {answer: LUNAR YEAR, clue: "Twelve cycles of the moon", mark: RYE}
    - {answer: JUNIOR YEAR, clue: "Common time to study abroad", mark: RYE}
    - {answer: EVERY EFFORT, clue: "What a determined person makes", mark: RYE}
    - {answer: SENIOR YEAR, clue: "Time for prom and graduation", mark: RYE}

- id: hidden-day-at-the-beach
  title: "Day at the Beach"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: SANDBOXES, clue: "Playground pits, or what {entries} are"}
  entries:
    - {answer: INS AND OUTS, clue: "Fine details", mark: SAND}
    - {answer: PROS AND CONS, clue: "Two columns on a decision list", mark: SAND}
    - {answer: TOSS AND TURN, clue: "Sleep badly", mark: SAND}
    - {answer: GUYS AND DOLLS, clue: "Musical with Nathan Detroit", mark: SAND}
    - {answer: NUTS AND BOLTS, clue: "Basics", mark: SAND}
    - {answer: CHIPS AND SALSA, clue: "Cantina freebie", mark: SAND}
    - {answer: PINS AND NEEDLES, clue: "Tingly feeling", mark: SAND}
    - {answer: HUGS AND KISSES, clue: "XOXO", mark: SAND}
    - {answer: THIS AND THAT, clue: "Various things", mark: SAND}

- id: hidden-hidden-depths
  title: "Hidden Depths"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: INLAND SEA, clue: "The Caspian, for one, and a feature of {entries}"}
  entries:
    - {answer: FALSE ALARM, clue: "Needless scare", mark: SEA}
    - {answer: CAUSE A STIR, clue: "Make waves", mark: SEA}
    - {answer: HORSE AROUND, clue: "Roughhouse", mark: SEA}
    - {answer: RISE AND SHINE, clue: "\"Wake up!\"", mark: SEA}
    - {answer: JAMES EARL JONES, clue: "Voice of Darth Vader", mark: SEA}
    - {answer: EXPENSE ACCOUNT, clue: "Business traveler's perk", mark: SEA}
    - {answer: RAISE AN EYEBROW, clue: "Look skeptical", mark: SEA}
    - {answer: CLOSE AT HAND, clue: "Nearby", mark: SEA}

- id: hidden-just-a-moment
  title: "Just a Moment"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: SPLIT SECOND, clue: "Instant, and a hint to what spans the words of {entries}"}
  entries:
    - {answer: CLOSE CALL, clue: "Narrow escape", mark: SEC}
    - {answer: CASE CLOSED, clue: "\"That settles it\"", mark: SEC}
    - {answer: SIAMESE CAT, clue: "Blue-eyed pet", mark: SEC}
    - {answer: LOOSE CANNON, clue: "Unpredictable sort", mark: SEC}
    - {answer: CRUISE CONTROL, clue: "Highway driving aid", mark: SEC}
    - {answer: WILD GOOSE CHASE, clue: "Fruitless search", mark: SEC}
    - {answer: CHINESE CHECKERS, clue: "Marble game on a star", mark: SEC}
    - {answer: HOUSE COMMITTEE, clue: "Ways and Means, e.g.", mark: SEC}

- id: hidden-tennis-anyone
  title: "Some Assembly Required"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: BROKEN SET, clue: "Collection missing a piece, and a feature of {entries}"}
  entries:
    - {answer: LOOSE TOOTH, clue: "First grader's wiggler", mark: SET}
    - {answer: RAISE THE BAR, clue: "Heighten standards", mark: SET}
    - {answer: CLOSE TO HOME, clue: "Uncomfortably personal", mark: SET}
    - {answer: ONE HORSE TOWN, clue: "Sleepy burg", mark: SET}
    - {answer: LOSE TOUCH, clue: "Drift apart", mark: SET}
    - {answer: HOUSE TRAINED, clue: "Like a well-behaved puppy", mark: SET}
    - {answer: LOSE TRACK OF TIME, clue: "Forget to watch the clock", mark: SET}
    - {answer: CHEESE TRAY, clue: "Party platter", mark: SET}

- id: hidden-confession-time
  title: "Confession Time"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: ORIGINAL SIN, clue: "Eden lapse, whose second word is committed in {entries}"}
  entries:
    - {answer: YES INDEED, clue: "\"Absolutely!\"", mark: SIN}
    - {answer: HOLES IN ONE, clue: "Aces on the links", mark: SIN}
    - {answer: PIGS IN A BLANKET, clue: "Cocktail franks in dough", mark: SIN}
    - {answer: IRONS IN THE FIRE, clue: "Ongoing projects", mark: SIN}
    - {answer: CASTLES IN THE AIR, clue: "Daydreams", mark: SIN}
    - {answer: BRASS INSTRUMENT, clue: "Tuba or trumpet", mark: SIN}
    - {answer: GAS IN THE TANK, clue: "Remaining energy", mark: SIN}
    - {answer: EASES INTO, clue: "Starts gradually", mark: SIN}
    - {answer: BROTHERS IN ARMS, clue: "Fellow soldiers", mark: SIN}
    - {answer: CHECKS IN, clue: "Arrives at a hotel", mark: SIN}
    - {answer: PUSS IN BOOTS, clue: "Swashbuckling cat", mark: SIN}
    - {answer: BABES IN ARMS, clue: "Infants", mark: SIN}

- id: hidden-day-of-pampering
  title: "Day of Pampering"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: HEALTH RETREAT, clue: "Wellness getaway, like the one tucked into {entries}"}
  entries:
    - {answer: PRESS PASS, clue: "Reporter's badge", mark: SPA}
    - {answer: CROSS PATHS, clue: "Meet by chance", mark: SPA}
    - {answer: SPORTS PAGE, clue: "Where to find box scores", mark: SPA}
    - {answer: SNAILS PACE, clue: "Very slow speed", mark: SPA}
    - {answer: LITMUS PAPER, clue: "Acid test strip", mark: SPA}
    - {answer: CATS PAJAMAS, clue: "Bee's knees", mark: SPA}
    - {answer: FOOLS PARADISE, clue: "State of false happiness", mark: SPA}
    - {answer: CHRISTMAS PARTY, clue: "December office bash", mark: SPA}

- id: hidden-check-please
  title: "Check, Please"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: PICK UP THE TAB, clue: "Pay for everyone, as {entries} do"}
  entries:
    - {answer: JUST A BIT, clue: "Slightly", mark: TAB}
    - {answer: PITA BREAD, clue: "Gyro wrapper", mark: TAB}
    - {answer: SET ABLAZE, clue: "Ignite", mark: TAB}
    - {answer: ANITA BAKER, clue: "\"Sweet Love\" singer", mark: TAB}
    - {answer: ATLANTA BRAVES, clue: "Georgia's baseball team", mark: TAB}
    - {answer: FORGET ABOUT IT, clue: "\"No chance!\"", mark: TAB}
    - {answer: PASTA BOWL, clue: "Dish for penne", mark: TAB}
    - {answer: SANTA BARBARA, clue: "California's \"American Riviera\"", mark: TAB}

- id: hidden-youre-it
  title: "You're It!"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: TAG ALONG, clue: "Come too, and a hint to the game running through {entries}"}
  entries:
    - {answer: NOT AGAIN, clue: "\"Oh, come on!\"", mark: TAG}
    - {answer: GIVE IT A GO, clue: "Try", mark: TAG}
    - {answer: AT A GLANCE, clue: "With one quick look", mark: TAG}
    - {answer: GRETA GARBO, clue: "Star who wanted to be alone", mark: TAG}
    - {answer: SECRET AGENT, clue: "Spy", mark: TAG}
    - {answer: SET A GOOD EXAMPLE, clue: "Be a role model", mark: TAG}
    - {answer: GET A GRIP, clue: "\"Pull yourself together!\"", mark: TAG}
    - {answer: TALENT AGENCY, clue: "Hollywood firm", mark: TAG}

- id: hidden-sun-worship
  title: "Sun Worship"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: GET A TAN, clue: "Bronze on the beach, as {entries} do"}
  entries:
    - {answer: WAIT AND SEE, clue: "Be patient", mark: TAN}
    - {answer: CAT AND MOUSE, clue: "Game of pursuit", mark: TAN}
    - {answer: HEART AND SOUL, clue: "Beginner's piano duet", mark: TAN}
    - {answer: LOST AND FOUND, clue: "Where stray mittens end up", mark: TAN}
    - {answer: SALT AND PEPPER, clue: "Graying, as hair", mark: TAN}
    - {answer: TWIST AND SHOUT, clue: "Beatles hit in \"Ferris Bueller\"", mark: TAN}
    - {answer: BRIGHT AND EARLY, clue: "At dawn", mark: TAN}
    - {answer: KIT AND CABOODLE, clue: "Whole shebang", mark: TAN}
    - {answer: OUT AND ABOUT, clue: "Running errands, say", mark: TAN}

- id: hidden-steeped-in-tradition
  title: "Steeped in Tradition"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: TEA BAGS, clue: "Lipton packets, or what {entries} are"}
  entries:
    - {answer: REST EASY, clue: "Stop worrying", mark: TEA}
    - {answer: ILL AT EASE, clue: "Uncomfortable", mark: TEA}
    - {answer: RABBIT EARS, clue: "Old TV antenna", mark: TEA}
    - {answer: CUTE AS A BUTTON, clue: "Adorable", mark: TEA}
    - {answer: CLINT EASTWOOD, clue: "\"Dirty Harry\" star", mark: TEA}
    - {answer: KEYNOTE ADDRESS, clue: "Convention's main speech", mark: TEA}
    - {answer: RED WHITE AND BLUE, clue: "Old Glory's colors", mark: TEA}
    - {answer: LATTE ART, clue: "Heart in the foam, e.g.", mark: TEA}
    - {answer: DATE AROUND, clue: "See several people", mark: TEA}

- id: hidden-cupboard-staples
  title: "Cupboard Staples"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: METAL DETECTOR, clue: "Beachcomber's device that would beep at {entries}"}
  entries:
    - {answer: BEST IN SHOW, clue: "Westminster honor", mark: TIN}
    - {answer: JUST IN TIME, clue: "Not a moment late", mark: TIN}
    - {answer: SET IN STONE, clue: "Unchangeable", mark: TIN}
    - {answer: FOOT IN THE DOOR, clue: "First opportunity", mark: TIN}
    - {answer: SHOT IN THE DARK, clue: "Wild guess", mark: TIN}
    - {answer: BREAKFAST IN BED, clue: "Mother's Day treat", mark: TIN}
    - {answer: OUT IN LEFT FIELD, clue: "Way off base", mark: TIN}

- id: hidden-spin-cycle
  title: "Spin Cycle"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: TOP SECRET, clue: "Highly classified, and a hint to the toy hidden in {entries}"}
  entries:
    - {answer: DO NOT OPEN, clue: "Warning on an early gift", mark: TOP}
    - {answer: COME TO PASS, clue: "Happen", mark: TOP}
    - {answer: GO TO PIECES, clue: "Fall apart", mark: TOP}
    - {answer: HARD TO PLEASE, clue: "Picky", mark: TOP}
    - {answer: POTATO PANCAKE, clue: "Latke", mark: TOP}
    - {answer: FALL INTO PLACE, clue: "Start to make sense", mark: TOP}
    - {answer: PUT OUT TO PASTURE, clue: "Retire", mark: TOP}
    - {answer: AUTO PARTS, clue: "NAPA stock", mark: TOP}
    - {answer: LIGHT OPERA, clue: "Gilbert and Sullivan's genre", mark: TOP}

- id: hidden-young-at-heart
  title: "Young at Heart"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: INNER CHILD, clue: "Playful side, and a feature of {entries}"}
  entries:
    - {answer: AMEN TO THAT, clue: "\"I couldn't agree more\"", mark: TOT}
    - {answer: CUT TO THE CHASE, clue: "Skip the preamble", mark: TOT}
    - {answer: DOWN TO THE WIRE, clue: "Undecided until the end", mark: TOT}
    - {answer: WORD TO THE WISE, clue: "Bit of advice", mark: TOT}
    - {answer: JOY TO THE WORLD, clue: "Carol with \"Let heaven and nature sing\"", mark: TOT}
    - {answer: BACK TO THE FUTURE, clue: "Film with a DeLorean", mark: TOT}
    - {answer: PEDAL TO THE METAL, clue: "At full speed", mark: TOT}
    - {answer: LOTTO TICKET, clue: "Long shot at a jackpot", mark: TOT}

- id: hidden-just-a-spoonful
  title: "Just a Spoonful"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: SMALL MEASURE, clue: "Modest amount, like the one abbreviated inside {entries}"}
  entries:
    - {answer: SWEET SPOT, clue: "Best part of the bat", mark: TSP}
    - {answer: HOT SPRINGS, clue: "Arkansas spa city", mark: TSP}
    - {answer: SPORTS PAGE, clue: "Box score locale", mark: TSP}
    - {answer: GUEST SPEAKER, clue: "Visiting lecturer", mark: TSP}
    - {answer: CATS PAW, clue: "Dupe", mark: TSP}
    - {answer: LIGHT SPEED, clue: "Warp one, on \"Star Trek\"", mark: TSP}
    - {answer: TIGHT SPOT, clue: "Predicament", mark: TSP}

- id: hidden-pair-bonding
  title: "Pair Bonding"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: SPLIT IN TWO, clue: "Halved, and a hint to what's divided in {entries}"}
  entries:
    - {answer: LAST WORD, clue: "Final say", mark: TWO}
    - {answer: FORT WORTH, clue: "Dallas neighbor", mark: TWO}
    - {answer: MAKE IT WORK, clue: "Tim Gunn's catchphrase", mark: TWO}
    - {answer: DONT WORRY, clue: "\"Relax\"", mark: TWO}
    - {answer: ONE HIT WONDER, clue: "Band with a single smash", mark: TWO}
    - {answer: LOST WORLD, clue: "Land of dinosaurs, in a Conan Doyle title", mark: TWO}
    - {answer: STUNT WOMAN, clue: "Actress's daring double", mark: TWO}

- id: hidden-special-delivery
  title: "Special Delivery"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: PACKAGE DEAL, clue: "Bundled offer, and a hint to the shipper wrapped up in {entries}"}
  entries:
    - {answer: SOUP SPOON, clue: "Round-bowled utensil", mark: UPS}
    - {answer: POP UP SHOP, clue: "Temporary store", mark: UPS}
    - {answer: PICK UP SPEED, clue: "Accelerate", mark: UPS}
    - {answer: PULL UP STAKES, clue: "Move away", mark: UPS}
    - {answer: GROUP SESSION, clue: "Therapy in a circle", mark: UPS}
    - {answer: BACKUP SINGER, clue: "Pip, to Gladys Knight", mark: UPS}
    - {answer: SIGN UP SHEET, clue: "Volunteers' list", mark: UPS}

- id: hidden-grammar-lesson
  title: "Grammar Lesson"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: ACTION WORD, clue: "Schoolroom term for the part of speech hidden in {entries}"}
  entries:
    - {answer: COVER BAND, clue: "Group playing others' hits", mark: VERB}
    - {answer: OVER BUDGET, clue: "Costing too much", mark: VERB}
    - {answer: NEVER BETTER, clue: "\"Just great!\"", mark: VERB}
    - {answer: SILVER BULLET, clue: "Magic solution", mark: VERB}
    - {answer: DENVER BRONCOS, clue: "Mile High team", mark: VERB}
    - {answer: RIVER BASIN, clue: "Drainage area", mark: VERB}
    - {answer: RIVER BANK, clue: "Otter's sliding spot", mark: VERB}

- id: hidden-abracadabra
  title: "Abracadabra"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: MAGIC WAND, clue: "Wizard's tool, whose second word appears in {entries}"}
  entries:
    - {answer: SWAN DIVE, clue: "Graceful plunge", mark: WAND}
    - {answer: NOW AND THEN, clue: "Occasionally", mark: WAND}
    - {answer: SHOW AND TELL, clue: "Kindergarten activity", mark: WAND}
    - {answer: LAW AND ORDER, clue: "Long-running NBC drama", mark: WAND}
    - {answer: SLOW AND STEADY, clue: "Like the winning tortoise", mark: WAND}
    - {answer: BOW AND ARROW, clue: "Archer's gear", mark: WAND}
    - {answer: NEW AND IMPROVED, clue: "Ad claim on a relaunched product", mark: WAND}
    - {answer: NOW AND AGAIN, clue: "From time to time", mark: WAND}

- id: hidden-up-in-arms
  title: "Out on a Limb"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: BROKEN ARM, clue: "Reason for a sling, and a feature of {entries}"}
  entries:
    - {answer: HEAR ME OUT, clue: "\"Let me finish\"", mark: ARM}
    - {answer: BAR MITZVAH, clue: "Jewish coming-of-age rite", mark: ARM}
    - {answer: BEAR MARKET, clue: "Wall Street slump", mark: ARM}
    - {answer: SUGAR MAPLE, clue: "Vermont's state tree", mark: ARM}
    - {answer: LUNAR MODULE, clue: "Apollo 11's Eagle", mark: ARM}
    - {answer: WEAR MANY HATS, clue: "Have lots of roles", mark: ARM}
    - {answer: NEAR MISS, clue: "Close call", mark: ARM}
    - {answer: CAR MECHANIC, clue: "Garage worker", mark: ARM}

- id: hidden-whos-there
  title: "Hoot Suite"
  difficulty: easy
  mechanism: hidden
  revealer: {answer: NIGHT OWL, clue: "One who's up late, and a hint to the bird hiding in {entries}"}
  entries:
    - {answer: SLOW LANE, clue: "Place for trucks on a hill", mark: OWL}
    - {answer: SNOW LEOPARD, clue: "Himalayan cat", mark: OWL}
    - {answer: YELLOW LIGHT, clue: "Signal to slow down", mark: OWL}
    - {answer: WINDOW LEDGE, clue: "Pigeon's perch", mark: OWL}
    - {answer: NARROW LEAD, clue: "Slim edge", mark: OWL}
    - {answer: LOW LEVEL, clue: "Junior, as a job", mark: OWL}
    - {answer: HOW LOVELY, clue: "\"What a treat!\"", mark: OWL}
    - {answer: SNOW LINE, clue: "Where a peak turns white", mark: OWL}
