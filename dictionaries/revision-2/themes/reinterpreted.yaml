- id: reinterpreted-i-quit
  title: "I Quit!"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: LOST INTEREST, clue: "Why the banker quit?"}
    - {answer: RAN OUT OF STEAM, clue: "Why the sauna attendant quit?"}
    - {answer: COULDNT CUT IT, clue: "Why the barber quit?"}
    - {answer: FELT DRAINED, clue: "Why the plumber quit?"}
    - {answer: SAW NO FUTURE, clue: "Why the fortune teller quit?"}
    - {answer: HAD NO CLASS, clue: "Why the teacher quit?"}
    - {answer: GOT BURNED OUT, clue: "Why the candlemaker quit?"}

- id: reinterpreted-legal-briefs
  title: "Legalese"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: CLASS ACTION, clue: "Spitball fight?"}
    - {answer: COURT ORDER, clue: "\"New balls, please,\" at Wimbledon?"}
    - {answer: SMALL CLAIMS, clue: "Modest boasts?"}
    - {answer: LIFE SENTENCE, clue: "\"I was born, I grew up, I got old\"?"}
    - {answer: BENCH WARRANT, clue: "Coach's reason to sit a player?"}
    - {answer: GRAND JURY, clue: "Panel judging pianos?"}
    - {answer: BAR EXAM, clue: "Pub quiz?"}
    - {answer: BRIEFCASE, clue: "Luggage for underwear?"}

- id: reinterpreted-banking-terms-redefined
  title: "Funny Money"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: BALANCE SHEET, clue: "Tightrope walker's checklist?"}
    - {answer: JOINT ACCOUNT, clue: "Story about a knee?"}
    - {answer: COMPOUND INTEREST, clue: "Chemist's curiosity?"}
    - {answer: BOUNCED CHECK, clue: "Restaurant tab dropped on a trampoline?"}
    - {answer: LIQUID ASSETS, clue: "Wine collection?"}
    - {answer: BANK STATEMENT, clue: "\"This river's edge is muddy\"?"}
    - {answer: PRIME RATE, clue: "Cost of an Amazon membership?"}
    - {answer: FIXED INCOME, clue: "Repairman's wages?"}

- id: reinterpreted-baseball-redefined
  title: "Out of Left Field"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: GROUND RULES, clue: "Coffee mill instructions?"}
    - {answer: RELIEF PITCHER, clue: "Jug of ice water on a hot day?"}
    - {answer: HOME PLATE, clue: "Dish from one's own kitchen?"}
    - {answer: FOUL BALL, clue: "Dreadful dance?"}
    - {answer: DOUBLE PLAY, clue: "Twin bill on Broadway?"}
    - {answer: LINE DRIVE, clue: "Campaign to recruit conga dancers?"}
    - {answer: SACRIFICE FLY, clue: "Insect given up to a spider?"}
    - {answer: WILD PITCH, clue: "Outlandish sales spiel?"}
    - {answer: BATTING ORDER, clue: "Quilter's supply request?"}
    - {answer: SHORTSTOP, clue: "Brief layover?"}

- id: reinterpreted-football-redefined
  title: "Gridiron Gibberish"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: FAIR CATCH, clue: "Decent day's fishing?"}
    - {answer: FIELD GOAL, clue: "Farmer's ambition?"}
    - {answer: PASS RUSH, clue: "Stampede for free tickets?"}
    - {answer: TIGHT END, clue: "Close finish?"}
    - {answer: RUNNING BACK, clue: "Returning at a sprint?"}
    - {answer: EXTRA POINT, clue: "Spare antler tine?"}
    - {answer: FALSE START, clue: "Opening lie?"}
    - {answer: HOLDING PENALTY, clue: "Cost of being kept waiting on the phone?"}
    - {answer: QUARTERBACK, clue: "Change from a dollar on a 75-cent buy?"}

- id: reinterpreted-tech-support
  title: "Tech Support"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: HARD DRIVE, clue: "Commute in a blizzard?"}
    - {answer: MOUSE PAD, clue: "Mickey's apartment?"}
    - {answer: WEB BROWSER, clue: "Window-shopping spider?"}
    - {answer: SCREEN SAVER, clue: "One who never throws out old window mesh?"}
    - {answer: SPAM FILTER, clue: "Strainer for canned meat?"}
    - {answer: FLOPPY DISK, clue: "Limp Frisbee?"}
    - {answer: SEARCH ENGINE, clue: "Rescue party's locomotive?"}
    - {answer: CLOUD STORAGE, clue: "Heaven's closet?"}
    - {answer: SPACE BAR, clue: "Cantina in \"Star Wars\"?"}
    - {answer: HOME PAGE, clue: "Resident errand boy?"}

- id: reinterpreted-music-redefined
  title: "Off-Key Definitions"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: SHEET MUSIC, clue: "Lullaby sung at tuck-in time?"}
    - {answer: RUBBER BAND, clue: "Group of masseurs?"}
    - {answer: KEY CHANGE, clue: "Locksmith's job?"}
    - {answer: HIGH NOTE, clue: "Memo from the penthouse?"}
    - {answer: ROCK CONCERT, clue: "Stones' performance?"}
    - {answer: PERFECT PITCH, clue: "Flawless sales talk?"}
    - {answer: MINOR SCALE, clue: "Device for weighing kids?"}
    - {answer: DOUBLE BASS, clue: "Two-fish catch?"}
    - {answer: BRASS SECTION, clue: "Generals' seating area?"}
    - {answer: SOUNDTRACK, clue: "Railroad line in good repair?"}

- id: reinterpreted-menu-misreadings
  title: "Menu Misreadings"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: POUND CAKE, clue: "Dessert at the dog shelter?"}
    - {answer: STRING BEANS, clue: "Legumes for violinists?"}
    - {answer: SQUARE MEAL, clue: "Dinner for a nerd?"}
    - {answer: BAR NUTS, clue: "Law fanatics?"}
    - {answer: CHUCK ROAST, clue: "Comic tribute to Norris?"}
    - {answer: SHORT RIBS, clue: "Brief bits of teasing?"}
    - {answer: SPRING ROLL, clue: "List of May graduates?"}
    - {answer: DATE BREAD, clue: "Money for a night out?"}
    - {answer: HERO SANDWICH, clue: "Lunch for Superman?"}

- id: reinterpreted-office-jargon
  title: "Office Jargon"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: BOARD MEETING, clue: "Where two planks join?"}
    - {answer: STAFF CUTS, clue: "Notches on a shepherd's crook?"}
    - {answer: PINK SLIP, clue: "Rosy undergarment?"}
    - {answer: PAPER TRAIL, clue: "Result of a hole in the confetti bag?"}
    - {answer: COMPANY CAR, clue: "Ride for one's guests?"}
    - {answer: TEAM BUILDING, clue: "Stadium?"}
    - {answer: HEADHUNTER, clue: "Lettuce shopper?"}
    - {answer: POWERPOINT, clue: "Wall socket?"}

- id: reinterpreted-army-talk
  title: "Army Talk"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: MAJOR LEAGUE, clue: "Association of officers just above captain?"}
    - {answer: PRIVATE SCHOOL, clue: "Boot camp?"}
    - {answer: DRILL TEAM, clue: "Dentist and hygienist?"}
    - {answer: MESS HALL, clue: "Corridor that needs tidying?"}
    - {answer: TANK TOP, clue: "Turret?"}
    - {answer: SHELL GAME, clue: "Artillery contest?"}
    - {answer: RANK AMATEUR, clue: "One who can't tell a major from a colonel?"}

- id: reinterpreted-gardeners-glossary
  title: "Gardener's Glossary"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: HEDGE FUND, clue: "Money set aside for shrubs?"}
    - {answer: ROOT CAUSE, clue: "Radish lover's crusade?"}
    - {answer: SEED MONEY, clue: "Burpee's revenue?"}
    - {answer: PLOT TWIST, clue: "Bend in a garden row?"}
    - {answer: BRANCH OFFICE, clue: "Tree house with a desk?"}
    - {answer: BUSH LEAGUE, clue: "Shrub growers' association?"}
    - {answer: PLANT MANAGER, clue: "Head gardener?"}
    - {answer: BEDSPREAD, clue: "Mulch?"}

- id: reinterpreted-tailor-made
  title: "Tailor-Made"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: PRESSING MATTER, clue: "Wrinkled shirt, to a dry cleaner?"}
    - {answer: MATERIAL WITNESS, clue: "One who saw the fabric stolen?"}
    - {answer: COMMON THREAD, clue: "Basic white cotton, to a tailor?"}
    - {answer: FITTING END, clue: "Tailor's last pin?"}
    - {answer: POCKET CHANGE, clue: "Certain alteration?"}
    - {answer: DRESS CODE, clue: "Secret language of gown makers?"}
    - {answer: SUIT YOURSELF, clue: "Make your own jacket and pants?"}
    - {answer: TIEBREAKER, clue: "One who's hard on neckwear?"}

- id: reinterpreted-fishy-business
  title: "Fishy Business"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: NET PROFIT, clue: "Trawler's earnings?"}
    - {answer: BASS LINE, clue: "Angler's filament on a lake?"}
    - {answer: SCALE MODEL, clue: "Fish posing for an artist?"}
    - {answer: SOLE PROVIDER, clue: "Flatfish supplier?"}
    - {answer: CAST PARTY, clue: "Gathering of fly fishers?"}
    - {answer: SCHOOL SPIRIT, clue: "Ghost of a herring?"}
    - {answer: POLE POSITION, clue: "Where an angler props the rod?"}
    - {answer: BANK HOLIDAY, clue: "Day off spent beside the river?"}
    - {answer: CATCHPHRASE, clue: "\"I got a bite!\"?"}

- id: reinterpreted-barbershop-talk
  title: "Barbershop Talk"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: PART TIME, clue: "Moment to get out the comb?"}
    - {answer: HEAD START, clue: "Shampoo, at a salon?"}
    - {answer: FRINGE BENEFIT, clue: "Perk of having bangs?"}
    - {answer: PERMANENT RECORD, clue: "Salon's log of curling jobs?"}
    - {answer: BRUSH FIRE, clue: "Hair dryer mishap?"}
    - {answer: CLIP JOINT, clue: "Salon?"}
    - {answer: CREW CUT, clue: "Trim for the rowing team?"}
    - {answer: SHORTCUT, clue: "Buzz, e.g.?"}
    - {answer: LOCKSMITH, clue: "Hairdresser?"}

- id: reinterpreted-carpenters-dictionary
  title: "Carpenter's Dictionary"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: DRILL SERGEANT, clue: "Officer in charge of boring?"}
    - {answer: NAIL FILE, clue: "Carpenter's folder on fasteners?"}
    - {answer: PLANE FARE, clue: "Cost of a smoothing tool?"}
    - {answer: STUD FARM, clue: "Source of two-by-fours?"}
    - {answer: JOINT EFFORT, clue: "Work on a dovetail?"}
    - {answer: PANEL DISCUSSION, clue: "Talk about wainscoting?"}
    - {answer: LEVEL BEST, clue: "Top-of-the-line bubble tool?"}
    - {answer: CABINET POST, clue: "Cupboard's upright?"}
    - {answer: BENCHMARK, clue: "Scratch on a worktable?"}

- id: reinterpreted-card-sense
  title: "Card Sense"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: POT HOLDER, clue: "Winner at the poker table?"}
    - {answer: CHIP SHOT, clue: "Photo of a poker stack?"}
    - {answer: DECK CHAIR, clue: "Dealer's seat?"}
    - {answer: CLUB SODA, clue: "Soft drink for a black suit?"}
    - {answer: BIG DEAL, clue: "Distribution of jumbo cards?"}
    - {answer: STUD FINDER, clue: "One seeking a seven-card game?"}
    - {answer: CUTTING CLASS, clue: "Lesson in splitting the pack?"}
    - {answer: DRAWBRIDGE, clue: "Sketch a card game?"}
    - {answer: SECONDHAND, clue: "What follows the opening deal?"}

- id: reinterpreted-drivers-ed
  title: "Driver's Ed"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: FAST LANE, clue: "Superman's speedy girlfriend?"}
    - {answer: RUSH HOUR, clue: "Radio block for a Canadian rock trio?"}
    - {answer: TURN SIGNAL, clue: "\"Your move\" gesture?"}
    - {answer: SPEED TRAP, clue: "Auctioneer's mouth?"}
    - {answer: HIGH BEAMS, clue: "Rafters?"}
    - {answer: TOLL PLAZA, clue: "Bell tower's square?"}
    - {answer: CARPOOL, clue: "Swimming spot for sedans?"}

- id: reinterpreted-farm-report
  title: "Farm Report"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: STOCK MARKET, clue: "Cattle auction?"}
    - {answer: FIELD TRIP, clue: "Stumble in the pasture?"}
    - {answer: PEN NAME, clue: "Wilbur or Babe, e.g.?"}
    - {answer: CROP TOP, clue: "Corn tassel?"}
    - {answer: CASH COW, clue: "Holstein sold for a bundle?"}
    - {answer: RANCH DRESSING, clue: "Boots and a Stetson?"}
    - {answer: EGG ROLL, clue: "Henhouse attendance list?"}
    - {answer: SHEEP DIP, clue: "Party snack for a flock?"}
    - {answer: STABLE JOB, clue: "Mucking out stalls?"}

- id: reinterpreted-school-daze
  title: "School Daze"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: POP QUIZ, clue: "\"Coke or Pepsi?\""}
    - {answer: STUDY HALL, clue: "Examine the corridor?"}
    - {answer: SPELLING BEE, clue: "Insect that casts hexes?"}
    - {answer: HIGH SCHOOL, clue: "Academy in the Alps?"}
    - {answer: REPORT CARD, clue: "Turn in a joker?"}
    - {answer: PENCIL CASE, clue: "Lawsuit over a No. 2?"}
    - {answer: TIMES TABLE, clue: "Newspaper's spot at a banquet?"}
    - {answer: HONOR ROLL, clue: "Pay tribute to a bun?"}
    - {answer: HALL MONITOR, clue: "Lizard in the corridor?"}

- id: reinterpreted-weather-or-not
  title: "Weather or Not"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: COLD FRONT, clue: "Aloof facade?"}
    - {answer: HEAT WAVE, clue: "Greeting from Miami's N.B.A. team?"}
    - {answer: WIND CHILL, clue: "Flutist's shiver?"}
    - {answer: RAIN CHECK, clue: "Glance out the window before grabbing an umbrella?"}
    - {answer: JET STREAM, clue: "Live video from a New York N.F.L. player?"}
    - {answer: LIGHT SHOWER, clue: "Laser display operator?"}
    - {answer: CLOUD COVER, clue: "Front of a meteorology textbook?"}
    - {answer: DRY SPELL, clue: "Wizard's charm for wet laundry?"}

- id: reinterpreted-take-it-as-an-order
  title: "Take It as an Order"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: DUCK SOUP, clue: "Dodge a flying bowl of bisque?"}
    - {answer: TRAIN STATION, clue: "Teach the whole precinct?"}
    - {answer: PARK BENCH, clue: "Find a spot for a long seat?"}
    - {answer: POCKET CHANGE, clue: "Steal some coins?"}
    - {answer: SHIP CAPTAIN, clue: "Mail Kirk?"}
    - {answer: POUND CAKE, clue: "Flatten a dessert?"}
    - {answer: TRASH BAGS, clue: "Criticize the luggage?"}
    - {answer: DRESS SHOES, clue: "Put outfits on loafers?"}
    - {answer: WATCHDOG, clue: "Keep an eye on Fido?"}
    - {answer: HOUSEPLANTS, clue: "Give shelter to ferns?"}
    - {answer: FACE CARDS, clue: "Take on St. Louis's nine?"}

- id: reinterpreted-celebrity-sentences
  title: "Celebrity Sentences"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: TOM WAITS, clue: "Cruise stands in line?"}
    - {answer: JEREMY IRONS, clue: "Renner presses his shirts?"}
    - {answer: BILL WITHERS, clue: "Gates shrivels up?"}
    - {answer: GEORGE BURNS, clue: "Clooney forgets the sunscreen?"}
    - {answer: STEVIE NICKS, clue: "Wonder cuts himself shaving?"}
    - {answer: BEN FOLDS, clue: "Affleck gives up his poker hand?"}
    - {answer: JEFF BRIDGES, clue: "Goldblum spans the gap?"}
    - {answer: BARRY BONDS, clue: "Manilow makes friends?"}
    - {answer: JONATHAN WINTERS, clue: "Swift spends the cold months?"}

- id: reinterpreted-math-redefined
  title: "Math Redefined"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: RIGHT ANGLE, clue: "Correct point of view?"}
    - {answer: SQUARE ROOT, clue: "Nerd's ancestor?"}
    - {answer: VICIOUS CIRCLE, clue: "Mean clique?"}
    - {answer: STRAIGHT LINE, clue: "Setup for a comic's joke?"}
    - {answer: PLANE FIGURE, clue: "Airfare?"}
    - {answer: LONG DIVISION, clue: "Lengthy rift?"}
    - {answer: PRIME NUMBER, clue: "Best song in the show?"}
    - {answer: NATURAL LOG, clue: "Unprocessed piece of firewood?"}
    - {answer: PIE CHART, clue: "Bakery's menu board?"}

- id: reinterpreted-electricians-lingo
  title: "Electrician's Lingo"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: CURRENT EVENTS, clue: "Power surges?"}
    - {answer: OUTLET MALL, clue: "Where to shop for sockets?"}
    - {answer: LIGHT READING, clue: "Figure on an electric meter?"}
    - {answer: POWER LUNCH, clue: "Electrician's midday meal?"}
    - {answer: CIRCUIT COURT, clue: "Where wiring disputes are settled?"}
    - {answer: SHORT STORY, clue: "Account of a blown fuse?"}
    - {answer: GROUND CREW, clue: "Team installing third prongs?"}
    - {answer: SWITCH HITTER, clue: "One who slaps the lights on?"}

- id: reinterpreted-chefs-dictionary
  title: "Chef's Dictionary"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: STOCK EXCHANGE, clue: "Broth swap?"}
    - {answer: SAGE ADVICE, clue: "\"Use it in the stuffing\"?"}
    - {answer: SEASON TICKET, clue: "Citation for too much salt?"}
    - {answer: RANGE ROVER, clue: "Cook moving from stove to stove?"}
    - {answer: DISH NETWORK, clue: "Group of recipe swappers?"}
    - {answer: BATTER UP, clue: "Cry while flipping a pancake?"}
    - {answer: BEAT REPORTER, clue: "Journalist who covers whisking?"}
    - {answer: POTLUCK, clue: "Good fortune in making stew?"}
    - {answer: COUNTERATTACK, clue: "Vigorous kitchen scrubbing?"}

- id: reinterpreted-dentists-dictionary
  title: "Dentist's Dictionary"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: BRUSH FIRES, clue: "Results of scrubbing one's molars much too fast?"}
    - {answer: CANINE UNIT, clue: "One fang?"}
    - {answer: PULP FICTION, clue: "Tall tale about a root canal?"}
    - {answer: RETAINER FEE, clue: "Orthodontist's charge?"}

- id: reinterpreted-astronomy
  title: "Astronomer's Almanac"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: STAR WITNESS, clue: "Anyone with a telescope on a clear night?"}
    - {answer: SPACE HEATER, clue: "The sun?"}
    - {answer: SOLAR PANEL, clue: "Experts convened to discuss eclipses?"}
    - {answer: RINGLEADER, clue: "Saturn, among the planets?"}

- id: reinterpreted-bowling
  title: "Alley Talk"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: STRIKE ZONE, clue: "Bowler's state of mind during a perfect game?"}
    - {answer: SPARE PARTS, clue: "Seven pins, then three?"}
    - {answer: SPLIT SCREEN, clue: "Monitor showing the 7 and 10 still standing?"}
    - {answer: GUTTER PRESS, clue: "Reporters who cover terrible bowling?"}

- id: reinterpreted-golf
  title: "Duffer's Dictionary"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: ROUGH DRAFT, clue: "Breeze blowing through the tall grass?"}
    - {answer: GREEN PARTY, clue: "Foursome lining up their putts?"}
    - {answer: DRIVING TEST, clue: "Tee shot to a narrow fairway?"}
    - {answer: SWING VOTERS, clue: "Panel that picks the golfer with the best form?"}

- id: reinterpreted-tennis
  title: "Wimbledon Words"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: FAULT LINE, clue: "\"Out! Second serve\"?"}
    - {answer: NET INCOME, clue: "Tennis pro's winnings?"}
    - {answer: SERVICE DOG, clue: "Retriever of aces?"}
    - {answer: SINGLES BAR, clue: "Rule allowing doubles play only?"}

- id: reinterpreted-boxing
  title: "Fighting Words"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: RINGTONES, clue: "Clangs heard during a bout?"}
    - {answer: ROUND TRIP, clue: "Stumble between bells?"}
    - {answer: CORNER STORE, clue: "Cutman's stock of swabs and ice?"}
    - {answer: TITLE SEARCH, clue: "Contender's quest for a belt?"}

- id: reinterpreted-basketball
  title: "Hoops Hooey"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: COURT JESTER, clue: "Harlem Globetrotter?"}
    - {answer: FOUL WEATHER, clue: "Flurry of referees' whistles?"}
    - {answer: TRAVEL BAN, clue: "Rule that forces players to dribble?"}
    - {answer: GUARD DUTY, clue: "Bringing the ball up the court?"}

- id: reinterpreted-theater
  title: "Drama Queen's English"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: WING CHAIR, clue: "Seat just offstage?"}
    - {answer: SET THEORY, clue: "Scenic designer's philosophy?"}
    - {answer: LINE JUDGE, clue: "Critic of dialogue?"}
    - {answer: PLAY MONEY, clue: "Broadway backer's investment?"}

- id: reinterpreted-dogs
  title: "Dog-Eared Dictionary"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: LAB RESULTS, clue: "Retriever's grades at obedience school?"}
    - {answer: TOY SOLDIER, clue: "Chihuahua in the K-9 Corps?"}
    - {answer: POUND SIGN, clue: "\"Adopt a mutt today\"?"}
    - {answer: LITTERBUG, clue: "Flea on newborn pups?"}

- id: reinterpreted-birds
  title: "Bird-Brained Definitions"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: CARDINAL SIN, clue: "Hogging the feeder, for a red songbird?"}
    - {answer: STOOL PIGEON, clue: "Cooer perched at the bar?"}
    - {answer: TURKEY CLUB, clue: "Society for gobblers?"}
    - {answer: CRANE SHOTS, clue: "Photos of a long-legged wader?"}

- id: reinterpreted-beekeeping
  title: "Beekeeper's Glossary"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: BUZZWORDS, clue: "Chitchat in the hive?"}
    - {answer: QUEEN SIZE, clue: "Largest uniform in the colony?"}
    - {answer: DRONE SHOT, clue: "Photo of a male bee?"}
    - {answer: WAX MUSEUM, clue: "Where historic combs are displayed?"}

- id: reinterpreted-jail
  title: "Jailhouse Jargon"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: COOLER HEADS, clue: "Wardens?"}
    - {answer: JOINT RETURN, clue: "Parole violator's trip?"}
    - {answer: BREAK DANCE, clue: "Jig done just outside the prison wall?"}
    - {answer: TERM LIMITS, clue: "Five to ten, say?"}

- id: reinterpreted-plumbing
  title: "Plumber's Phrase Book"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: PIPE DREAM, clue: "Vision of a world without leaks?"}
    - {answer: MAIN EVENT, clue: "Burst under the street?"}
    - {answer: ELBOW PATCH, clue: "Repair for a leaky bend?"}
    - {answer: TAP DANCING, clue: "Jitters of a loose faucet?"}

- id: reinterpreted-bakery
  title: "Half-Baked Definitions"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: BATTERS BOX, clue: "Cake mix package?"}
    - {answer: SPONGE BATH, clue: "Rum soak for a light cake?"}
    - {answer: BAR GRAPHS, clue: "Charts of brownie sales?"}
    - {answer: TART REPLY, clue: "\"I'll have the little lemon one\"?"}

- id: reinterpreted-photography
  title: "Shutterbug's Slang"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: ZOOM MEETING, clue: "Conference on telephoto lenses?"}
    - {answer: BOOSTER SHOT, clue: "Photo of a team's biggest fan?"}
    - {answer: SNAP COUNT, clue: "Number of pictures taken?"}
    - {answer: FLASH MOBS, clue: "Packs of paparazzi?"}

- id: reinterpreted-house-painting
  title: "Painter's Primer"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: TRIM FIGURE, clue: "Estimate for painting the moldings?"}
    - {answer: FINISH LINE, clue: "Company's range of varnishes?"}
    - {answer: OIL CHANGE, clue: "Switch to latex?"}
    - {answer: COAT CHECK, clue: "Test to see if the paint is dry?"}

- id: reinterpreted-sailing
  title: "Sailor's Lexicon"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: STERN LOOK, clue: "Glance at the wake?"}
    - {answer: HOLD MUSIC, clue: "Chanteys sung amid the cargo?"}
    - {answer: SALT SHAKER, clue: "Storm that rattles an old mariner?"}
    - {answer: BRIDGE CLUB, clue: "Society for captains and helmsmen?"}

- id: reinterpreted-airline
  title: "Plane English"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: PILOT STUDY, clue: "Flight school homework?"}
    - {answer: CABIN FEVER, clue: "Excitement when the snack cart appears?"}
    - {answer: RUNWAY MODEL, clue: "Boeing 747, for one?"}
    - {answer: LANDING PAGE, clue: "Part of the flight manual on touching down?"}

- id: reinterpreted-post-office
  title: "Postal Code"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: CARRIER WAVE, clue: "Greeting from a mail truck?"}
    - {answer: PACKAGE DEAL, clue: "Discount on shipping?"}
    - {answer: STAMP DUTY, clue: "Job of affixing the postage?"}
    - {answer: LETTERMAN, clue: "Cliff of \"Cheers,\" by trade?"}

- id: reinterpreted-library
  title: "Librarian's Lingo"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: FINE PRINT, clue: "Text of an overdue notice?"}
    - {answer: SHELF LIFE, clue: "Career in the stacks?"}
    - {answer: BOOKKEEPER, clue: "Patron who never returns anything?"}
    - {answer: TITLE FIGHT, clue: "Tussle over the last copy of a best seller?"}

- id: reinterpreted-chess
  title: "Grandmaster's Glossary"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: MATING CALL, clue: "\"Your king is trapped, and I win!\"?"}
    - {answer: PAWNBROKER, clue: "Dealer in the lowliest chessmen?"}
    - {answer: MOVING DAY, clue: "Date of a chess tournament?"}
    - {answer: CHECKBOOK, clue: "Manual on threatening the king?"}

- id: reinterpreted-geology
  title: "Geologist's Field Guide"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: FAULTFINDER, clue: "Seismologist?"}
    - {answer: CLASSIC ROCK, clue: "Marble of the Parthenon?"}
    - {answer: CORE VALUES, clue: "Readings from the center of the earth?"}
    - {answer: SHELF SPACE, clue: "Room along a continent's edge?"}

- id: reinterpreted-heteronyms
  title: "Pronounced Differences"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: LEAD SINGER, clue: "Heavy metal vocalist?"}
    - {answer: BASS PLAYER, clue: "Actor in a fish costume?"}
    - {answer: SEWER LINE, clue: "Seamstress's row of stitches?"}
    - {answer: TEAR SHEET, clue: "Tissue at a sad movie?"}

- id: reinterpreted-nobility
  title: "The King's English"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: PEER REVIEW, clue: "Write-up of a duke or an earl?"}
    - {answer: GOLDEN RULE, clue: "Reign of Midas?"}
    - {answer: COURT DATE, clue: "Night out with a lady-in-waiting?"}
    - {answer: COUNTDOWN, clue: "Filling for a nobleman's pillow?"}

- id: reinterpreted-church
  title: "Parish Parlance"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: MASS TRANSIT, clue: "Church bus?"}
    - {answer: GRACE PERIOD, clue: "Moment just before dinner?"}
    - {answer: ORGAN DONOR, clue: "Benefactor who gave the cathedral its pipes?"}
    - {answer: FATHER TIME, clue: "Appointment with a priest?"}

- id: reinterpreted-cowboy
  title: "Cowpoke's Dictionary"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: BRAND NAME, clue: "Lazy S or Circle K?"}
    - {answer: DRIVE TIME, clue: "Season for hitting the Chisholm Trail?"}
    - {answer: STOCK PHOTO, clue: "Picture of the herd?"}
    - {answer: CALF MUSCLE, clue: "Cowhands who wrestle the dogies?"}

- id: reinterpreted-shoes
  title: "Cobbler's Vocabulary"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: WEDGE ISSUE, clue: "Problem with an espadrille?"}
    - {answer: TONGUE TIED, clue: "Laced up too tightly?"}
    - {answer: PUMP PRICE, clue: "Cost of a high heel?"}
    - {answer: FLAT BROKE, clue: "Terse excuse for returning a heelless shoe?"}

- id: reinterpreted-laundry
  title: "Laundromat Lingo"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: SPIN DOCTOR, clue: "Maytag repairman?"}
    - {answer: PRESS CORPS, clue: "Ironing brigade?"}
    - {answer: WASHBOARD, clue: "Directors of a laundry chain?"}
    - {answer: TIDE TABLE, clue: "Where the detergent is displayed?"}

- id: reinterpreted-bedding
  title: "Pillow Talk"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: BLANKET BAN, clue: "House rule against afghans and throws?"}
    - {answer: DOWNMARKET, clue: "Where to shop for duvets?"}
    - {answer: SHAM TRIAL, clue: "Test of a pillow cover?"}
    - {answer: CRIB NOTES, clue: "Lullaby's melody?"}

- id: reinterpreted-bartending
  title: "Bartender's Guide"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: DRAFT PICK, clue: "Guinness or Bass, say?"}
    - {answer: SHOT CLOCK, clue: "Timer for a tequila happy hour?"}
    - {answer: SPIRIT GUIDE, clue: "Book of cocktail recipes?"}
    - {answer: ROUND NUMBER, clue: "Total when you buy drinks for everyone?"}

- id: reinterpreted-coffee
  title: "Barista's Dictionary"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: GROUNDS CREW, clue: "Starbucks staff?"}
    - {answer: POT STICKERS, clue: "\"Regular\" and \"Decaf\" labels?"}
    - {answer: JAVASCRIPT, clue: "Name scrawled on a coffee cup?"}
    - {answer: AVERAGE JOE, clue: "So-so coffee?"}

- id: reinterpreted-wizardry
  title: "Wizard's Wordbook"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: CHARM SCHOOL, clue: "Hogwarts?"}
    - {answer: HAPPY MEDIUM, clue: "Seance leader who got through on the first try?"}
    - {answer: COLD SPELL, clue: "Bit of Elsa's magic in \"Frozen\"?"}
    - {answer: HEX WRENCH, clue: "Tool for loosening a curse?"}

- id: reinterpreted-jewelry
  title: "Jeweler's Jargon"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: CHAIN STORE, clue: "Necklace boutique?"}
    - {answer: HOOP DREAMS, clue: "Visions of big, round earrings?"}
    - {answer: BANDSTAND, clue: "Display rack for wedding rings?"}
    - {answer: WATCH LIST, clue: "Rolex catalog?"}

- id: reinterpreted-gym
  title: "Gym Dandies"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: CURLING IRON, clue: "Dumbbell?"}
    - {answer: HOME STRETCH, clue: "Bit of yoga in the living room?"}
    - {answer: CRUNCH TIME, clue: "When to work on the abs?"}
    - {answer: PRESS AGENT, clue: "Weightlifter's representative?"}

- id: reinterpreted-swimming
  title: "Swimmer's Slang"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: CRAWL SPACE, clue: "Freestyle lane?"}
    - {answer: FLY BY NIGHT, clue: "Michael Phelps's specialty, after dark?"}
    - {answer: POOL SHARK, clue: "Reason to get out of the deep end, fast?"}
    - {answer: BACK ISSUE, clue: "Problem with a face-up stroke?"}
