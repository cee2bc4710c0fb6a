- id: after-premium-seating
  title: "Premium Seating"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FIRST CLASS, clue: "Pricey plane section, and a hint to the starts of {entries}"}
  entries:
    - {answer: MIDDLE EARTH, clue: "Tolkien's setting", key: MIDDLE}
    - {answer: WORKING LUNCH, clue: "Meal with an agenda", key: WORKING}
    - {answer: WORLD SERIES, clue: "Fall Classic", key: WORLD}
    - {answer: GYM SHORTS, clue: "Workout wear", key: GYM}
    - {answer: BUSINESS CARD, clue: "Networker's handout", key: BUSINESS}
    - {answer: MASTER PLAN, clue: "Grand strategy", key: MASTER}
    - {answer: UPPER CRUST, clue: "High society", key: UPPER}
    - {answer: NIGHT OWL, clue: "One up past midnight", key: NIGHT}

- id: after-closing-time
  title: "Closing Time"
  difficulty: easy
  mechanism: ends
  revealer: {answer: LAST CALL, clue: "Bartender's warning, and a hint to the ends of {entries}"}
  entries:
    - {answer: SHOWER CURTAIN, clue: "Tub surround", key: CURTAIN}
    - {answer: COPYCAT, clue: "Imitator", key: CAT}
    - {answer: HAUNTED HOUSE, clue: "Halloween attraction", key: HOUSE}
    - {answer: HUMMINGBIRD, clue: "Tiny hoverer", key: BIRD}
    - {answer: SNAP JUDGMENT, clue: "Hasty decision", key: JUDGMENT}
    - {answer: DRUM ROLL, clue: "Suspense builder", key: ROLL}
    - {answer: SAXOPHONE, clue: "Coltrane's instrument", key: PHONE}

- id: after-way-in
  title: "Way In"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FRONT DOOR, clue: "Main entrance, and a hint to the starts of {entries}"}
  entries:
    - {answer: SCREEN SAVER, clue: "Idle computer's display", key: SCREEN}
    - {answer: FRENCH TOAST, clue: "Eggy breakfast dish", key: FRENCH}
    - {answer: STORM CLOUD, clue: "Thunderhead", key: STORM}
    - {answer: DUTCH TREAT, clue: "Outing where all pay their own way", key: DUTCH}
    - {answer: BARN DANCE, clue: "Rural hoedown", key: BARN}
    - {answer: STAGE FRIGHT, clue: "Performer's jitters", key: STAGE}
    - {answer: REVOLVING CREDIT, clue: "What a Visa account offers", key: REVOLVING}
    - {answer: POCKET VETO, clue: "Way to kill a bill by doing nothing", key: POCKET}

- id: after-big-news
  title: "Big News"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FRONT PAGE, clue: "Place for headlines, and a hint to the starts of {entries}"}
  entries:
    - {answer: HOME PLATE, clue: "Batter's place", key: HOME}
    - {answer: TITLE FIGHT, clue: "Championship bout", key: TITLE}
    - {answer: SPORTS CAR, clue: "Corvette, for one", key: SPORTS}
    - {answer: COVER CHARGE, clue: "Nightclub fee", key: COVER}
    - {answer: LANDING GEAR, clue: "Plane's wheels", key: LANDING}
    - {answer: BLANK STARE, clue: "Uncomprehending look", key: BLANK}
    - {answer: SPLASH PAD, clue: "Water play area for tots", key: SPLASH}
    - {answer: WEB FOOTED, clue: "Like a duck", key: WEB}

- id: after-kitchen-gadget
  title: "Lifting the Lid"
  difficulty: easy
  mechanism: starts
  revealer: {answer: CAN OPENER, clue: "Kitchen gadget, and a hint to the first word of each of {entries}"}
  entries:
    - {answer: TRASH TALK, clue: "Taunts on the court", key: TRASH}
    - {answer: TIN PAN ALLEY, clue: "Old songwriters' district", key: TIN}
    - {answer: OIL PAINTING, clue: "The \"Mona Lisa,\" for one", key: OIL}
    - {answer: WATERING HOLE, clue: "Local bar", key: WATERING}
    - {answer: SODA JERK, clue: "Fountain worker", key: SODA}
    - {answer: GARBAGE TIME, clue: "Final minutes of a blowout", key: GARBAGE}
    - {answer: COFFEE TABLE, clue: "Living room piece", key: COFFEE}
    - {answer: PAINT THE TOWN, clue: "Go out and celebrate", key: PAINT}

- id: after-revelations
  title: "Revelations"
  difficulty: easy
  mechanism: starts
  revealer: {answer: EYE OPENER, clue: "Startling discovery, and a hint to the first word of each of {entries}"}
  entries:
    - {answer: PRIVATE JET, clue: "Tycoon's ride", key: PRIVATE}
    - {answer: BLACK SHEEP, clue: "Family misfit", key: BLACK}
    - {answer: EAGLE SCOUT, clue: "Top earner of merit badges", key: EAGLE}
    - {answer: EVIL TWIN, clue: "Soap opera double", key: EVIL}
    - {answer: RED CARPET, clue: "Oscars walkway", key: RED}
    - {answer: NAKED TRUTH, clue: "Unvarnished facts", key: NAKED}
    - {answer: PUBLIC SCHOOL, clue: "Tax-funded place of learning", key: PUBLIC}

- id: after-church-key
  title: "Pop the Top"
  difficulty: medium
  mechanism: starts
  revealer: {answer: BOTTLE OPENER, clue: "Bartender's tool, and a hint to the first word of each of {entries}"}
  entries:
    - {answer: BABY GRAND, clue: "Smallish piano", key: BABY}
    - {answer: WATER HAZARD, clue: "Golfer's worry", key: WATER}
    - {answer: SQUEEZE PLAY, clue: "Bunt with a runner on third", key: SQUEEZE}
    - {answer: SPRAY PAINT, clue: "Tagger's medium", key: SPRAY}
    - {answer: MILK CHOCOLATE, clue: "Hershey bar makeup", key: MILK}
    - {answer: BLUE RIBBON, clue: "County fair honor", key: BLUE}
    - {answer: BEER GARDEN, clue: "Outdoor Oktoberfest spot", key: BEER}
    - {answer: SODA CRACKERS, clue: "Saltines", key: SODA}
    - {answer: POP CULTURE, clue: "Trivia night category", key: POP}

- id: after-mail-call
  title: "Stationery Positions"
  difficulty: medium
  mechanism: starts
  revealer: {answer: LETTERHEAD, clue: "Stationery topper, and a hint to the first word of each of {entries}"}
  entries:
    - {answer: CHAIN SAW, clue: "Logger's tool", key: CHAIN}
    - {answer: LOVE SEAT, clue: "Sofa for two", key: LOVE}
    - {answer: COVER BAND, clue: "Group with no originals", key: COVER}
    - {answer: CAPITAL GAIN, clue: "Investor's profit", key: CAPITAL}
    - {answer: OPEN SESAME, clue: "Cave-entering command", key: OPEN}
    - {answer: FORM FITTING, clue: "Snug, as a dress", key: FORM}
    - {answer: SCARLET TANAGER, clue: "Brilliant red songbird", key: SCARLET}
    - {answer: DEAD HEAT, clue: "Race too close to call", key: DEAD}

- id: after-masterminds
  title: "Masterminds"
  difficulty: easy
  mechanism: starts
  revealer: {answer: RINGLEADER, clue: "Head of a gang, and a hint to the first word of each of {entries}"}
  entries:
    - {answer: ONION DIP, clue: "Partner for chips", key: ONION}
    - {answer: KEY LIME PIE, clue: "Florida dessert", key: KEY}
    - {answer: BOXING DAY, clue: "December 26, in Britain", key: BOXING}
    - {answer: CLASS CLOWN, clue: "School cutup", key: CLASS}
    - {answer: MOOD MUSIC, clue: "Romantic dinner soundtrack", key: MOOD}
    - {answer: SMOKE ALARM, clue: "Ceiling beeper", key: SMOKE}
    - {answer: SPY NOVEL, clue: "John le Carre work", key: SPY}
    - {answer: NOSE DIVE, clue: "Sudden plunge", key: NOSE}

- id: after-strike-it-up
  title: "Strike It Up!"
  difficulty: easy
  mechanism: starts
  revealer: {answer: BANDLEADER, clue: "Duke Ellington, for one, and a hint to the first word of each of {entries}"}
  entries:
    - {answer: RUBBER DUCK, clue: "Bath toy", key: RUBBER}
    - {answer: ROCK BOTTOM, clue: "Lowest point", key: ROCK}
    - {answer: BRASS TACKS, clue: "Basics to get down to", key: BRASS}
    - {answer: GARAGE SALE, clue: "Weekend driveway event", key: GARAGE}
    - {answer: HEAD START, clue: "Early advantage", key: HEAD}
    - {answer: BIG DIPPER, clue: "Ladle in the night sky", key: BIG}
    - {answer: SWEAT EQUITY, clue: "Owner's labor, as an investment", key: SWEAT}
    - {answer: COVER STORY, clue: "Magazine's lead article", key: COVER}
    - {answer: BOY WONDER, clue: "Nickname for Batman's Robin", key: BOY}

- id: after-captains
  title: "Aye, Captain"
  difficulty: easy
  mechanism: starts
  revealer: {answer: TEAM LEADER, clue: "Project head, and a hint to the start of each of {entries}"}
  entries:
    - {answer: DREAMCATCHER, clue: "Webbed hoop hung over a bed", key: DREAM}
    - {answer: TAG ALONG, clue: "Follow uninvited", key: TAG}
    - {answer: HOME FRIES, clue: "Diner potatoes", key: HOME}
    - {answer: FARM STAND, clue: "Roadside produce seller", key: FARM}
    - {answer: DOUBLE DUTCH, clue: "Game with two jump ropes", key: DOUBLE}
    - {answer: DRILL BIT, clue: "Hole-making tip", key: DRILL}
    - {answer: SPECIAL EFFECTS, clue: "Movie magic", key: SPECIAL}
    - {answer: RELAY TOWER, clue: "Signal booster on a hilltop", key: RELAY}
    - {answer: AWAY MESSAGE, clue: "Out-of-office reply", key: AWAY}

- id: after-summit-meeting
  title: "Summit Meeting"
  difficulty: medium
  mechanism: starts
  revealer: {answer: WORLD LEADER, clue: "Summit attendee, and a hint to the start of each of {entries}"}
  entries:
    - {answer: DREAM ON, clue: "\"Not a chance!\"", key: DREAM}
    - {answer: REAL ESTATE, clue: "Lots and lots, perhaps", key: REAL}
    - {answer: SMALL TALK, clue: "Chat about the weather", key: SMALL}
    - {answer: OLD FAITHFUL, clue: "Yellowstone spouter", key: OLD}
    - {answer: UNDERSTUDY, clue: "Stage backup", key: UNDER}
    - {answer: FREE THROW, clue: "One-point shot", key: FREE}
    - {answer: NETHERLANDS, clue: "Where Gouda is", key: NETHER}
    - {answer: OUTSIDE CHANCE, clue: "Slim possibility", key: OUTSIDE}
    - {answer: NEW ENGLAND, clue: "Maine's region", key: NEW}

- id: after-ground-level
  title: "Ground Level"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FIRST FLOOR, clue: "Lobby's level, and a hint to the starts of {entries}"}
  entries:
    - {answer: OCEAN LINER, clue: "Queen Mary 2, e.g.", key: OCEAN}
    - {answer: TRADING POST, clue: "Frontier store", key: TRADING}
    - {answer: GROUND BEEF, clue: "Burger meat", key: GROUND}
    - {answer: SHOP CLASS, clue: "Where students use saws", key: SHOP}
    - {answer: TOP BANANA, clue: "Big boss", key: TOP}
    - {answer: FOREST GREEN, clue: "Deep Crayola shade", key: FOREST}
    - {answer: DANCE AROUND, clue: "Avoid, as an issue", key: DANCE}
    - {answer: SEA CHANGE, clue: "Profound shift", key: SEA}
    - {answer: SECOND WIND, clue: "Fresh burst of energy", key: SECOND}

- id: after-charlie-brown-to-lucy
  title: "You Said It, Lucy"
  difficulty: easy
  mechanism: starts
  revealer: {answer: BLOCKHEAD, clue: "Charlie Brown, to Lucy, and a hint to the start of each of {entries}"}
  entries:
    - {answer: ROAD TRIP, clue: "Long drive for fun", key: ROAD}
    - {answer: SUNFLOWER, clue: "Van Gogh subject", key: SUN}
    - {answer: MENTAL NOTE, clue: "Unwritten reminder", key: MENTAL}
    - {answer: CITY SLICKER, clue: "Dude at a ranch", key: CITY}
    - {answer: BUTCHER PAPER, clue: "Deli wrap", key: BUTCHER}
    - {answer: STARTING LINE, clue: "Where a race begins", key: STARTING}
    - {answer: ENGINE ROOM, clue: "Scotty's place on the Enterprise", key: ENGINE}

- id: after-bath-fixtures
  title: "Singing in the Bath"
  difficulty: easy
  mechanism: starts
  revealer: {answer: SHOWERHEAD, clue: "Bathroom sprayer, and a hint to the start of each of {entries}"}
  entries:
    - {answer: BABY GRAND, clue: "Compact piano", key: BABY}
    - {answer: COLD TURKEY, clue: "Abrupt way to quit", key: COLD}
    - {answer: RAIN CHECK, clue: "Postponed invitation", key: RAIN}
    - {answer: WEDDING BAND, clue: "Ring with a vow", key: WEDDING}
    - {answer: THUNDERBIRD, clue: "Classic Ford", key: THUNDER}
    - {answer: APRIL IN PARIS, clue: "Count Basie standard", key: APRIL}

- id: after-shark-week
  title: "Shark Week"
  difficulty: medium
  mechanism: starts
  revealer: {answer: HAMMERHEAD, clue: "Wide-eyed shark, and a hint to the first word of each of {entries}"}
  entries:
    - {answer: JACK CHEESE, clue: "Quesadilla filler", key: JACK}
    - {answer: CLAW MACHINE, clue: "Arcade prize grabber", key: CLAW}
    - {answer: RUBBER STAMP, clue: "Approve without thought", key: RUBBER}
    - {answer: TACK ROOM, clue: "Where saddles are kept", key: TACK}
    - {answer: TRIP WIRE, clue: "Booby trap trigger", key: TRIP}

- id: after-in-name-only
  title: "In Name Only"
  difficulty: medium
  mechanism: starts
  revealer: {answer: FIGUREHEAD, clue: "Powerless leader, and a hint to the first word of each of {entries}"}
  entries:
    - {answer: ACTION MOVIE, clue: "\"Die Hard,\" for one", key: ACTION}
    - {answer: STICK SHIFT, clue: "Manual", key: STICK}
    - {answer: FATHER TIME, clue: "Old man with a scythe", key: FATHER}
    - {answer: BALLPARK FRANK, clue: "Hot dog at a baseball game", key: BALLPARK}
    - {answer: GO BANANAS, clue: "Flip out", key: GO}
    - {answer: ROUND ROBIN, clue: "Tournament format", key: ROUND}
    - {answer: PUBLIC ENEMY, clue: "\"Fight the Power\" rap group", key: PUBLIC}

- id: after-just-woke-up
  title: "Just Woke Up"
  difficulty: easy
  mechanism: starts
  revealer: {answer: BEDHEAD, clue: "Messy morning hair, and a hint to the start of each of {entries}"}
  entries:
    - {answer: FLOWER POWER, clue: "Hippie slogan", key: FLOWER}
    - {answer: WATER COOLER, clue: "Office gossip spot", key: WATER}
    - {answer: TWIN CITIES, clue: "Minneapolis and St. Paul", key: TWIN}
    - {answer: DAYDREAM, clue: "Let the mind wander", key: DAY}
    - {answer: HOT POTATO, clue: "Issue no one wants to handle", key: HOT}
    - {answer: FEATHERWEIGHT, clue: "Boxing division", key: FEATHER}
    - {answer: FLAT TIRE, clue: "Reason to get out the jack", key: FLAT}
    - {answer: OYSTER CRACKER, clue: "Chowder topper", key: OYSTER}
    - {answer: SEA LION, clue: "Barking swimmer", key: SEA}

- id: after-spanning
  title: "Crossing Over"
  difficulty: medium
  mechanism: starts
  revealer: {answer: BRIDGEHEAD, clue: "Forward position, and a hint to the start of each of {entries}"}
  entries:
    - {answer: DRAW STRAWS, clue: "Choose by lot", key: DRAW}
    - {answer: FOOTNOTE, clue: "Page-bottom aside", key: FOOT}
    - {answer: TOLL HOUSE, clue: "Classic cookie name", key: TOLL}
    - {answer: LONDON BROIL, clue: "Marinated steak dish", key: LONDON}
    - {answer: ROPE A DOPE, clue: "Ali's tactic", key: ROPE}
    - {answer: RAINBOW TROUT, clue: "Colorful stream catch", key: RAINBOW}
    - {answer: COVERED DISH, clue: "Potluck contribution", key: COVERED}
    - {answer: BROOKLYN NETS, clue: "Barclays Center team", key: BROOKLYN}

- id: after-on-familiar-terms
  title: "On Familiar Terms"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FIRST NAME, clue: "What friends call you by, and a hint to the starts of {entries}"}
  entries:
    - {answer: BRAND NEW, clue: "Never used", key: BRAND}
    - {answer: PET PEEVE, clue: "Personal annoyance", key: PET}
    - {answer: MAIDEN VOYAGE, clue: "Ship's debut trip", key: MAIDEN}
    - {answer: CODE OF HONOR, clue: "Knight's principles", key: CODE}
    - {answer: NICK OF TIME, clue: "Last possible moment", key: NICK}
    - {answer: MIDDLE SCHOOL, clue: "Sixth grader's place", key: MIDDLE}
    - {answer: USER FRIENDLY, clue: "Easy to operate", key: USER}
    - {answer: SCREEN TEST, clue: "Film audition", key: SCREEN}
    - {answer: STAGECOACH, clue: "Old West transport", key: STAGE}

- id: after-whos-on-first
  title: "Touch 'Em All"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FIRST BASE, clue: "Where a single gets you, and a hint to the starts of {entries}"}
  entries:
    - {answer: DATA MINING, clue: "Sifting records for patterns", key: DATA}
    - {answer: FAN FICTION, clue: "Stories by devotees", key: FAN}
    - {answer: HOME STRETCH, clue: "Last leg", key: HOME}
    - {answer: TAX RETURN, clue: "April filing", key: TAX}
    - {answer: AIR MATTRESS, clue: "Inflatable bed", key: AIR}
    - {answer: POWER NAP, clue: "Refreshing snooze", key: POWER}
    - {answer: ARMY ANT, clue: "Marching insect", key: ARMY}
    - {answer: MOONBEAM, clue: "Ray at night", key: MOON}

- id: after-ladies-first
  title: "After You, Madam"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FIRST LADY, clue: "White House hostess, and a hint to the starts of {entries}"}
  entries:
    - {answer: LANDSLIDE, clue: "Runaway election win", key: LAND}
    - {answer: LEADING EDGE, clue: "Forefront", key: LEADING}
    - {answer: LUNCH BOX, clue: "School meal carrier", key: LUNCH}
    - {answer: PINK SLIP, clue: "Layoff notice", key: PINK}
    - {answer: DRAGONFLY, clue: "Darting pond insect", key: DRAGON}
    - {answer: IRON HORSE, clue: "Old locomotive", key: IRON}
    - {answer: PAINTED DESERT, clue: "Colorful Arizona expanse", key: PAINTED}
    - {answer: OLD FAITHFUL, clue: "Yellowstone spouter", key: OLD}

- id: after-ahoy-there
  title: "Ahoy There"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FIRST MATE, clue: "Captain's second, and a hint to the starts of {entries}"}
  entries:
    - {answer: ROOM SERVICE, clue: "Meal brought to a hotel door", key: ROOM}
    - {answer: SOUL FOOD, clue: "Collard greens and cornbread", key: SOUL}
    - {answer: CHECK MARK, clue: "Sign that a task is done", key: CHECK}
    - {answer: CLASS ACT, clue: "Person of style and grace", key: CLASS}
    - {answer: RUNNING GAG, clue: "Recurring joke", key: RUNNING}
    - {answer: SHIPSHAPE, clue: "Tidy", key: SHIP}
    - {answer: TEAM SPIRIT, clue: "Pep rally feeling", key: TEAM}
    - {answer: PLAYGROUND, clue: "Recess site", key: PLAY}
    - {answer: CELL PHONE, clue: "Pocket ringer", key: CELL}

- id: after-the-starters
  title: "The Starting Five"
  difficulty: medium
  mechanism: starts
  revealer: {answer: FIRST STRING, clue: "Starting lineup, and a hint to the starts of {entries}"}
  entries:
    - {answer: HAM RADIO, clue: "Hobbyist's transmitter", key: HAM}
    - {answer: SHOEHORN, clue: "Squeeze in", key: SHOE}
    - {answer: DRAW POKER, clue: "Five-card game", key: DRAW}
    - {answer: SILLY PUTTY, clue: "Toy sold in an egg", key: SILLY}
    - {answer: BOW TIE PASTA, clue: "Farfalle", key: BOW}
    - {answer: HEARTLAND, clue: "Middle America", key: HEART}
    - {answer: SECOND WIND, clue: "Fresh burst of energy", key: SECOND}

- id: after-crack-of-dawn
  title: "Crack of Dawn"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FIRST LIGHT, clue: "Dawn, and a hint to the starts of {entries}"}
  entries:
    - {answer: FLASH CARD, clue: "Study aid", key: FLASH}
    - {answer: SPOT CHECK, clue: "Surprise inspection", key: SPOT}
    - {answer: PILOT EPISODE, clue: "Series opener", key: PILOT}
    - {answer: GREEN THUMB, clue: "Gardener's gift", key: GREEN}
    - {answer: LIME JUICE, clue: "Gimlet ingredient", key: LIME}
    - {answer: NIGHT OWL, clue: "Late-to-bed sort", key: NIGHT}
    - {answer: HIGH CHAIR, clue: "Baby's dining spot", key: HIGH}
    - {answer: TRAFFIC JAM, clue: "Rush-hour snarl", key: TRAFFIC}
    - {answer: SKYSCRAPER, clue: "Very tall building", key: SKY}

- id: after-net-results
  title: "Net Results"
  difficulty: easy
  mechanism: ends
  revealer: {answer: BOTTOM LINE, clue: "Final tally, and a hint to the end of each of {entries}"}
  entries:
    - {answer: FRUIT PUNCH, clue: "Party bowl drink", key: PUNCH}
    - {answer: FAMILY TREE, clue: "Ancestry chart", key: TREE}
    - {answer: PHOTO FINISH, clue: "Very close race", key: FINISH}
    - {answer: TEA PARTY, clue: "Mad Hatter's event", key: PARTY}
    - {answer: BAGPIPE, clue: "Scottish instrument", key: PIPE}
    - {answer: BLIND DATE, clue: "Fix-up", key: DATE}
    - {answer: FIELD GOAL, clue: "Three-point kick", key: GOAL}
    - {answer: GINGERBREAD, clue: "Holiday house material", key: BREAD}

- id: after-all-aboard
  title: "At the Top of the Bed"
  difficulty: easy
  mechanism: starts
  revealer: {answer: HEADBOARD, clue: "Part of a bed frame, and a hint to the first word of each of {entries}"}
  entries:
    - {answer: SURF AND TURF, clue: "Lobster-steak combo", key: SURF}
    - {answer: KEY LIME PIE, clue: "Tart Florida dessert", key: KEY}
    - {answer: CARD SHARK, clue: "Poker hustler", key: CARD}
    - {answer: DASH CAM, clue: "Windshield recorder", key: DASH}
    - {answer: BILL OF RIGHTS, clue: "First ten amendments", key: BILL}
    - {answer: CHALK TALK, clue: "Coach's diagram session", key: CHALK}
    - {answer: SPRING BREAK, clue: "College vacation", key: SPRING}
    - {answer: CLIP ART, clue: "Stock images", key: CLIP}
    - {answer: SNOW ANGEL, clue: "Figure made by lying in a drift", key: SNOW}

- id: after-before-the-ball
  title: "Having a Ball"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: ODD COUPLE, clue: "Felix and Oscar", key: ODD}
    - {answer: MEATLOAF, clue: "Diner staple baked in a pan", key: MEAT}
    - {answer: SCREWDRIVER, clue: "Vodka and orange juice", key: SCREW}
    - {answer: FOOTNOTE, clue: "Citation's place", key: FOOT}
    - {answer: EYE CANDY, clue: "Pleasing sight", key: EYE}
    - {answer: CRYSTAL CLEAR, clue: "Perfectly plain", key: CRYSTAL}
    - {answer: BUTTERFLY, clue: "Monarch, for one", key: BUTTER}
    - {answer: BASKET WEAVE, clue: "Crisscross pattern", key: BASKET}
    - {answer: PINSTRIPE, clue: "Yankees uniform feature", key: PIN}

- id: after-box-tops
  title: "Clip and Save"
  difficulty: easy
  mechanism: starts
  revealer: {answer: BOX TOPS, clue: "Cereal proofs of purchase, and a hint to the first word of each of {entries}"}
  entries:
    - {answer: SOAP OPERA, clue: "Daytime drama", key: SOAP}
    - {answer: SAND DOLLAR, clue: "Beach find", key: SAND}
    - {answer: SHADOW PUPPET, clue: "Hand-made rabbit on a wall", key: SHADOW}
    - {answer: JUICE BAR, clue: "Smoothie seller", key: JUICE}
    - {answer: MUSIC STAND, clue: "Score holder", key: MUSIC}
    - {answer: PENALTY KICK, clue: "Soccer shot from 12 yards", key: PENALTY}
    - {answer: TOOL SHED, clue: "Backyard storage", key: TOOL}

- id: after-add-a-card
  title: "Cards to Follow"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: WILD GOOSE CHASE, clue: "Fruitless search", key: WILD}
    - {answer: GREEN THUMB, clue: "Knack for gardening", key: GREEN}
    - {answer: POST OFFICE, clue: "Place to buy stamps", key: POST}
    - {answer: CREDIT UNION, clue: "Bank alternative", key: CREDIT}
    - {answer: FLASH MOB, clue: "Sudden dancing crowd", key: FLASH}
    - {answer: FACE THE MUSIC, clue: "Take what's coming", key: FACE}
    - {answer: INDEX FINGER, clue: "Pointer", key: INDEX}
    - {answer: GIFT HORSE, clue: "Its mouth shouldn't be inspected", key: GIFT}
    - {answer: REPORT FOR DUTY, clue: "Show up, as a soldier", key: REPORT}

- id: after-home-additions
  title: "Home Additions"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FRONT OF HOUSE, clue: "Restaurant's dining area, and where the starts of {entries} can go"}
  entries:
    - {answer: GREEN LIGHT, clue: "Go-ahead", key: GREEN}
    - {answer: DOG PADDLE, clue: "Simple swim stroke", key: DOG}
    - {answer: LIGHT YEAR, clue: "Vast unit of distance", key: LIGHT}
    - {answer: POWER LUNCH, clue: "Executives' midday meal", key: POWER}
    - {answer: WHITE NOISE, clue: "Sleep aid sound", key: WHITE}
    - {answer: FIRECRACKER, clue: "July 4 noisemaker", key: FIRE}
    - {answer: CLUB SANDWICH, clue: "Triple-decker", key: CLUB}
    - {answer: OPERA GLASSES, clue: "Balcony binoculars", key: OPERA}
    - {answer: TREE SURGEON, clue: "Limb remover in a yard", key: TREE}

- id: after-space-to-spare
  title: "Space to Spare"
  difficulty: easy
  mechanism: starts
  revealer: {answer: HEADROOM, clue: "Overhead clearance, and a hint to the start of each of {entries}"}
  entries:
    - {answer: ELBOW GREASE, clue: "Hard scrubbing", key: ELBOW}
    - {answer: REST STOP, clue: "Turnpike pull-off", key: REST}
    - {answer: CLASS CLOWN, clue: "Back-row joker", key: CLASS}
    - {answer: PANIC BUTTON, clue: "Thing hit in a crisis", key: PANIC}
    - {answer: LIVING WAGE, clue: "Pay one can get by on", key: LIVING}
    - {answer: DARK HORSE, clue: "Surprise contender", key: DARK}
    - {answer: SHOWBOAT, clue: "Grandstand", key: SHOW}
    - {answer: LEG WARMER, clue: "1980s dance accessory", key: LEG}
    - {answer: BOARD GAME, clue: "Scrabble, for one", key: BOARD}

- id: after-add-a-stone
  title: "Set in Stone"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: CORNER OFFICE, clue: "Executive's perk", key: CORNER}
    - {answer: LIMELIGHT, clue: "Center of attention", key: LIME}
    - {answer: KEYBOARD, clue: "Piano part", key: KEY}
    - {answer: YELLOW JACKET, clue: "Picnic stinger", key: YELLOW}
    - {answer: SANDCASTLE, clue: "Beach construction", key: SAND}
    - {answer: ROLLING PIN, clue: "Pie maker's tool", key: ROLLING}
    - {answer: BROWN SUGAR, clue: "Oatmeal topper", key: BROWN}
    - {answer: CAP AND GOWN, clue: "Commencement attire", key: CAP}
    - {answer: MILE MARKER, clue: "Highway shoulder sign", key: MILE}

- id: after-pad-it-out
  title: "Pad It Out"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: LAUNCH PARTY, clue: "Product debut bash", key: LAUNCH}
    - {answer: LILY TOMLIN, clue: "\"9 to 5\" co-star", key: LILY}
    - {answer: LEGAL EAGLE, clue: "Skilled attorney", key: LEGAL}
    - {answer: MOUSETRAP, clue: "Cheese-baited device", key: MOUSE}
    - {answer: SHOULDER BLADE, clue: "Scapula", key: SHOULDER}
    - {answer: KNEE JERK, clue: "Automatic, as a reaction", key: KNEE}
    - {answer: CRASH COURSE, clue: "Quick lesson", key: CRASH}
    - {answer: BRAKE LIGHT, clue: "Red signal on a car's rear", key: BRAKE}
    - {answer: SCRATCH GOLFER, clue: "One with no handicap", key: SCRATCH}

- id: after-pull-up-a-chair
  title: "Pull Up a Chair"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: HIGH FIVE, clue: "Celebratory slap", key: HIGH}
    - {answer: EASY STREET, clue: "Life of comfort", key: EASY}
    - {answer: ARM WRESTLE, clue: "Test strength across a table", key: ARM}
    - {answer: ROCKING HORSE, clue: "Nursery ride", key: ROCKING}
    - {answer: DECK THE HALLS, clue: "Carol with \"fa la la\"", key: DECK}
    - {answer: LAWN MOWER, clue: "Toro product", key: LAWN}
    - {answer: WING NUT, clue: "Hand-turned fastener", key: WING}
    - {answer: FOLDING MONEY, clue: "Bills", key: FOLDING}

- id: after-that-takes-the-cake
  title: "That Takes the Cake"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: POUND SIGN, clue: "Hashtag symbol", key: POUND}
    - {answer: SPONGE BATH, clue: "Quick wash", key: SPONGE}
    - {answer: SHEET MUSIC, clue: "Pianist's reading", key: SHEET}
    - {answer: PANHANDLE, clue: "Part of Oklahoma or Florida", key: PAN}
    - {answer: CARROT TOP, clue: "Redhead", key: CARROT}
    - {answer: COFFEE TABLE, clue: "Place for big art books", key: COFFEE}
    - {answer: MARBLE ARCH, clue: "London landmark", key: MARBLE}
    - {answer: SHORT CIRCUIT, clue: "Electrical mishap", key: SHORT}
    - {answer: CUP HOLDER, clue: "Place for a driver's coffee", key: CUP}
    - {answer: CRABGRASS, clue: "Lawn invader", key: CRAB}

- id: after-belly-up-to-the-bar
  title: "Belly Up to the Bar"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: SALAD DAYS, clue: "Carefree youth", key: SALAD}
    - {answer: CROWS NEST, clue: "Lookout's perch", key: CROW}
    - {answer: SPACE CADET, clue: "Daydreamer", key: SPACE}
    - {answer: SANDPAPER, clue: "Carpenter's smoother", key: SAND}
    - {answer: HANDLE WITH CARE, clue: "Words on a fragile parcel", key: HANDLE}
    - {answer: CROSSWORD, clue: "Puzzle like this one", key: CROSS}
    - {answer: SIDE HUSTLE, clue: "Second gig", key: SIDE}
    - {answer: CANDY STRIPER, clue: "Hospital volunteer of old", key: CANDY}

- id: after-take-a-break
  title: "Take a Break"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: COFFEE BEAN, clue: "Barista's grind", key: COFFEE}
    - {answer: SPRING CHICKEN, clue: "Youngster", key: SPRING}
    - {answer: HEARTTHROB, clue: "Teen idol", key: HEART}
    - {answer: JAILBIRD, clue: "Inmate", key: JAIL}
    - {answer: TAX SHELTER, clue: "Way to shield income", key: TAX}
    - {answer: LUCKY CHARM, clue: "Rabbit's foot, e.g.", key: LUCKY}
    - {answer: STATION WAGON, clue: "Family car of old", key: STATION}
    - {answer: DAY TRADER, clue: "Quick stock flipper", key: DAY}
    - {answer: FAST FOOD, clue: "Drive-thru fare", key: FAST}

- id: after-join-the-club
  title: "Join the Club"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: BOOKWORM, clue: "Avid reader", key: BOOK}
    - {answer: COUNTRY MUSIC, clue: "Nashville sound", key: COUNTRY}
    - {answer: NIGHT OWL, clue: "One up past midnight", key: NIGHT}
    - {answer: FAN BELT, clue: "Engine loop", key: FAN}
    - {answer: BILLY GOAT, clue: "Bearded butter", key: BILLY}
    - {answer: FIGHT SONG, clue: "College stadium anthem", key: FIGHT}
    - {answer: COMEDY OF ERRORS, clue: "String of mishaps", key: COMEDY}
    - {answer: TURKEY TROT, clue: "November road race", key: TURKEY}

- id: after-before-the-game
  title: "Pregame Show"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: BOARD MEETING, clue: "Directors' session", key: BOARD}
    - {answer: MIND READER, clue: "Telepath", key: MIND}
    - {answer: WAITING ROOM, clue: "Place with old magazines", key: WAITING}
    - {answer: BALLPARK, clue: "Approximate, as a figure", key: BALL}
    - {answer: FAIR TRADE, clue: "Label on some coffee", key: FAIR}
    - {answer: PARLOR TRICK, clue: "Bit of party magic", key: PARLOR}
    - {answer: PERFECT STORM, clue: "Worst-case combination", key: PERFECT}
    - {answer: SHELL STEAK, clue: "New York strip, by another name", key: SHELL}

- id: after-add-a-key
  title: "Key Additions"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: SKELETON CREW, clue: "Bare-bones staff", key: SKELETON}
    - {answer: MASTER CLASS, clue: "Virtuoso's lesson", key: MASTER}
    - {answer: LOW PROFILE, clue: "What a recluse keeps", key: LOW}
    - {answer: CHURCH MOUSE, clue: "Epitome of poverty", key: CHURCH}
    - {answer: TURN SIGNAL, clue: "Blinker", key: TURN}
    - {answer: MINOR LEAGUE, clue: "Triple-A, e.g.", key: MINOR}
    - {answer: SHIFT GEARS, clue: "Try a new tack", key: SHIFT}
    - {answer: ANSWER BACK, clue: "Give lip", key: ANSWER}

- id: after-to-market-to-market
  title: "To Market, to Market"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: FLEA CIRCUS, clue: "Tiny sideshow", key: FLEA}
    - {answer: STOCK PHOTO, clue: "Generic image", key: STOCK}
    - {answer: BEAR HUG, clue: "Tight embrace", key: BEAR}
    - {answer: BLACKSMITH, clue: "Anvil user", key: BLACK}
    - {answer: SUPER BOWL, clue: "Big February game", key: SUPER}
    - {answer: BULLDOZER, clue: "Earthmover", key: BULL}
    - {answer: FREE AGENT, clue: "Player without a contract", key: FREE}

- id: after-afterthoughts
  title: "Afterthoughts"
  difficulty: easy
  mechanism: ends
  revealer: {answer: ENDNOTES, clue: "Back-of-the-book citations, and a hint to the last parts of {entries}"}
  entries:
    - {answer: PIGGY BANK, clue: "Child's coin holder", key: BANK}
    - {answer: FRENCH QUARTER, clue: "Bourbon Street's district", key: QUARTER}
    - {answer: OCEAN LINER, clue: "Cruise ship", key: LINER}
    - {answer: PUPPY LOVE, clue: "Childhood crush", key: LOVE}
    - {answer: SKELETON KEY, clue: "Opener of many doors", key: KEY}
    - {answer: WHISKEY SOUR, clue: "Lemony cocktail", key: SOUR}
    - {answer: RINGSIDE, clue: "Where boxing judges sit", key: SIDE}
    - {answer: FLATFOOT, clue: "Beat cop", key: FOOT}
    - {answer: NATURAL HIGH, clue: "Runner's euphoria, e.g.", key: HIGH}
    - {answer: FIRST HALF, clue: "Play before the break", key: HALF}
    - {answer: SAVING GRACE, clue: "Redeeming quality", key: GRACE}

- id: after-parting-shots
  title: "The Last Word"
  difficulty: easy
  mechanism: ends
  revealer: {answer: PARTING SHOT, clue: "Exit-line zinger, and a hint to the end of each of {entries}"}
  entries:
    - {answer: GINGER SNAP, clue: "Spicy cookie", key: SNAP}
    - {answer: COFFEE MUG, clue: "Desk item that may say \"World's Best Boss\"", key: MUG}
    - {answer: POTATO CHIP, clue: "Ruffles bit", key: CHIP}
    - {answer: SUNSCREEN, clue: "Coppertone product", key: SCREEN}
    - {answer: DIRT CHEAP, clue: "Costing next to nothing", key: CHEAP}
    - {answer: HONEYMOON, clue: "Post-wedding getaway", key: MOON}
    - {answer: POETRY SLAM, clue: "Spoken-word contest", key: SLAM}
    - {answer: ALL DAY LONG, clue: "From dawn to dusk", key: LONG}
    - {answer: HAT TRICK, clue: "Three-goal feat", key: TRICK}
    - {answer: TRIPLE JUMP, clue: "Track event with a hop and a step", key: JUMP}

- id: after-stick-it-on-the-end
  title: "Stick It on the End"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: CHOP SUEY, clue: "Chinese-American dish", key: CHOP}
    - {answer: LIP SERVICE, clue: "Insincere support", key: LIP}
    - {answer: DRUM MAJOR, clue: "Marching band leader", key: DRUM}
    - {answer: YARD SALE, clue: "Lawn event with price stickers", key: YARD}
    - {answer: SLAP HAPPY, clue: "Giddy", key: SLAP}
    - {answer: JOY RIDE, clue: "Reckless spin", key: JOY}
    - {answer: MATCHMAKER, clue: "Yente in \"Fiddler on the Roof\"", key: MATCH}
    - {answer: NIGHT OWL, clue: "One who's up till all hours", key: NIGHT}

- id: after-suit-follows
  title: "Suits to Follow"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: LAW SCHOOL, clue: "Future attorney's place", key: LAW}
    - {answer: SPACE HEATER, clue: "Portable warmer", key: SPACE}
    - {answer: JUMP ROPE, clue: "Double Dutch need", key: JUMP}
    - {answer: BIRTHDAY CAKE, clue: "It's topped with candles", key: BIRTHDAY}
    - {answer: WET BLANKET, clue: "Party pooper", key: WET}
    - {answer: MONKEY BARS, clue: "Playground climber", key: MONKEY}
    - {answer: LEISURE TIME, clue: "Hours off", key: LEISURE}
    - {answer: STRONGBOX, clue: "Safe", key: STRONG}
    - {answer: TRACK RECORD, clue: "Past performance", key: TRACK}

- id: after-thats-the-ticket
  title: "That's the Ticket"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: MEAL PLAN, clue: "Dorm dining option", key: MEAL}
    - {answer: GOLDEN RULE, clue: "\"Do unto others\" principle", key: GOLDEN}
    - {answer: SEASON FINALE, clue: "Cliffhanger episode, often", key: SEASON}
    - {answer: BIG CHEESE, clue: "V.I.P.", key: BIG}
    - {answer: SPLIT SECOND, clue: "Instant", key: SPLIT}
    - {answer: HOT POTATO, clue: "Touchy issue", key: HOT}
    - {answer: PLANE GEOMETRY, clue: "Study of flat figures", key: PLANE}
    - {answer: PARKING BRAKE, clue: "Lever pulled on a hill", key: PARKING}
    - {answer: LOTTERY PICK, clue: "Top N.B.A. draft choice", key: LOTTERY}

- id: after-ahead-of-time
  title: "Beating the Clock"
  difficulty: easy
  mechanism: starts
  revealer: {answer: AHEAD OF TIME, clue: "Early, or where the starts of {entries} can go"}
  entries:
    - {answer: PRIME RIB, clue: "Steakhouse cut", key: PRIME}
    - {answer: HALF NELSON, clue: "Wrestling hold", key: HALF}
    - {answer: FACE MASK, clue: "Catcher's protection", key: FACE}
    - {answer: OVERBOARD, clue: "Off the ship", key: OVER}
    - {answer: BIG APPLE, clue: "New York City", key: BIG}
    - {answer: SHOW OF HANDS, clue: "Informal vote", key: SHOW}
    - {answer: SPARE TIRE, clue: "Trunk item", key: SPARE}
    - {answer: BED OF ROSES, clue: "Life of ease", key: BED}
    - {answer: DOWN PAYMENT, clue: "Home buyer's outlay", key: DOWN}
    - {answer: CRUNCH NUMBERS, clue: "Do an accountant's work", key: CRUNCH}

- id: after-its-a-trap
  title: "It's a Trap"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: SPEED DIAL, clue: "One-touch calling", key: SPEED}
    - {answer: SAND DOLLAR, clue: "Flat sea urchin", key: SAND}
    - {answer: MOUSE PAD, clue: "Desk mat", key: MOUSE}
    - {answer: BOOBY PRIZE, clue: "Award for last place", key: BOOBY}
    - {answer: BEAR CLAW, clue: "Almond pastry", key: BEAR}
    - {answer: STEEL DRUM, clue: "Calypso instrument", key: STEEL}
    - {answer: FLY FISHING, clue: "Sport in waders", key: FLY}

- id: after-treetops
  title: "Up in the Canopy"
  difficulty: easy
  mechanism: starts
  revealer: {answer: TREETOPS, clue: "Forest canopy, and a hint to the starts of {entries}"}
  entries:
    - {answer: FAMILY ROOM, clue: "Den", key: FAMILY}
    - {answer: SHOESTRING, clue: "Kind of budget", key: SHOE}
    - {answer: PALM READER, clue: "Fortune teller", key: PALM}
    - {answer: RUBBER BAND, clue: "Stretchy loop", key: RUBBER}
    - {answer: PHONE BOOTH, clue: "Clark Kent's changing room", key: PHONE}
    - {answer: APPLE WATCH, clue: "Wearable from Cupertino", key: APPLE}
    - {answer: ASH BLOND, clue: "Pale hair shade", key: ASH}

- id: after-front-wheel-drive
  title: "Rolling Start"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FRONT WHEEL, clue: "Big part of a tricycle, and a hint to the starts of {entries}"}
  entries:
    - {answer: FERRIS BUELLER, clue: "1986 movie truant", key: FERRIS}
    - {answer: COLOR GUARD, clue: "Flag-twirling squad", key: COLOR}
    - {answer: PINCUSHION, clue: "Tomato in a sewing kit", key: PIN}
    - {answer: THIRD DEGREE, clue: "Grilling", key: THIRD}
    - {answer: WATERMELON, clue: "Seed-spitting fruit", key: WATER}
    - {answer: BIG LEAGUE, clue: "Top-tier", key: BIG}
    - {answer: WAGON TRAIN, clue: "Pioneer convoy", key: WAGON}
    - {answer: TRAINING CAMP, clue: "Preseason site", key: TRAINING}
    - {answer: STEERING CLEAR, clue: "Staying away", key: STEERING}

- id: after-commuters-hours
  title: "Early Shift"
  difficulty: easy
  mechanism: starts
  revealer: {answer: BEFORE WORK, clue: "When many people jog, or where the starts of {entries} can go"}
  entries:
    - {answer: HOMESICK, clue: "Missing one's own bed", key: HOME}
    - {answer: NET PROFIT, clue: "Bottom line", key: NET}
    - {answer: TEAM SPIRIT, clue: "Pep squad's specialty", key: TEAM}
    - {answer: LEG WARMERS, clue: "Dancer's woolly wear", key: LEG}
    - {answer: GUESS AGAIN, clue: "\"Nope, wrong!\"", key: GUESS}
    - {answer: PAPERBACK, clue: "Softcover", key: PAPER}
    - {answer: CLOCK RADIO, clue: "Bedside waker", key: CLOCK}
    - {answer: PATCH THINGS UP, clue: "Reconcile", key: PATCH}
    - {answer: FIELD TRIP, clue: "Class outing", key: FIELD}
    - {answer: FRAME OF MIND, clue: "Mood", key: FRAME}

- id: after-just-add-fish
  title: "Go Fish"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: CAT BURGLAR, clue: "Stealthy thief", key: CAT}
    - {answer: GOLD RUSH, clue: "1849 event", key: GOLD}
    - {answer: JELLY BEAN, clue: "Easter candy", key: JELLY}
    - {answer: STARBOARD, clue: "Sailor's right", key: STAR}
    - {answer: ANGEL HAIR, clue: "Thin pasta", key: ANGEL}
    - {answer: BLOW DRYER, clue: "Salon appliance", key: BLOW}
    - {answer: CLOWN CAR, clue: "Crowded circus vehicle", key: CLOWN}
    - {answer: PUFFER JACKET, clue: "Quilted winter coat", key: PUFFER}
    - {answer: SWORD SWALLOWER, clue: "Sideshow performer", key: SWORD}
    - {answer: LIONS SHARE, clue: "Biggest portion", key: LION}

- id: after-early-birds
  title: "Getting the Worm"
  difficulty: easy
  mechanism: starts
  revealer: {answer: EARLY BIRD, clue: "Worm catcher, and a hint to the start of each of {entries}"}
  entries:
    - {answer: BLACKBOARD, clue: "Classroom slate", key: BLACK}
    - {answer: LOVE LETTER, clue: "Mash note", key: LOVE}
    - {answer: SNOW CONE, clue: "Icy fair treat", key: SNOW}
    - {answer: LADY LUCK, clue: "Gambler's muse", key: LADY}
    - {answer: THUNDERCLAP, clue: "Boom after lightning", key: THUNDER}
    - {answer: BLUE JEANS, clue: "Levi's", key: BLUE}
    - {answer: JAILBREAK, clue: "Prison escape", key: JAIL}
    - {answer: SONG AND DANCE, clue: "Elaborate excuse", key: SONG}
    - {answer: CATWALK, clue: "Model's runway", key: CAT}

- id: after-ready-to-fly
  title: "There's a Fly Behind You"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: BUTTERCUP, clue: "Yellow wildflower", key: BUTTER}
    - {answer: DRAGON BOAT, clue: "Long paddled racer", key: DRAGON}
    - {answer: FIRE ESCAPE, clue: "Outdoor metal stairway", key: FIRE}
    - {answer: HORSESHOE, clue: "Ringer, at times", key: HORSE}
    - {answer: FRUIT COCKTAIL, clue: "Canned medley", key: FRUIT}
    - {answer: POP QUIZ, clue: "Surprise test", key: POP}
    - {answer: HOUSE PARTY, clue: "Bash at home", key: HOUSE}
    - {answer: MAYFLOWER, clue: "Pilgrims' ship", key: MAY}
    - {answer: BAR CODE, clue: "Checkout stripes", key: BAR}

- id: after-the-worm-follows
  title: "Opening a Can of Worms"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: BOOK CLUB, clue: "Oprah started one in 1996", key: BOOK}
    - {answer: EAR CANDY, clue: "Catchy pop", key: EAR}
    - {answer: EARTH TONE, clue: "Ocher or umber", key: EARTH}
    - {answer: SILK ROAD, clue: "Marco Polo's route", key: SILK}
    - {answer: INCH ALONG, clue: "Creep", key: INCH}
    - {answer: GLOW STICK, clue: "Rave accessory", key: GLOW}
    - {answer: TAPE DECK, clue: "Old dashboard player", key: TAPE}
    - {answer: MEAL TICKET, clue: "Means of support", key: MEAL}

- id: after-catch-the-bug
  title: "Catch the Bug"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: LADYFINGER, clue: "Tiramisu layer", key: LADY}
    - {answer: LITTER BOX, clue: "Cat owner's purchase", key: LITTER}
    - {answer: JUNE CLEAVER, clue: "Wally and the Beaver's mom", key: JUNE}
    - {answer: BED AND BREAKFAST, clue: "Cozy inn", key: BED}
    - {answer: SHUTTER SPEED, clue: "Camera setting", key: SHUTTER}
    - {answer: LOVE SEAT, clue: "Small sofa", key: LOVE}
    - {answer: LIGHTNING ROD, clue: "Ben Franklin invention", key: LIGHTNING}
    - {answer: FIREPLACE, clue: "Stocking site", key: FIRE}
    - {answer: TRAVEL AGENT, clue: "Trip booker", key: TRAVEL}

- id: after-add-a-berry
  title: "Berry Picking"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: STRAW POLL, clue: "Unofficial vote", key: STRAW}
    - {answer: BLUEPRINT, clue: "Architect's plan", key: BLUE}
    - {answer: BLACKSMITH, clue: "Forge worker", key: BLACK}
    - {answer: GOOSE BUMPS, clue: "Sign of a chill", key: GOOSE}
    - {answer: ELDER STATESMAN, clue: "Respected veteran of politics", key: ELDER}

- id: after-add-a-nut
  title: "Going Nuts"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: PEASHOOTER, clue: "Toy blowgun", key: PEA}
    - {answer: CHEST OF DRAWERS, clue: "Bureau", key: CHEST}
    - {answer: DOUGHBOY, clue: "Pillsbury mascot", key: DOUGH}
    - {answer: WINGSPAN, clue: "Eagle's measurement", key: WING}
    - {answer: BUTTERSCOTCH, clue: "Pudding flavor", key: BUTTER}
    - {answer: PINEAPPLE, clue: "Hawaiian pizza topping", key: PINE}
    - {answer: GINGER ALE, clue: "Canada Dry product", key: GINGER}
    - {answer: LOCKSMITH, clue: "Key cutter", key: LOCK}

- id: after-put-a-bean-after-it
  title: "Full of Beans"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: JELLY ROLL, clue: "Spiral sponge cake", key: JELLY}
    - {answer: STRING QUARTET, clue: "Chamber group", key: STRING}
    - {answer: NAVY BLUE, clue: "Blazer shade", key: NAVY}
    - {answer: COFFEE BREAK, clue: "Time out at the office", key: COFFEE}
    - {answer: GREEN ROOM, clue: "Guest's waiting place", key: GREEN}
    - {answer: JUMPING JACK, clue: "Calisthenics move", key: JUMPING}
    - {answer: VANILLA ICE, clue: "Rapper born Robert Van Winkle", key: VANILLA}
    - {answer: BLACK FRIDAY, clue: "Big shopping day", key: BLACK}

- id: after-pie-toppers
  title: "Pie Toppers"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: MUDSLINGING, clue: "Dirty campaigning", key: MUD}
    - {answer: POTHOLE, clue: "Road hazard", key: POT}
    - {answer: CHERRY PICK, clue: "Choose only the best", key: CHERRY}
    - {answer: MOONWALK, clue: "Backward dance glide", key: MOON}
    - {answer: CREAM PUFF, clue: "Pushover", key: CREAM}
    - {answer: HUMBLE BRAG, clue: "Boast posing as modesty", key: HUMBLE}
    - {answer: SHEPHERDS CROOK, clue: "Bo Peep's staff", key: SHEPHERDS}
    - {answer: APPLE STORE, clue: "Place with a Genius Bar", key: APPLE}
    - {answer: MINCE WORDS, clue: "Speak too delicately", key: MINCE}
    - {answer: MEAT AND POTATOES, clue: "Basic, as an approach", key: MEAT}

- id: after-bowl-openers
  title: "Bowled Over"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: DUST BUNNY, clue: "Clump under the couch", key: DUST}
    - {answer: FISHTAIL, clue: "Skid side to side", key: FISH}
    - {answer: ROSE GARDEN, clue: "What Lynn Anderson \"never promised you\"", key: ROSE}
    - {answer: PUNCH LINE, clue: "Joke's payoff", key: PUNCH}
    - {answer: SUGAR RUSH, clue: "Burst of energy from candy", key: SUGAR}
    - {answer: SUPERMARKET, clue: "Grocery", key: SUPER}
    - {answer: ORANGE CRUSH, clue: "Fruity soda", key: ORANGE}
    - {answer: MIXING BOARD, clue: "Recording studio console", key: MIXING}
    - {answer: COTTON CANDY, clue: "Fluffy fair treat", key: COTTON}
    - {answer: SALAD DAYS, clue: "Time of youth", key: SALAD}

- id: after-before-the-cup
  title: "Up for the Cup"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: BUTTERFINGERS, clue: "Klutz", key: BUTTER}
    - {answer: WORLD CLASS, clue: "Among the very best", key: WORLD}
    - {answer: TEA LEAVES, clue: "Fortune teller's reading", key: TEA}
    - {answer: STANLEY KUBRICK, clue: "\"2001\" director", key: STANLEY}
    - {answer: EGG TIMER, clue: "Three-minute hourglass", key: EGG}
    - {answer: DIXIELAND, clue: "New Orleans jazz", key: DIXIE}
    - {answer: PAPER TRAIL, clue: "Documentary evidence", key: PAPER}
    - {answer: MEASURING UP, clue: "Meeting the standard", key: MEASURING}

- id: after-raise-a-glass
  title: "Raise a Glass"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: SHOT PUT, clue: "Decathlon event", key: SHOT}
    - {answer: SPY NOVEL, clue: "Ian Fleming work", key: SPY}
    - {answer: LOOKING GOOD, clue: "\"Nice outfit!\"", key: LOOKING}
    - {answer: FIBER OPTICS, clue: "Fast internet technology", key: FIBER}
    - {answer: PLATE TECTONICS, clue: "Theory of drifting continents", key: PLATE}
    - {answer: SAFETY NET, clue: "Acrobat's backup", key: SAFETY}
    - {answer: SEA TURTLE, clue: "Loggerhead, for one", key: SEA}
    - {answer: EYEWITNESS, clue: "One who saw it happen", key: EYE}
    - {answer: HOUR OF NEED, clue: "When a true friend shows up", key: HOUR}
    - {answer: WATER BED, clue: "Sloshy sleeping spot", key: WATER}

- id: after-add-a-belt
  title: "Belt It Out"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: SEAT CUSHION, clue: "Flotation device on a plane", key: SEAT}
    - {answer: BLACK HOLE, clue: "Light trap in space", key: BLACK}
    - {answer: SUNFLOWER, clue: "Kansas symbol", key: SUN}
    - {answer: RUST BUCKET, clue: "Old jalopy", key: RUST}
    - {answer: FAN MAIL, clue: "Letters to a star", key: FAN}
    - {answer: MONEY TALKS, clue: "\"Wealth has influence\"", key: MONEY}
    - {answer: CORN MAZE, clue: "Autumn farm attraction", key: CORN}
    - {answer: TOOLBOX, clue: "Carpenter's carrier", key: TOOL}
    - {answer: GREENHOUSE, clue: "Place for seedlings", key: GREEN}

- id: after-put-a-cap-on-it
  title: "Put a Cap on It"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: NIGHTMARE, clue: "Bad dream", key: NIGHT}
    - {answer: ICEBREAKER, clue: "Party starter", key: ICE}
    - {answer: WHITE LIE, clue: "Tactful untruth", key: WHITE}
    - {answer: THINKING ALOUD, clue: "Voicing ideas as they come", key: THINKING}
    - {answer: BOTTLENECK, clue: "Traffic choke point", key: BOTTLE}
    - {answer: RED HERRING, clue: "False clue", key: RED}
    - {answer: SKULL SESSION, clue: "Strategy meeting", key: SKULL}
    - {answer: KNEE DEEP, clue: "Heavily involved", key: KNEE}
    - {answer: MAD DASH, clue: "Frantic rush", key: MAD}
    - {answer: MARKET GARDEN, clue: "Small vegetable farm", key: MARKET}

- id: after-ahead-of-the-pool
  title: "Everybody Into the Pool"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: GENE KELLY, clue: "\"Singin' in the Rain\" star", key: GENE}
    - {answer: WHIRLWIND, clue: "Like a hectic tour", key: WHIRL}
    - {answer: TALENT SHOW, clue: "School variety night", key: TALENT}
    - {answer: OFFICE PARK, clue: "Suburban business campus", key: OFFICE}
    - {answer: JURY DUTY, clue: "Civic obligation", key: JURY}
    - {answer: TIDE OVER, clue: "Sustain for a while", key: TIDE}
    - {answer: DIRTY LAUNDRY, clue: "Embarrassing secrets", key: DIRTY}
    - {answer: KIDDIE LIT, clue: "Dr. Seuss's genre, informally", key: KIDDIE}
    - {answer: CAR WASH, clue: "School fund-raiser with sponges", key: CAR}

- id: after-best-laid-plans
  title: "Best-Laid Plans"
  difficulty: medium
  mechanism: ends
  revealer: {answer: BACKFIRES, clue: "Goes awry, and a hint to what can follow the ends of {entries}"}
  entries:
    - {answer: TOOTHBRUSH, clue: "Overnight bag essential", key: BRUSH}
    - {answer: DEUCES WILD, clue: "Poker variant in which twos can be anything", key: WILD}
    - {answer: BLUE CROSS, clue: "Big name in health insurance", key: CROSS}

- id: after-off-the-beaten-path
  title: "Off the Beaten Path"
  difficulty: medium
  mechanism: ends
  revealer: {answer: BACKWATER, clue: "Sleepy, remote place, and a hint to what can follow the ends of {entries}"}
  entries:
    - {answer: SPINAL TAP, clue: "Band whose amps go to 11", key: TAP}
    - {answer: VERUCA SALT, clue: "Spoiled brat on Wonka's tour", key: SALT}
    - {answer: HANDSPRING, clue: "Move in a floor routine", key: SPRING}

- id: after-hitting-the-trail
  title: "Hitting the Trail"
  difficulty: medium
  mechanism: ends
  revealer: {answer: BACKPACKS, clue: "Hikers' burdens, and a hint to what can follow the ends of {entries}"}
  entries:
    - {answer: SMELL A RAT, clue: "Suspect that something's up", key: RAT}
    - {answer: FIRE AND ICE, clue: "Frost poem about how the world will end", key: ICE}
    - {answer: BIG BAD WOLF, clue: "Storybook blowhard?", key: WOLF}

- id: after-retracing-your-steps
  title: "Retracing Your Steps"
  difficulty: medium
  mechanism: ends
  revealer: {answer: BACKTRACK, clue: "Reverse course, and a hint to what can follow the ends of {entries}"}
  entries:
    - {answer: STEADFAST, clue: "Not about to waver", key: FAST}
    - {answer: PUGET SOUND, clue: "Seattle ferries cross it", key: SOUND}
    - {answer: BRIGHT SIDE, clue: "Where an optimist looks", key: SIDE}

- id: after-faint-praise
  title: "Faint Praise"
  difficulty: medium
  mechanism: ends
  revealer: {answer: BACKHANDED, clue: "Like some compliments, and a hint to what can follow the ends of {entries}"}
  entries:
    - {answer: JUNIOR HIGH, clue: "Where seventh graders may go", key: HIGH}
    - {answer: SWIPE LEFT, clue: "Pass, on a dating app", key: LEFT}
    - {answer: HIT SINGLE, clue: "Chart climber", key: SINGLE}

- id: after-show-some-spine
  title: "Show Some Spine"
  difficulty: medium
  mechanism: ends
  revealer: {answer: BACKBONES, clue: "Vertebrates' supports, and a hint to what can follow the ends of {entries}"}
  entries:
    - {answer: AS YOU WISH, clue: "Westley's refrain in \"The Princess Bride\"", key: WISH}
    - {answer: RED HERRING, clue: "Whodunit distraction", key: HERRING}
    - {answer: THATS FUNNY, clue: "\"Hmm, how odd\"", key: FUNNY}

- id: after-setting-the-scene
  title: "Setting the Scene"
  difficulty: medium
  mechanism: ends
  revealer: {answer: BACKDROPS, clue: "Painted stage cloths, and a hint to what can follow the ends of {entries}"}
  entries:
    - {answer: BUBBLE GUM, clue: "Like some sugary pop music", key: GUM}
    - {answer: WEAR AND TEAR, clue: "What a warranty rarely covers", key: TEAR}
    - {answer: RIGHT AS RAIN, clue: "Perfectly fine", key: RAIN}

- id: after-prequel-material
  title: "Prequel Material"
  difficulty: medium
  mechanism: ends
  revealer: {answer: BACKSTORY, clue: "Character's history, and a hint to what can follow the ends of {entries}"}
  entries:
    - {answer: TOUGH LOVE, clue: "Strictness that's for your own good", key: LOVE}
    - {answer: COME UP SHORT, clue: "Not quite make it", key: SHORT}
    - {answer: GROUND COVER, clue: "Pachysandra or creeping thyme", key: COVER}

- id: after-over-the-fence
  title: "Over the Fence"
  difficulty: medium
  mechanism: ends
  revealer: {answer: BACKYARDS, clue: "Barbecue sites, and a hint to what can follow the ends of {entries}"}
  entries:
    - {answer: GRAPEVINE, clue: "Rumor's route", key: VINE}
    - {answer: POTTERY BARN, clue: "Sister store of West Elm", key: BARN}
    - {answer: PARTNERSHIP, clue: "Many a law firm", key: SHIP}

- id: after-warming-up-the-crowd
  title: "Warming Up the Crowd"
  difficulty: medium
  mechanism: starts
  revealer: {answer: OPENING ACT, clue: "Headliner's lead-in, and a hint to the first words of {entries}"}
  entries:
    - {answer: CLASS NOTES, clue: "Alumni magazine section", key: CLASS}
    - {answer: SISTER SHIP, clue: "The Olympic, to the Titanic", key: SISTER}
    - {answer: STAMP ALBUM, clue: "Philatelist's pride", key: STAMP}

- id: after-hope-springs-eternal
  title: "Hope Springs Eternal"
  difficulty: medium
  mechanism: starts
  revealer: {answer: OPENING DAY, clue: "When every ball club is undefeated, and a hint to the first words of {entries}"}
  entries:
    - {answer: FIELD MOUSE, clue: "Barn owl's snack", key: FIELD}
    - {answer: LABOR OF LOVE, clue: "Passion project", key: LABOR}
    - {answer: PAY THE PIPER, clue: "Face the consequences", key: PAY}

- id: after-going-for-gold
  title: "Going for Gold"
  difficulty: medium
  mechanism: starts
  revealer: {answer: FIRST PLACE, clue: "Blue-ribbon position, and a hint to the beginnings of {entries}"}
  entries:
    - {answer: COMMON NOUN, clue: "It isn't usually capitalized", key: COMMON}
    - {answer: MARKET SHARE, clue: "Company's slice of the pie", key: MARKET}
    - {answer: FIRECRACKER, clue: "Live wire, so to speak", key: FIRE}

- id: after-the-kick-is-good
  title: "The Kick Is Good"
  difficulty: medium
  mechanism: ends
  revealer: {answer: POINT AFTER, clue: "Touchdown follow-up, and a hint to the ends of {entries}"}
  entries:
    - {answer: HORSEPOWER, clue: "Muscle car stat", key: POWER}
    - {answer: SPACE NEEDLE, clue: "Landmark built for the 1962 World's Fair", key: NEEDLE}
    - {answer: CRYSTAL BALL, clue: "Medium's medium?", key: BALL}

- id: after-still-shaking
  title: "Still Shaking"
  difficulty: medium
  mechanism: ends
  revealer: {answer: AFTERSHOCK, clue: "Follow-up tremor, and a hint to what can follow the ends of {entries}"}
  entries:
    - {answer: POP CULTURE, clue: "Trivia category covering sitcoms and memes", key: CULTURE}
    - {answer: BACK TO THE FUTURE, clue: "1985 film with a flux capacitor", key: FUTURE}
    - {answer: GENERAL ELECTRIC, clue: "Company that brought \"good things to life\"", key: ELECTRIC}

- id: after-epilogue
  title: "Epilogue"
  difficulty: medium
  mechanism: ends
  revealer: {answer: AFTERWORD, clue: "Author's closing remarks, and a hint to what can follow the ends of {entries}"}
  entries:
    - {answer: FAIR CATCH, clue: "Punt returner's option", key: CATCH}
    - {answer: PINKY SWEAR, clue: "Make a playground pact", key: SWEAR}
    - {answer: NIGHT WATCH, clue: "Sentry's late shift", key: WATCH}

- id: after-riding-shotgun
  title: "Riding Shotgun"
  difficulty: medium
  mechanism: starts
  revealer: {answer: FRONT SEAT, clue: "Spot beside the driver, and a hint to the first words of {entries}"}
  entries:
    - {answer: HOT POTATO, clue: "Issue nobody wants to handle", key: HOT}
    - {answer: JUMP THE GUN, clue: "Start too soon", key: JUMP}
    - {answer: LOVE POTION, clue: "It's \"No. 9\" in a 1959 song", key: LOVE}

- id: after-ahead-in-the-polls
  title: "Ahead in the Polls"
  difficulty: medium
  mechanism: starts
  revealer: {answer: FRONT RUNNER, clue: "Favorite in a race, and a hint to the beginnings of {entries}"}
  entries:
    - {answer: TABLE SCRAPS, clue: "Treats for a begging dog", key: TABLE}
    - {answer: BASE METAL, clue: "Alchemist's starting point", key: BASE}
    - {answer: ROADBLOCK, clue: "Impediment to progress", key: ROAD}

- id: after-calling-the-plays
  title: "Calling the Plays"
  difficulty: medium
  mechanism: starts
  revealer: {answer: HEAD COACH, clue: "Sideline boss, and a hint to the first words of {entries}"}
  entries:
    - {answer: MOTOR CITY, clue: "Detroit's nickname", key: MOTOR}
    - {answer: STAGE FRIGHT, clue: "Opening-night butterflies", key: STAGE}
    - {answer: LIFE OF RILEY, clue: "Carefree existence", key: LIFE}

- id: after-private-listening
  title: "Private Listening"
  difficulty: medium
  mechanism: starts
  revealer: {answer: HEADPHONES, clue: "Deejay's wear, and a hint to the beginnings of {entries}"}
  entries:
    - {answer: SMART ALECK, clue: "Wisenheimer", key: SMART}
    - {answer: FLIP FLOPS, clue: "Policy reversals", key: FLIP}
    - {answer: CELLBLOCK, clue: "Part of a pen", key: CELL}

- id: after-top-notch
  title: "Top-Notch"
  difficulty: medium
  mechanism: starts
  revealer: {answer: FIRST RATE, clue: "Excellent, and a hint to the opening words of {entries}"}
  entries:
    - {answer: FLAT WHITE, clue: "Espresso drink from Down Under", key: FLAT}
    - {answer: CUT CORNERS, clue: "Do a slapdash job to save money", key: CUT}
    - {answer: GOING DUTCH, clue: "Splitting the check", key: GOING}

- id: after-window-display
  title: "Window Display"
  difficulty: medium
  mechanism: starts
  revealer: {answer: STOREFRONT, clue: "Main Street facade, and a hint to the first words of {entries}"}
  entries:
    - {answer: DIME A DOZEN, clue: "Hardly rare", key: DIME}
    - {answer: PET PROJECTS, clue: "Labors of love", key: PET}
    - {answer: GENERAL IDEA, clue: "Gist", key: GENERAL}

- id: after-checking-in
  title: "Checking In"
  difficulty: medium
  mechanism: starts
  revealer: {answer: FRONT DESK, clue: "Where to get a room key, and a hint to the first words of {entries}"}
  entries:
    - {answer: STANDING O, clue: "Rousing reception, informally", key: STANDING}
    - {answer: HELP WANTED, clue: "Sign of a staff shortage", key: HELP}
    - {answer: CITY LIMITS, clue: "Where the suburbs begin", key: CITY}
