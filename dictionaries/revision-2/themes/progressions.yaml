- id: progressions-race-starters
  title: "Off to the Races"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: READY WHEN YOU ARE, clue: "\"Just say the word\"", key: READY}
    - {answer: SET THE TABLE, clue: "Put out plates and forks", key: SET}
    - {answer: GO BACK TO THE WELL, clue: "Try what worked before", key: GO}

- id: progressions-around-the-bases
  title: "Around the Bases"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: FIRST CLASS, clue: "Pricey plane section", key: FIRST}
    - {answer: SECOND GUESS, clue: "Question in hindsight", key: SECOND}
    - {answer: THIRD DEGREE, clue: "Intense grilling", key: THIRD}
    - {answer: HOME COOKED, clue: "Like Mom's meals", key: HOME}

- id: progressions-hitting-for-the-cycle
  title: "Hitting for the Cycle"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: SINGLE MINDED, clue: "Focused on one goal", key: SINGLE}
    - {answer: DOUBLE AGENT, clue: "Mole", key: DOUBLE}
    - {answer: TRIPLE CROWN, clue: "Horse racing feat", key: TRIPLE}
    - {answer: HOMER SIMPSON, clue: "Bart's dad", key: HOMER}

- id: progressions-four-seasons
  title: "Four Seasons"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: SPRING CHICKEN, clue: "Youngster", key: SPRING}
    - {answer: SUMMER CAMP, clue: "Place for bunks and canoes", key: SUMMER}
    - {answer: FALL BEHIND, clue: "Lose ground", key: FALL}
    - {answer: WINTER WEATHER, clue: "Snow, sleet and such", key: WINTER}

- id: progressions-time-marches-on
  title: "Time Marches On"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: SECOND WIND, clue: "Fresh burst of energy", key: SECOND}
    - {answer: MINUTE MAID, clue: "Juice brand", key: MINUTE}
    - {answer: HOURGLASS, clue: "Sand timer", key: HOUR}
    - {answer: DAY TRIPPER, clue: "1965 Beatles hit", key: DAY}
    - {answer: WEEKENDERS, clue: "Small travel bags", key: WEEK}

- id: progressions-warming-trend
  title: "Warming Trend"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: COLD TURKEY, clue: "Abrupt way to quit", key: COLD}
    - {answer: COOL MILLION, clue: "Tidy sum", key: COOL}
    - {answer: WARM WELCOME, clue: "Friendly greeting", key: WARM}
    - {answer: HOT PURSUIT, clue: "Close chase", key: HOT}

- id: progressions-growing-up
  title: "Growing Up"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: BABY GRAND, clue: "Compact piano", key: BABY}
    - {answer: CHILDS PLAY, clue: "Easy task", key: CHILD}
    - {answer: TEEN SPIRIT, clue: "Deodorant in a Nirvana title", key: TEEN}
    - {answer: ADULT SWIM, clue: "Cartoon Network's late-night block", key: ADULT}

- id: progressions-sizing-up
  title: "Sizing Up"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: SMALL WONDER, clue: "\"No surprise there\"", key: SMALL}
    - {answer: MEDIUM RARE, clue: "Steak order", key: MEDIUM}
    - {answer: LARGE PRINT, clue: "Easy-reading format", key: LARGE}
    - {answer: JUMBO SHRIMP, clue: "Oxymoronic appetizer", key: JUMBO}

- id: progressions-going-the-distance
  title: "Going the Distance"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: INCHWORMS, clue: "Looping caterpillars", key: INCH}
    - {answer: FOOT LOCKER, clue: "Sneaker chain", key: FOOT}
    - {answer: YARDSTICKS, clue: "Standards of comparison", key: YARD}
    - {answer: MILESTONE, clue: "Significant event", key: MILE}

- id: progressions-making-change
  title: "Making Change"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: PENNY PINCHER, clue: "Cheapskate", key: PENNY}
    - {answer: NICKELODEON, clue: "SpongeBob's network", key: NICKEL}
    - {answer: DIME NOVEL, clue: "Pulp read", key: DIME}
    - {answer: QUARTER NOTE, clue: "One beat, often", key: QUARTER}
    - {answer: DOLLAR STORES, clue: "Bargain shops", key: DOLLAR}

- id: progressions-tennis-ladder
  title: "Winning at Wimbledon"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: POINT BLANK, clue: "At very close range", key: POINT}
    - {answer: GAME CHANGER, clue: "Revolutionary development", key: GAME}
    - {answer: SET THE TABLE, clue: "Put out plates and forks", key: SET}
    - {answer: MATCHMAKER, clue: "Yente in \"Fiddler on the Roof\"", key: MATCH}

- id: progressions-writers-progress
  title: "Writer's Progress"
  difficulty: medium
  mechanism: starts
  ordered: true
  entries:
    - {answer: LETTERHEAD, clue: "Stationery topper", key: LETTER}
    - {answer: WORD SEARCH, clue: "Puzzle with hidden terms", key: WORD}
    - {answer: LINE DRIVE, clue: "Hard-hit baseball", key: LINE}
    - {answer: PAGE TURNER, clue: "Gripping novel", key: PAGE}
    - {answer: BOOKKEEPER, clue: "Ledger minder", key: BOOK}

- id: progressions-urban-sprawl
  title: "Zooming Out"
  difficulty: medium
  mechanism: starts
  ordered: true
  entries:
    - {answer: HOUSE SALAD, clue: "Default greens", key: HOUSE}
    - {answer: STREET SMART, clue: "Savvy, but not from books", key: STREET}
    - {answer: CITY SLICKER, clue: "Dude at a ranch", key: CITY}
    - {answer: STATE POLICE, clue: "Highway patrol", key: STATE}
    - {answer: WORLD CLASS, clue: "Among the very best", key: WORLD}

- id: progressions-picking-up-speed
  title: "Picking Up Speed"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: CRAWL SPACE, clue: "Low area under a house", key: CRAWL}
    - {answer: WALK OF FAME, clue: "Hollywood attraction", key: WALK}
    - {answer: RUN ERRANDS, clue: "Go to the bank, the cleaners, etc.", key: RUN}
    - {answer: FLY FISHING, clue: "Sport in waders", key: FLY}

- id: progressions-traffic-signal
  title: "Traffic Signal"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: GREEN WITH ENVY, clue: "Very jealous", key: GREEN}
    - {answer: YELLOW PAGES, clue: "Old business directory", key: YELLOW}
    - {answer: RED LETTER DAYS, clue: "Memorable occasions", key: RED}

- id: progressions-ever-better
  title: "Ever Better"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: GOOD SAMARITAN, clue: "Helpful stranger", key: GOOD}
    - {answer: BETTER MOUSETRAP, clue: "Inventor's proverbial goal", key: BETTER}
    - {answer: BEST OF FRIENDS, clue: "Inseparable pals", key: BEST}

- id: progressions-royal-flush
  title: "Royal Flush"
  difficulty: medium
  mechanism: starts
  ordered: true
  entries:
    - {answer: TEN GALLON, clue: "Like a cowboy's hat", key: TEN}
    - {answer: JACK SPRAT, clue: "Lean eater of rhyme", key: JACK}
    - {answer: QUEEN OF SOUL, clue: "Aretha Franklin", key: QUEEN}
    - {answer: KING COBRA, clue: "Hooded snake", key: KING}
    - {answer: ACE OF BASE, clue: "\"The Sign\" band", key: ACE}

- id: progressions-rising-water
  title: "Rising Water"
  difficulty: medium
  mechanism: starts
  ordered: true
  entries:
    - {answer: DROP CLOTH, clue: "Painter's sheet", key: DROP}
    - {answer: PUDDLE JUMPER, clue: "Small commuter plane", key: PUDDLE}
    - {answer: LAKE SUPERIOR, clue: "Duluth's waterfront", key: LAKE}
    - {answer: OCEAN VIEW, clue: "Pricey hotel room feature", key: OCEAN}

- id: progressions-life-of-a-plant
  title: "Life of a Plant"
  difficulty: medium
  mechanism: starts
  ordered: true
  entries:
    - {answer: SEED MONEY, clue: "Start-up funds", key: SEED}
    - {answer: SHOOT HOOPS, clue: "Play some basketball", key: SHOOT}
    - {answer: BUD ABBOTT, clue: "Lou Costello's partner", key: BUD}
    - {answer: FLOWER GIRL, clue: "Petal scatterer at a wedding", key: FLOWER}
    - {answer: FRUITCAKE, clue: "Much-regifted holiday loaf", key: FRUIT}

- id: progressions-head-to-toe
  title: "Head to Toe"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: HEAD HONCHO, clue: "Big boss", key: HEAD}
    - {answer: SHOULDER BAG, clue: "Purse with a strap", key: SHOULDER}
    - {answer: KNEE SLAPPER, clue: "Hilarious joke", key: KNEE}
    - {answer: TOE THE LINE, clue: "Conform", key: TOE}

- id: progressions-fire-drill
  title: "Fire Safety Lesson"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: STOP AT NOTHING, clue: "Be ruthless", key: STOP}
    - {answer: DROP THE BALL, clue: "Make a blunder", key: DROP}
    - {answer: ROLL OF THE DICE, clue: "Gamble", key: ROLL}

- id: progressions-counting-off
  title: "Counting Off"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: ONE AND ONLY, clue: "True love", key: ONE}
    - {answer: TWO LEFT FEET, clue: "What a poor dancer has", key: TWO}
    - {answer: THREE WISHES, clue: "Genie's offer", key: THREE}
    - {answer: FOUR SQUARE, clue: "Playground ball game", key: FOUR}

- id: progressions-three-two-one
  title: "Countdown"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: THREE BLIND MICE, clue: "Nursery rhyme trio", key: THREE}
    - {answer: TWO LEFT FEET, clue: "What a poor dancer has", key: TWO}
    - {answer: ONE SIZE FITS ALL, clue: "Label on a stretchy hat", key: ONE}

- id: progressions-at-the-track
  title: "At the Track"
  difficulty: medium
  mechanism: starts
  ordered: true
  entries:
    - {answer: WIN THE LOTTERY, clue: "Hit it big", key: WIN}
    - {answer: PLACE KICKER, clue: "Field goal specialist", key: PLACE}
    - {answer: SHOW SOME SPINE, clue: "Stand up for oneself", key: SHOW}

- id: progressions-phases-of-the-moon
  title: "Phases of the Moon"
  difficulty: medium
  mechanism: starts
  ordered: true
  entries:
    - {answer: NEW ENGLAND, clue: "Maine's region", key: NEW}
    - {answer: CRESCENT ROLL, clue: "Pillsbury offering", key: CRESCENT}
    - {answer: QUARTER HORSE, clue: "Rodeo sprinter", key: QUARTER}
    - {answer: FULL NELSON, clue: "Wrestling hold", key: FULL}

- id: progressions-steak-orders
  title: "How Would You Like Your Steak?"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: RARE EARTH METAL, clue: "Neodymium, for one", key: RARE}
    - {answer: MEDIUM SIZED, clue: "Neither big nor small", key: MEDIUM}
    - {answer: WELL KEPT SECRET, clue: "Thing few people know", key: WELL}

- id: progressions-start-to-finish
  title: "Start to Finish"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: OPENING NIGHT, clue: "Broadway premiere", key: OPENING}
    - {answer: MIDDLE OF NOWHERE, clue: "The sticks", key: MIDDLE}
    - {answer: CLOSING COSTS, clue: "Home buyer's fees", key: CLOSING}
