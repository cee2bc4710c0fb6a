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
