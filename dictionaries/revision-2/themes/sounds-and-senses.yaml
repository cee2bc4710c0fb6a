- id: starts-b-something-g
  title: "From Bag to Bug"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: BAG OF CHIPS, clue: "Vending machine snack", key: BAG}
    - {answer: BEG PARDON, clue: "\"Excuse me?\"", key: BEG}
    - {answer: BIG DIPPER, clue: "Ladle in the night sky", key: BIG}
    - {answer: BOG TURTLE, clue: "Tiny wetland reptile", key: BOG}
    - {answer: BUG ZAPPERS, clue: "Glowing patio insect traps", key: BUG}

- id: starts-rolling-through-the-vowels
  title: "Rolling Through the Vowels"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: BALL BEARING, clue: "Friction reducer in a wheel", key: BALL}
    - {answer: BELL PEPPER, clue: "Stuffable vegetable", key: BELL}
    - {answer: BILL GATES, clue: "Microsoft co-founder", key: BILL}
    - {answer: BOLL WEEVIL, clue: "Cotton pest", key: BOLL}
    - {answer: BULL SESSION, clue: "Late-night dorm gabfest", key: BULL}

- id: starts-mass-vowel-shift
  title: "Mass Vowel Shift"
  difficulty: medium
  mechanism: starts
  ordered: true
  entries:
    - {answer: MASS TRANSIT, clue: "Buses and subways", key: MASS}
    - {answer: MESS HALL, clue: "Where privates eat in public", key: MESS}
    - {answer: MISS AMERICA, clue: "Title first awarded in Atlantic City", key: MISS}
    - {answer: MOSS HART, clue: "George S. Kaufman's writing partner", key: MOSS}
    - {answer: MUSSEL SHELL, clue: "Blue-black beach find", key: MUSS}

- id: starts-putting-the-vowels-in-order
  title: "Putting the Vowels in Order"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: PAT ON THE BACK, clue: "Small show of approval", key: PAT}
    - {answer: PET PEEVE, clue: "Particular gripe", key: PET}
    - {answer: PIT CREW, clue: "Speedy tire changers", key: PIT}
    - {answer: POT ROAST, clue: "Braised beef dinner", key: POT}
    - {answer: PUT ON THE SPOT, clue: "Ask an awkward question of", key: PUT}

- id: starts-tuning-the-vowels
  title: "Tuning the Vowels"
  difficulty: easy
  mechanism: starts
  ordered: true
  entries:
    - {answer: TAN LINES, clue: "Signs of a day in the sun", key: TAN}
    - {answer: TENNIS COURT, clue: "Place with a net and baselines", key: TEN}
    - {answer: TIN PAN ALLEY, clue: "Old songwriters' district", key: TIN}
    - {answer: TON OF BRICKS, clue: "What shocking news hits like", key: TON}
    - {answer: TUNA MELT, clue: "Diner sandwich with cheese", key: TUN}

- id: other-rhyme-time
  title: "Rhyme Time"
  difficulty: easy
  mechanism: other
  entries:
    - {answer: FENDER BENDER, clue: "Minor collision"}
    - {answer: SUPER DUPER, clue: "Terrific"}
    - {answer: HOCUS POCUS, clue: "Magician's words"}
    - {answer: WALKIE TALKIE, clue: "Two-way radio"}
    - {answer: HUMPTY DUMPTY, clue: "Egg on a wall"}
    - {answer: NITTY GRITTY, clue: "Essential details"}
    - {answer: HURDY GURDY, clue: "Cranked instrument"}
    - {answer: RAZZLE DAZZLE, clue: "Flashy display"}
    - {answer: HELTER SKELTER, clue: "Every which way"}
    - {answer: TEENIE WEENIE, clue: "Itsy-bitsy"}
    - {answer: HOITY TOITY, clue: "Snooty"}

- id: other-animal-rhymes
  title: "Animal Rhymes"
  difficulty: easy
  mechanism: other
  entries:
    - {answer: LEGAL EAGLE, clue: "Top-notch lawyer"}
    - {answer: SNAIL MAIL, clue: "Letters with stamps"}
    - {answer: LOOSEY GOOSEY, clue: "Very relaxed"}
    - {answer: CHUNKY MONKEY, clue: "Ben & Jerry's banana flavor"}
    - {answer: BEES KNEES, clue: "Cat's meow"}
    - {answer: LOVEY DOVEY, clue: "Openly affectionate"}
    - {answer: CULTURE VULTURE, clue: "Avid museumgoer"}

- id: other-ooh-so-many-spellings
  title: "Ooh, So Many Spellings"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: BOLT FROM THE BLUE, clue: "Total surprise"}
    - {answer: WINNIE THE POOH, clue: "Honey-loving bear"}
    - {answer: TENNIS SHOE, clue: "Court footwear"}
    - {answer: BEEF STEW, clue: "Hearty one-pot meal"}
    - {answer: MERCI BEAUCOUP, clue: "\"Thanks a lot,\" in Lyon"}
    - {answer: PETTING ZOO, clue: "Place to feed goats"}
    - {answer: AFTER YOU, clue: "Door holder's words"}
    - {answer: PANORAMIC VIEW, clue: "Sight from a summit"}
    - {answer: OUTRIGGER CANOE, clue: "Polynesian craft"}
    - {answer: FOLLOW THROUGH, clue: "Finish a golf swing"}

- id: ends-they-only-look-like-rhymes
  title: "They Only Look Like Rhymes"
  difficulty: medium
  mechanism: ends
  entries:
    - {answer: COOKIE DOUGH, clue: "Ice cream mix-in", key: DOUGH}
    - {answer: FAIR ENOUGH, clue: "\"I can accept that\"", key: ENOUGH}
    - {answer: FOLLOW THROUGH, clue: "End of a golf swing", key: THROUGH}
    - {answer: FEEDING TROUGH, clue: "Pigs' dining spot", key: TROUGH}

- id: other-many-ways-to-say-a
  title: "Many Ways to Say \"A\""
  difficulty: medium
  mechanism: other
  entries:
    - {answer: CAFE AU LAIT, clue: "Coffee with hot milk"}
    - {answer: ONE HORSE SLEIGH, clue: "Ride in \"Jingle Bells\""}
    - {answer: CHEESE SOUFFLE, clue: "Puffy dish that may fall"}
    - {answer: BRIDAL BOUQUET, clue: "It's tossed at a reception"}
    - {answer: HIP HIP HOORAY, clue: "Cheer given three times"}
    - {answer: CURDS AND WHEY, clue: "Miss Muffet's meal"}
    - {answer: SUNDAY MATINEE, clue: "Weekend afternoon show"}
    - {answer: ICE CREAM SUNDAE, clue: "Treat with a cherry on top"}
    - {answer: CREME BRULEE, clue: "Torched dessert"}

- id: other-key-holders
  title: "Key Holders"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: GRAND PIANO, clue: "It has keys"}
    - {answer: LAPTOP COMPUTER, clue: "It has keys"}
    - {answer: HOTEL FRONT DESK, clue: "It has keys"}
    - {answer: ROAD ATLAS, clue: "It has keys"}
    - {answer: TYPEWRITER, clue: "It has keys"}
    - {answer: CASH REGISTER, clue: "It has keys"}
    - {answer: ACCORDION, clue: "It has keys"}
    - {answer: FLORIDA COAST, clue: "It has keys"}

- id: other-packing-the-trunk
  title: "Packing the Trunk"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: AFRICAN ELEPHANT, clue: "It has a trunk"}
    - {answer: FAMILY SEDAN, clue: "It has a trunk"}
    - {answer: GIANT SEQUOIA, clue: "It has a trunk"}
    - {answer: HUMAN BODY, clue: "It has a trunk"}
    - {answer: WOOLLY MAMMOTH, clue: "It has a trunk"}
    - {answer: COCONUT PALM, clue: "It has a trunk"}
    - {answer: MAGNOLIA TREE, clue: "It has a trunk"}

- id: other-ring-bearers
  title: "Ring Bearers"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: PLANET SATURN, clue: "It has rings"}
    - {answer: OLYMPIC FLAG, clue: "It has rings"}
    - {answer: TREE STUMP, clue: "It has rings"}
    - {answer: JEWELRY BOX, clue: "It has rings"}
    - {answer: LOOSE LEAF BINDER, clue: "It has rings"}
    - {answer: CIRCUS TENT, clue: "It has rings"}
    - {answer: DARTBOARD, clue: "It has rings"}
    - {answer: RED ONION, clue: "It has rings"}

- id: other-handle-with-care
  title: "You Break It..."
  difficulty: medium
  mechanism: other
  entries:
    - {answer: WORLD RECORD, clue: "It may be broken"}
    - {answer: CAMPAIGN PROMISE, clue: "It may be broken"}
    - {answer: WILD HORSE, clue: "It may be broken"}
    - {answer: SECRET CODE, clue: "It may be broken"}
    - {answer: AWKWARD SILENCE, clue: "It may be broken"}
    - {answer: SOUND BARRIER, clue: "It may be broken"}
    - {answer: GLASS CEILING, clue: "It may be broken"}
    - {answer: NASTY HABIT, clue: "It may be broken"}
    - {answer: NEWS STORY, clue: "It may be broken"}
    - {answer: FIFTY DOLLAR BILL, clue: "It may be broken"}

- id: other-quick-on-the-draw
  title: "Quick on the Draw"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: BUBBLE BATH, clue: "It may be drawn"}
    - {answer: CONCLUSION, clue: "It may be drawn"}
    - {answer: COMIC STRIP, clue: "It may be drawn"}
    - {answer: WINDOW SHADE, clue: "It may be drawn"}
    - {answer: RAFFLE TICKET, clue: "It may be drawn"}
    - {answer: UNEMPLOYMENT, clue: "It may be drawn"}
    - {answer: PLAYING CARD, clue: "It may be drawn"}

- id: other-open-wide
  title: "Open Wide"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: POCKET COMB, clue: "It has teeth"}
    - {answer: CIRCULAR SAW, clue: "It has teeth"}
    - {answer: BICYCLE GEAR, clue: "It has teeth"}
    - {answer: GARDEN RAKE, clue: "It has teeth"}
    - {answer: GREAT WHITE SHARK, clue: "It has teeth"}

- id: other-at-your-service
  title: "At Your Service"
  difficulty: medium
  mechanism: other
  entries:
    - {answer: TENNIS BALL, clue: "It may be served"}
    - {answer: SUBPOENA, clue: "It may be served"}
    - {answer: JURY DUTY, clue: "It may be served"}
    - {answer: MAIN COURSE, clue: "It may be served"}
    - {answer: PRISON SENTENCE, clue: "It may be served"}
    - {answer: TERM OF OFFICE, clue: "It may be served"}
    - {answer: AFTERNOON TEA, clue: "It may be served"}
