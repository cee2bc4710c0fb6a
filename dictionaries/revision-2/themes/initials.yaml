- id: initials-hive-mind
  title: "Hive Mind"
  difficulty: easy
  mechanism: initials
  revealer: {answer: BUSY BEES, clue: "Hard workers, and a sound-alike hint to the initials of {entries}"}
  entries:
    - {answer: BAD BREAK, clue: "Bit of rotten luck"}
    - {answer: BABY BOOMER, clue: "Gen Xer's parent, often"}
    - {answer: BANANA BREAD, clue: "Quick loaf"}
    - {answer: BARGAIN BASEMENT, clue: "Discount floor"}
    - {answer: BROOKLYN BRIDGE, clue: "East River span since 1883"}
    - {answer: BEACH BALL, clue: "Inflatable toy in the bleachers"}
    - {answer: BRASS BAND, clue: "Oompah group"}
    - {answer: BELLY BUTTON, clue: "Navel"}

- id: initials-setting-sail
  title: "Setting Sail"
  difficulty: easy
  mechanism: initials
  revealer: {answer: OPEN SEAS, clue: "Sailor's expanse, and a sound-alike hint to the initials of {entries}"}
  entries:
    - {answer: CAR CHASE, clue: "\"Bullitt\" highlight"}
    - {answer: CREDIT CARD, clue: "Plastic in a wallet"}
    - {answer: COTTON CANDY, clue: "Spun sugar treat"}
    - {answer: CHOCOLATE CHIP, clue: "Classic cookie variety"}
    - {answer: CRUISE CONTROL, clue: "Speed-holding feature"}
    - {answer: CRYSTAL CLEAR, clue: "Perfectly plain"}
    - {answer: COOKIE CUTTER, clue: "Lacking originality"}

- id: initials-suits-to-a-t
  title: "Suits to a T"
  difficulty: easy
  mechanism: initials
  revealer: {answer: TEA FOR TWO, clue: "Song from \"No, No, Nanette,\" and a sound-alike hint to the initials of {entries}"}
  entries:
    - {answer: TIME TRAVEL, clue: "Sci-fi trip to the past"}
    - {answer: TONGUE TWISTER, clue: "\"Peter Piper picked...,\" e.g."}
    - {answer: TABLE TENNIS, clue: "Ping-Pong"}
    - {answer: TALL TALE, clue: "Paul Bunyan story"}
    - {answer: TURKEY TROT, clue: "Thanksgiving fun run"}
    - {answer: TREASURE TROVE, clue: "Hoard of riches"}
    - {answer: TEST TUBE, clue: "Lab vessel"}
    - {answer: TRASH TALK, clue: "On-court taunting"}

- id: initials-look-alikes
  title: "Look-Alikes"
  difficulty: easy
  mechanism: initials
  revealer: {answer: TWO PEAS IN A POD, clue: "Inseparable pair, and a sound-alike hint to the initials of {entries}"}
  entries:
    - {answer: PIZZA PARTY, clue: "Class reward with pepperoni"}
    - {answer: PAPER PLATE, clue: "Picnic dish"}
    - {answer: PEER PRESSURE, clue: "\"Everybody's doing it\" influence"}
    - {answer: PARALLEL PARK, clue: "Back in along the curb"}
    - {answer: PET PEEVE, clue: "Personal annoyance"}
    - {answer: PURPLE PROSE, clue: "Flowery writing"}
    - {answer: PING PONG, clue: "Game with paddles and a net"}
    - {answer: PENNY PINCHER, clue: "Cheapskate"}
    - {answer: PEN PALS, clue: "Friends by mail"}
    - {answer: PAPER PLANE, clue: "Folded flier"}

- id: initials-w-2-forms
  title: "W-2 Forms"
  difficulty: easy
  mechanism: initials
  entries:
    - {answer: WONDER WOMAN, clue: "Heroine with a golden lasso"}
    - {answer: WALT WHITMAN, clue: "\"Leaves of Grass\" poet"}
    - {answer: WATER WINGS, clue: "Floaties"}
    - {answer: WILLY WONKA, clue: "Fictional chocolatier"}
    - {answer: WEEKEND WARRIOR, clue: "Saturday-only athlete"}
    - {answer: WINDOW WASHER, clue: "High-rise worker with a squeegee"}
    - {answer: WISHING WELL, clue: "Place to toss a coin"}
    - {answer: WHALE WATCHING, clue: "Cape Cod boat outing"}
    - {answer: WICKED WITCH, clue: "Dorothy's green foe"}

- id: initials-m-ms
  title: "M&M's"
  difficulty: easy
  mechanism: initials
  entries:
    - {answer: MICKEY MOUSE, clue: "Disney mascot"}
    - {answer: MARILYN MONROE, clue: "\"Some Like It Hot\" star"}
    - {answer: MARCH MADNESS, clue: "College hoops frenzy"}
    - {answer: MIXED MESSAGE, clue: "Confusing signal"}
    - {answer: MYSTERY MEAT, clue: "Cafeteria puzzler"}
    - {answer: MURDER MYSTERY, clue: "Whodunit"}
    - {answer: MUSCLE MEMORY, clue: "Why you never forget how to ride a bike"}
    - {answer: MONEY MARKET, clue: "Kind of savings account"}

- id: initials-batteries-included
  title: "Batteries Included"
  difficulty: easy
  mechanism: initials
  revealer: {answer: DOUBLE A, clue: "Common battery size, and a hint to the initials of {entries}"}
  entries:
    - {answer: ANDRE AGASSI, clue: "Tennis great married to Steffi Graf"}
    - {answer: ARTHUR ASHE, clue: "U.S. Open stadium namesake"}
    - {answer: ACUTE ANGLE, clue: "It's under 90 degrees"}
    - {answer: ALL ABOARD, clue: "Call from the platform"}
    - {answer: ADAMS APPLE, clue: "Bump on the throat"}
    - {answer: ACADEMY AWARD, clue: "Oscar"}
    - {answer: ABSTRACT ART, clue: "Rothko's field"}
    - {answer: AMUSEMENT ARCADE, clue: "Place for pinball and Skee-Ball"}

- id: initials-d-d
  title: "D&D Night"
  difficulty: easy
  mechanism: initials
  entries:
    - {answer: DONALD DUCK, clue: "Huey, Dewey and Louie's uncle"}
    - {answer: DOUBLE DUTCH, clue: "Jump rope style"}
    - {answer: DIRTY DANCING, clue: "Film in which nobody puts Baby in a corner"}
    - {answer: DEEP DISH, clue: "Chicago pizza style"}
    - {answer: DANNY DEVITO, clue: "Louie's portrayer on \"Taxi\""}
    - {answer: DORIS DAY, clue: "\"Que Sera, Sera\" singer"}
    - {answer: DUE DILIGENCE, clue: "Homework before a deal"}
    - {answer: DESIGNATED DRIVER, clue: "Sober one with the keys"}

- id: initials-channel-surfing
  title: "Channel Surfing"
  difficulty: easy
  mechanism: initials
  revealer: {answer: TV GUIDE, clue: "Magazine with listings, and a hint to the initials of {entries}"}
  entries:
    - {answer: TUNNEL VISION, clue: "Narrow focus"}
    - {answer: TENNESSEE VALLEY, clue: "Region served by a New Deal authority"}
    - {answer: TRAVEL VISA, clue: "Passport stamp for a tourist"}
    - {answer: TRADE VALUE, clue: "What a player might fetch in a swap"}
    - {answer: TERMINAL VELOCITY, clue: "Skydiver's top speed"}
    - {answer: TRUE VALUE, clue: "Hardware store chain"}
    - {answer: TIE VOTE, clue: "Senate deadlock"}

- id: initials-one-more-thing
  title: "One More Thing"
  difficulty: medium
  mechanism: initials
  revealer: {answer: POSTSCRIPT, clue: "Letter's afterthought, and a hint to the initials of {entries}"}
  entries:
    - {answer: PAUL SIMON, clue: "\"Graceland\" singer"}
    - {answer: PARKING SPACE, clue: "Downtown rarity"}
    - {answer: PIANO STOOL, clue: "Spinning seat for a recitalist"}
    - {answer: PUMPKIN SPICE, clue: "Flavor of fall"}
    - {answer: POTATO SALAD, clue: "Deli side with mayo"}
    - {answer: PALM SPRINGS, clue: "California desert resort"}
    - {answer: PRIVATE SCHOOL, clue: "Academy with tuition"}
    - {answer: PATRON SAINT, clue: "Heavenly sponsor"}

- id: initials-keeping-cool
  title: "Keeping Cool"
  difficulty: easy
  mechanism: initials
  revealer: {answer: AIR CONDITIONED, clue: "Cooled, like many buildings, and a hint to the initials of {entries}"}
  entries:
    - {answer: APPLE CIDER, clue: "Fall orchard drink"}
    - {answer: AGATHA CHRISTIE, clue: "Miss Marple's creator"}
    - {answer: ALARM CLOCK, clue: "Device with a snooze button"}
    - {answer: ARCTIC CIRCLE, clue: "Line around the far north"}
    - {answer: AIRCRAFT CARRIER, clue: "Floating runway"}
    - {answer: AMERICAN CHEESE, clue: "Kraft single"}
    - {answer: ATLANTIC CITY, clue: "Monopoly's inspiration"}
    - {answer: ALICE COOPER, clue: "\"School's Out\" rocker"}

- id: initials-capital-letters
  title: "Capital Letters"
  difficulty: easy
  mechanism: initials
  revealer: {answer: DC COMICS, clue: "Batman's publisher, and a hint to the initials of {entries}"}
  entries:
    - {answer: DRY CLEAN, clue: "Care label instruction"}
    - {answer: DEBIT CARD, clue: "It draws on checking"}
    - {answer: DARK CHOCOLATE, clue: "Bittersweet candy"}
    - {answer: DAVY CROCKETT, clue: "King of the wild frontier"}
    - {answer: DANIEL CRAIG, clue: "Bond in \"Skyfall\""}
    - {answer: DRESS CODE, clue: "\"No shorts,\" e.g."}
    - {answer: DAMAGE CONTROL, clue: "Spin doctor's job"}
    - {answer: DAISY CHAIN, clue: "Flower garland"}

- id: initials-hollywood-signs
  title: "Hollywood Signs"
  difficulty: medium
  mechanism: initials
  revealer: {answer: LA LA LAND, clue: "2016 movie musical, and a hint to the initials of {entries}"}
  entries:
    - {answer: LEGAL AID, clue: "Free counsel"}
    - {answer: LAB ASSISTANT, clue: "Igor, for one"}
    - {answer: LOUIS ARMSTRONG, clue: "Satchmo"}
    - {answer: LATIN AMERICA, clue: "Mexico and points south"}
    - {answer: LIBERAL ARTS, clue: "History, philosophy and such"}
    - {answer: LIGHT AIRCRAFT, clue: "Cessna, e.g."}

- id: initials-happy-trails
  title: "Happy Trails"
  difficulty: medium
  mechanism: initials
  revealer: {answer: RV PARKS, clue: "Stops for Winnebagos, or what {entries} are, initially"}
  entries:
    - {answer: RED VELVET, clue: "Cake with cream cheese frosting"}
    - {answer: RICE VINEGAR, clue: "Sushi seasoning"}
    - {answer: ROOT VEGETABLE, clue: "Turnip or beet"}
    - {answer: RITCHIE VALENS, clue: "\"La Bamba\" singer"}
    - {answer: RESALE VALUE, clue: "Car buyer's long-term concern"}
    - {answer: RIVER VALLEY, clue: "Fertile lowland"}

- id: initials-stat
  title: "Stat!"
  difficulty: medium
  mechanism: initials
  revealer: {answer: ER VISIT, clue: "Trip for stitches, say, or what each of {entries} makes, initially"}
  entries:
    - {answer: EASY RIDER, clue: "1969 biker film"}
    - {answer: ELBOW ROOM, clue: "Space to move"}
    - {answer: ELECTRIC RAZOR, clue: "Norelco product"}
    - {answer: EMPTY RHETORIC, clue: "Hot air"}
    - {answer: EXCHANGE RATE, clue: "Dollars per euro, e.g."}
    - {answer: ESCAPE ROUTE, clue: "Way out"}
    - {answer: EARLY RISER, clue: "One up with the sun"}

- id: initials-personnel-matters
  title: "Personnel Matters"
  difficulty: medium
  mechanism: initials
  revealer: {answer: HR DEPARTMENT, clue: "Hiring office, or where {entries} belong, initially"}
  entries:
    - {answer: HONOR ROLL, clue: "List of A students"}
    - {answer: HORSE RACE, clue: "The Preakness, e.g."}
    - {answer: HIGH ROLLER, clue: "Casino V.I.P."}
    - {answer: HUDSON RIVER, clue: "Where Sully landed"}
    - {answer: HAPPY RETURNS, clue: "Birthday wish, after \"Many\""}
    - {answer: HOUSE RULES, clue: "Home version's tweaks to a game"}
    - {answer: HELEN REDDY, clue: "\"I Am Woman\" singer"}

- id: initials-good-press
  title: "Good Press"
  difficulty: medium
  mechanism: initials
  revealer: {answer: PR STUNT, clue: "Bid for headlines, or what each of {entries} pulls off, initially"}
  entries:
    - {answer: PAUL REVERE, clue: "Midnight rider of 1775"}
    - {answer: PUERTO RICO, clue: "San Juan's island"}
    - {answer: POT ROAST, clue: "Sunday dinner staple"}
    - {answer: PRIME RIB, clue: "Steakhouse cut"}
    - {answer: PIANO RECITAL, clue: "Keyboard student's showcase"}
    - {answer: PUNK ROCK, clue: "The Ramones' genre"}
    - {answer: PRACTICE ROUND, clue: "Golfer's pretournament tune-up"}

- id: initials-help-desk
  title: "Help Desk"
  difficulty: medium
  mechanism: initials
  revealer: {answer: IT FACTOR, clue: "Star quality, or what {entries} have, initially"}
  entries:
    - {answer: ICE TONGS, clue: "Bar tool for cubes"}
    - {answer: INCOME TAX, clue: "April concern"}
    - {answer: IVORY TOWER, clue: "Academic's retreat"}
    - {answer: INNER TUBE, clue: "Lazy river float"}
    - {answer: INSIDE TRACK, clue: "Edge over rivals"}
    - {answer: IDENTICAL TWINS, clue: "Mirror-image siblings"}
    - {answer: IRISH TERRIER, clue: "Red-coated dog breed"}

- id: initials-out-of-this-world
  title: "Out of This World"
  difficulty: easy
  mechanism: initials
  revealer: {answer: ET PHONE HOME, clue: "Line from a 1982 Spielberg film, and a hint to the initials of {entries}"}
  entries:
    - {answer: ELIZABETH TAYLOR, clue: "\"Cleopatra\" star"}
    - {answer: EMMA THOMPSON, clue: "Nanny McPhee portrayer"}
    - {answer: EIFFEL TOWER, clue: "Paris landmark"}
    - {answer: EGG TIMER, clue: "Three-minute hourglass"}
    - {answer: END TABLE, clue: "Lamp's spot by the sofa"}
    - {answer: ELECTRIC TRAIN, clue: "Lionel toy"}
    - {answer: EVIL TWIN, clue: "Soap opera plot device"}
    - {answer: ENGLISH TEACHER, clue: "One who assigns \"Macbeth\""}
    - {answer: EMPTY THREAT, clue: "Bluff"}

- id: initials-disc-drive
  title: "Disc Drive"
  difficulty: easy
  mechanism: initials
  revealer: {answer: CD PLAYER, clue: "Discman, for one, or what each of {entries} is, initially"}
  entries:
    - {answer: CHILI DOG, clue: "Messy frank"}
    - {answer: CHARLES DARWIN, clue: "Beagle voyager"}
    - {answer: CAMERON DIAZ, clue: "Voice of Fiona in \"Shrek\""}
    - {answer: CELINE DION, clue: "\"My Heart Will Go On\" singer"}
    - {answer: CAB DRIVER, clue: "One with a meter"}
    - {answer: COUGH DROP, clue: "Halls product"}
    - {answer: CROP DUSTER, clue: "Low-flying farm plane"}
    - {answer: CATTLE DRIVE, clue: "\"Rawhide\" event"}

- id: initials-your-host
  title: "Your Host"
  difficulty: medium
  mechanism: initials
  revealer: {answer: MC HAMMER, clue: "\"U Can't Touch This\" rapper, and a hint to the initials of {entries}"}
  entries:
    - {answer: MAIL CALL, clue: "Welcome event at boot camp"}
    - {answer: MAIN COURSE, clue: "It follows the salad"}
    - {answer: MAGIC CARPET, clue: "Aladdin's ride"}
    - {answer: MARIAH CAREY, clue: "\"Hero\" singer"}
    - {answer: MEXICO CITY, clue: "Capital built on Tenochtitlan"}
    - {answer: MUSICAL CHAIRS, clue: "Game with too few seats"}
    - {answer: MILK CHOCOLATE, clue: "Hershey bar material"}

- id: initials-spinning-records
  title: "Spinning Records"
  difficulty: easy
  mechanism: initials
  revealer: {answer: DJ BOOTH, clue: "Club's music station, or where {entries} belong, initially"}
  entries:
    - {answer: DOW JONES, clue: "Big name in stock averages"}
    - {answer: DREAM JOB, clue: "Ideal career"}
    - {answer: DENIM JACKET, clue: "Levi's top"}
    - {answer: DEREK JETER, clue: "Longtime Yankees shortstop"}
    - {answer: DINNER JACKET, clue: "Tux part"}
    - {answer: DWAYNE JOHNSON, clue: "The Rock"}
    - {answer: DOUBLE JEOPARDY, clue: "Second trial for the same crime"}
    - {answer: DAVY JONES, clue: "His locker is on the seabed"}
    - {answer: DREAM JOURNAL, clue: "Bedside notebook"}
    - {answer: DAKOTA JOHNSON, clue: "Actress daughter of Melanie Griffith"}
    - {answer: DESK JOCKEY, clue: "Office worker, slangily"}

- id: initials-u-s-open
  title: "U.S. Open"
  difficulty: medium
  mechanism: initials
  entries:
    - {answer: UNCLE SAM, clue: "\"I Want You\" poster figure"}
    - {answer: URBAN SPRAWL, clue: "Spread of the suburbs"}
    - {answer: UNION STATION, clue: "Washington rail hub"}
    - {answer: UPTON SINCLAIR, clue: "\"The Jungle\" author"}
    - {answer: UGLY SWEATER, clue: "Holiday party wear"}
    - {answer: USUAL SUSPECTS, clue: "Ones rounded up in \"Casablanca\""}
    - {answer: UNDER SIEGE, clue: "Surrounded by attackers"}
    - {answer: UPPER STORY, clue: "Attic's level"}

- id: initials-machine-learning
  title: "Machine Learning"
  difficulty: medium
  mechanism: initials
  revealer: {answer: GENERATIVE AI, clue: "Chatbot technology, and a hint to the initials of {entries}"}
  entries:
    - {answer: ALL INCLUSIVE, clue: "Like a resort with no extra charges"}
    - {answer: AMERICAN IDOL, clue: "Show with a golden ticket to Hollywood"}
    - {answer: AUTO INSURANCE, clue: "Geico offering"}
    - {answer: ALEUTIAN ISLANDS, clue: "Alaskan chain"}
    - {answer: ANGEL INVESTOR, clue: "Start-up's early funder"}
    - {answer: ALLEN IVERSON, clue: "N.B.A. star nicknamed \"The Answer\""}
    - {answer: ANNUAL INCOME, clue: "Figure on a loan application"}
    - {answer: ADMIT IT, clue: "\"Come on, fess up\""}
    - {answer: ACT INNOCENT, clue: "Say \"Who, me?\""}
    - {answer: ACCRUED INTEREST, clue: "What a bond has earned but not yet paid"}

- id: initials-morning-drive
  title: "Morning Drive"
  difficulty: medium
  mechanism: initials
  revealer: {answer: AM RADIO, clue: "Home of much talk and sports, and a hint to the initials of {entries}"}
  entries:
    - {answer: ALMA MATER, clue: "Old school"}
    - {answer: AIR MATTRESS, clue: "Guest bed that needs a pump"}
    - {answer: ARTHUR MILLER, clue: "\"The Crucible\" playwright"}
    - {answer: ACTION MOVIE, clue: "\"Die Hard,\" e.g."}
    - {answer: ART MUSEUM, clue: "The Prado, for one"}
    - {answer: APPLE MARTINI, clue: "Green cocktail"}
    - {answer: AFTER MIDNIGHT, clue: "When not to feed a gremlin"}

- id: initials-on-the-dial
  title: "On the Dial"
  difficulty: medium
  mechanism: initials
  revealer: {answer: FM STATION, clue: "Stereo broadcaster, and a hint to the initials of {entries}"}
  entries:
    - {answer: FULL MOON, clue: "Werewolf's cue"}
    - {answer: FLEA MARKET, clue: "Place to haggle for antiques"}
    - {answer: FREDDIE MERCURY, clue: "Queen's front man"}
    - {answer: FLEETWOOD MAC, clue: "\"Rumours\" band"}
    - {answer: FRENCH MANICURE, clue: "White-tipped nail style"}
    - {answer: FIELD MOUSE, clue: "Owl's prey"}
    - {answer: FAMILY MAN, clue: "Devoted dad"}
    - {answer: FILET MIGNON, clue: "Tender steak"}

- id: initials-past-twelve
  title: "Past Twelve"
  difficulty: medium
  mechanism: initials
  revealer: {answer: AFTERNOON, clue: "Matinee time, as indicated by the initials of {entries}"}
  entries:
    - {answer: PAUL MCCARTNEY, clue: "\"Yesterday\" singer"}
    - {answer: POCKET MONEY, clue: "Allowance"}
    - {answer: PEAT MOSS, clue: "Garden soil additive"}
    - {answer: PRAYING MANTIS, clue: "Insect with folded forelegs"}
    - {answer: POLO MATCH, clue: "Contest with chukkers"}
    - {answer: PARKING METER, clue: "Curbside coin collector"}
    - {answer: PERRY MASON, clue: "Della Street's boss"}
    - {answer: PACK MULE, clue: "Canyon trail carrier"}

- id: initials-parental-guidance
  title: "Parental Guidance"
  difficulty: easy
  mechanism: initials
  revealer: {answer: RATED PG, clue: "Like \"Shrek,\" and a hint to the initials of {entries}"}
  entries:
    - {answer: PUTTING GREEN, clue: "Where the flagstick stands"}
    - {answer: PARTY GAME, clue: "Charades, e.g."}
    - {answer: PINOT GRIGIO, clue: "Italian white wine"}
    - {answer: PETER GABRIEL, clue: "\"Sledgehammer\" singer"}
    - {answer: POWER GRID, clue: "Electrical network"}
    - {answer: PEARLY GATES, clue: "Heaven's entrance"}
    - {answer: PAY GRADE, clue: "Salary level"}

- id: initials-a-heartbeat-away
  title: "Second Fiddle"
  difficulty: medium
  mechanism: initials
  revealer: {answer: RUNNING MATE, clue: "Ticket partner, whose would-be title is abbreviated by the initials of {entries}"}
  entries:
    - {answer: VANTAGE POINT, clue: "Lookout spot"}
    - {answer: VANITY PLATE, clue: "GR8 DAD, on a car"}
    - {answer: VINCENT PRICE, clue: "Horror star heard in \"Thriller\""}
    - {answer: VANILLA PUDDING, clue: "Snack Pack flavor"}
    - {answer: VIDEO POKER, clue: "Casino machine game"}
    - {answer: VICTORY PARADE, clue: "Champions' procession"}
    - {answer: VEGETABLE PATCH, clue: "Mr. McGregor's plot"}

- id: initials-six-points
  title: "Six Points"
  difficulty: easy
  mechanism: initials
  revealer: {answer: TOUCHDOWN, clue: "Football score abbreviated by the initials of {entries}"}
  entries:
    - {answer: TAP DANCE, clue: "Perform like Savion Glover"}
    - {answer: TEST DRIVE, clue: "Spin from the dealership"}
    - {answer: TAXI DRIVER, clue: "1976 De Niro film"}
    - {answer: TASMANIAN DEVIL, clue: "Whirling Looney Tunes character"}
    - {answer: TED DANSON, clue: "Sam on \"Cheers\""}
    - {answer: TAX DEDUCTION, clue: "Write-off"}
    - {answer: TOP DOLLAR, clue: "The highest price"}
    - {answer: TRAIN DEPOT, clue: "Whistle-stop building"}
    - {answer: TRADE DEFICIT, clue: "Excess of imports over exports"}

- id: initials-sleepover
  title: "Lights Out"
  difficulty: easy
  mechanism: initials
  revealer: {answer: PJ PARTY, clue: "Sleepover, informally, to which {entries} are invited, initially"}
  entries:
    - {answer: PEARL JAM, clue: "Eddie Vedder's band"}
    - {answer: PRUNE JUICE, clue: "High-fiber drink"}
    - {answer: PETER JACKSON, clue: "\"The Lord of the Rings\" director"}
    - {answer: PRACTICAL JOKE, clue: "Prank"}
    - {answer: PAINT JOB, clue: "Car's new coat"}
    - {answer: POETIC JUSTICE, clue: "Fitting comeuppance"}
    - {answer: PRIVATE JET, clue: "Gulfstream, e.g."}

- id: initials-show-your-card
  title: "Show Your Card"
  difficulty: medium
  mechanism: initials
  revealer: {answer: PHOTO ID, clue: "Airport checkpoint need, or what {entries} present, initially"}
  entries:
    - {answer: ICE DANCING, clue: "Torvill and Dean's sport"}
    - {answer: INDEPENDENCE DAY, clue: "1996 alien invasion film"}
    - {answer: INTERIOR DESIGN, clue: "Decorator's field"}
    - {answer: IN DISGUISE, clue: "Incognito"}
    - {answer: ITALIAN DRESSING, clue: "Zesty salad topper"}

- id: initials-case-in-point
  title: "Case in Point"
  difficulty: medium
  mechanism: initials
  revealer: {answer: FOR EXAMPLE, clue: "Phrase abbreviated by the initials of {entries}"}
  entries:
    - {answer: EARL GREY, clue: "Tea with bergamot"}
    - {answer: EVENING GOWN, clue: "Gala attire"}
    - {answer: ELECTRIC GUITAR, clue: "Stratocaster, for one"}
    - {answer: EDUCATED GUESS, clue: "Informed stab"}
    - {answer: ENGLISH GARDEN, clue: "Landscaped plot with roses and hedges"}
    - {answer: EVIL GENIUS, clue: "Lex Luthor type"}

- id: initials-turn-it-up
  title: "Turn It Up"
  difficulty: medium
  mechanism: initials
  revealer: {answer: FORTISSIMO, clue: "Very loud, as abbreviated by the initials of {entries}"}
  entries:
    - {answer: FRENCH FRIES, clue: "Burger's partner"}
    - {answer: FAMILY FEUD, clue: "\"Survey says!\" show"}
    - {answer: FOSSIL FUEL, clue: "Coal or oil"}
    - {answer: FINAL FOUR, clue: "Last weekend of the college hoops season"}
    - {answer: FOUNDING FATHER, clue: "Madison or Hamilton"}
    - {answer: FORBIDDEN FRUIT, clue: "Eden's temptation"}
    - {answer: FREEZE FRAME, clue: "Paused picture"}
    - {answer: FUNNY FACE, clue: "1957 Hepburn-Astaire musical"}

- id: initials-crossing-sign
  title: "Crossing Sign"
  difficulty: easy
  mechanism: initials
  revealer: {answer: RAILROAD, clue: "Monopoly purchase abbreviated by the initials of {entries}"}
  entries:
    - {answer: RED ROVER, clue: "\"Send Billy right over\" game"}
    - {answer: ROLLER RINK, clue: "Place for a skating party"}
    - {answer: ROBERT REDFORD, clue: "The Sundance Kid portrayer"}
    - {answer: ROCKY ROAD, clue: "Ice cream with marshmallows"}
    - {answer: ROUND ROBIN, clue: "Everyone-plays-everyone format"}
    - {answer: RAPID RESPONSE, clue: "Quick reaction"}
    - {answer: RYAN REYNOLDS, clue: "\"Deadpool\" star"}
    - {answer: ROLLS ROYCE, clue: "Luxury British car"}
- id: initials-request-denied
  title: "Request Denied"
  difficulty: medium
  mechanism: initials
  revealer: {answer: IN A WORD NO, clue: "Curt refusal, and a hint to the initials of {entries}"}
  entries:
    - {answer: NUMBER ONE, clue: "Whom an egotist looks out for"}
    - {answer: NEW ORLEANS, clue: "Home of Preservation Hall"}
    - {answer: NINE OCLOCK, clue: "Start of a traditional workday"}
- id: initials-green-light
  title: "Green Light"
  difficulty: medium
  mechanism: initials
  revealer: {answer: GO GETTERS, clue: "Ambitious types, or {entries}, to judge by their initials?"}
  entries:
    - {answer: GREEN ONION, clue: "Ramen garnish"}
    - {answer: GOOD OMENS, clue: "Rainbows and ladybugs, to the superstitious"}
    - {answer: GRAND OPERA, clue: "\"Aida,\" for one"}
- id: initials-title-holders
  title: "Title Holders"
  difficulty: medium
  mechanism: initials
  revealer: {answer: MR UNIVERSE, clue: "Bodybuilding title, or the realm of {entries}, to judge by their initials?"}
  entries:
    - {answer: MINUTE RICE, clue: "Quick-cooking pantry brand"}
    - {answer: MODEL ROCKET, clue: "Hobbyist's launch"}
    - {answer: MARK RUFFALO, clue: "The Hulk in \"The Avengers\""}
- id: initials-sharing-the-bill
  title: "Sharing the Bill"
  difficulty: medium
  mechanism: initials
  revealer: {answer: COSTARRING, clue: "Sharing top billing, or like {entries}, given their initials?"}
  entries:
    - {answer: COMIC OPERA, clue: "Gilbert and Sullivan specialty"}
    - {answer: CANOLA OIL, clue: "Neutral frying medium"}
    - {answer: CLIVE OWEN, clue: "\"Children of Men\" lead"}
- id: initials-self-portrait
  title: "Self-Portrait"
  difficulty: medium
  mechanism: initials
  revealer: {answer: THATS SO ME, clue: "\"Just my style!\" and a comment on the initials of {entries}"}
  entries:
    - {answer: MOUNT ETNA, clue: "Sicilian smoker"}
    - {answer: MOTHER EARTH, clue: "Gaia, familiarly"}
    - {answer: MAGIC ERASER, clue: "Mr. Clean scuff remover"}
