- id: hidden-primate-time
  title: "Primate Time"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: GORILLA SUIT, clue: "Hairy costume, or each of {entries}, given who's inside"}
  entries:
    - {answer: YOURE A PEACH, clue: "\"How sweet of you!\"", mark: APE}
    - {answer: BANANA PEEL, clue: "Slapstick hazard", mark: APE}
    - {answer: SNEAK A PEEK, clue: "Look when one shouldn't", mark: APE}

- id: hidden-well-embraced
  title: "Well Embraced"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: TREE HUGGER, clue: "Ardent environmentalist, or each of {entries}, literally"}
  entries:
    - {answer: MODEL MAKER, clue: "One working on a small scale?", mark: ELM}
    - {answer: TRAVEL MUG, clue: "Commuter's cup holder filler", mark: ELM}
    - {answer: STEEL MILL, clue: "Plant with a blast furnace", mark: ELM}

- id: hidden-feeling-it
  title: "Feeling It"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: MOOD MUSIC, clue: "Accompaniment to a candlelit dinner, or the genre hidden in {entries}"}
  entries:
    - {answer: HOME MOVIE, clue: "Super 8 keepsake", mark: EMO}
    - {answer: MINNIE MOUSE, clue: "Toon with a polka-dot bow", mark: EMO}
    - {answer: IN THE MOMENT, clue: "Fully present", mark: EMO}

- id: hidden-the-night-before
  title: "The Night Before"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: ALL ABOUT EVE, clue: "Bette Davis classic, or how the uncircled letters are arranged in {entries}"}
  entries:
    - {answer: THE VERY IDEA, clue: "\"How dare you suggest that!\"", mark: EVE}
    - {answer: BLUE VELVET, clue: "1986 David Lynch film", mark: EVE}
    - {answer: ACTIVE VERB, clue: "\"Threw,\" but not \"was thrown\"", mark: EVE}

- id: hidden-under-surveillance
  title: "Under Surveillance"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: PRIVATE EYE, clue: "Gumshoe, or what's kept out of view in {entries}"}
  entries:
    - {answer: ROOKIE YEAR, clue: "Start of a pro career", mark: EYE}
    - {answer: KEY ELEMENT, clue: "Part you can't do without", mark: EYE}
    - {answer: NOT SURE YET, clue: "\"I'm still deciding\"", mark: EYE}

- id: hidden-running-at-the-mouth
  title: "Running at the Mouth"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: CHATTERBOX, clue: "Nonstop talker, or each of {entries}, given what it holds"}
  entries:
    - {answer: CANDY APPLE, clue: "Fair fare on a stick", mark: YAP}
    - {answer: MY APOLOGIES, clue: "\"I beg your pardon\"", mark: YAP}
    - {answer: PAY A PREMIUM, clue: "Spend extra, as for quality", mark: YAP}

- id: hidden-shes-in-there
  title: "She's in There"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: COVER GIRL, clue: "Maybelline rival, or what the uncircled letters do in {entries}"}
  entries:
    - {answer: CONGA LINE, clue: "It snakes across a dance floor", mark: GAL}
    - {answer: SPRING A LEAK, clue: "Start taking on water", mark: GAL}
    - {answer: GOING ALL OUT, clue: "Sparing no effort", mark: GAL}

- id: hidden-dial-it-in
  title: "Dial It In"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: RADIO SHACK, clue: "Tandy's old chain, or each of {entries}, given the network it houses"}
  entries:
    - {answer: IN PROGRESS, clue: "Under way", mark: NPR}
    - {answer: CROWN PRINCE, clue: "He's next in line", mark: NPR}
    - {answer: SCREEN PRINT, clue: "Many a Warhol work", mark: NPR}

- id: hidden-no-vacancy
  title: "No Vacancy"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: INNKEEPERS, clue: "Hosts of travelers, or {entries}, literally"}
  entries:
    - {answer: IM IN NO RUSH, clue: "\"Take your time\"", mark: INN}
    - {answer: PIN NUMBER, clue: "Redundant term for an ATM code", mark: INN}
    - {answer: LATIN NAME, clue: "Canis lupus, for the gray wolf", mark: INN}

- id: hidden-hidden-hops
  title: "Hidden Hops"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: BEER BOTTLE, clue: "Longneck, e.g., or each of {entries}, given its contents"}
  entries:
    - {answer: SAFARI PARK, clue: "Drive-through zoo", mark: IPA}
    - {answer: ZIP AROUND, clue: "Dart here and there", mark: IPA}
    - {answer: SKI PATROL, clue: "Rescue squad on the slopes", mark: IPA}

- id: hidden-out-to-pasture
  title: "Out to Pasture"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: CENTER FIELD, clue: "Willie Mays's position, and a hint to the meadow inside {entries}"}
  entries:
    - {answer: LITTLE ANGEL, clue: "Well-behaved tot", mark: LEA}
    - {answer: SETTLE A BET, clue: "Look up who was right, perhaps", mark: LEA}
    - {answer: TRIPLE AXEL, clue: "Jump with three and a half turns", mark: LEA}

- id: hidden-setting-the-table
  title: "Setting the Table"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: PLACE MATS, clue: "Table protectors, or what you must do to complete {entries}"}
  entries:
    - {answer: PAJAMA TOP, clue: "Half of a bedtime outfit", mark: MAT}
    - {answer: UMA THURMAN, clue: "The Bride in \"Kill Bill\"", mark: MAT}
    - {answer: TRAUMA TEAM, clue: "Group that meets the ambulance", mark: MAT}

- id: hidden-over-the-counter
  title: "Over the Counter"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: DRUGSTORE, clue: "Walgreens, e.g., or each of {entries}, given what it stocks"}
  entries:
    - {answer: HOME DEPOT, clue: "Chain with orange aprons", mark: MED}
    - {answer: CRIME DRAMA, clue: "\"The Wire\" or \"The Sopranos\"", mark: MED}
    - {answer: GAME DESIGN, clue: "Field with many levels?", mark: MED}

- id: hidden-going-to-the-vet
  title: "Going to the Vet"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: PET CARRIER, clue: "Crate for a traveling cat, or each of {entries}, literally"}
  entries:
    - {answer: ROPE TRICKS, clue: "Will Rogers's vaudeville specialty", mark: PET}
    - {answer: GRAPE TOMATO, clue: "Bite-size salad ingredient", mark: PET}
    - {answer: PIPE TOBACCO, clue: "What Holmes kept in a Persian slipper", mark: PET}

- id: hidden-kitten-around
  title: "Kitten Around"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: CATS CRADLE, clue: "String game, or each of {entries}, given the little cry coming from it"}
  entries:
    - {answer: GAME WINNER, clue: "Walk-off home run, e.g.", mark: MEW}
    - {answer: LIME WEDGE, clue: "Margarita garnish", mark: MEW}
    - {answer: TELL ME WHY, clue: "\"I want an explanation\"", mark: MEW}

- id: hidden-caught-in-the-middle
  title: "Caught in the Middle"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: CATCHPHRASE, clue: "\"D'oh!,\" for Homer, or each of {entries}, given its circled word"}
  entries:
    - {answer: LAGUNA BEACH, clue: "Artsy Orange County resort", mark: NAB}
    - {answer: TAKEN ABACK, clue: "Startled", mark: NAB}
    - {answer: IN A BAD MOOD, clue: "Grouchy", mark: NAB}

- id: hidden-the-old-gray-mare
  title: "The Old Gray Mare"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: TROJAN HORSE, clue: "Sneaky gift from the Greeks, and a hint to what's smuggled into {entries}"}
  entries:
    - {answer: ITS BEEN AGES, clue: "\"Long time no see!\"", mark: NAG}
    - {answer: RUN AGROUND, clue: "Hit a sandbar, say", mark: NAG}
    - {answer: ON A GOOD DAY, clue: "At best", mark: NAG}

- id: hidden-big-apple-core
  title: "Big Apple Core"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: CITY CENTER, clue: "Downtown, and a hint to the initials inside {entries}"}
  entries:
    - {answer: JOHNNY CASH, clue: "The Man in Black", mark: NYC}
    - {answer: PENNY CANDY, clue: "Old general store treat", mark: NYC}
    - {answer: TONY CURTIS, clue: "Jack Lemmon's \"Some Like It Hot\" co-star", mark: NYC}

- id: hidden-sphere-of-influence
  title: "Sphere of Influence"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: BALL CARRIER, clue: "Running back, often, or each of {entries}, literally"}
  entries:
    - {answer: TRACTOR BEAM, clue: "It has a lot of pull in sci-fi", mark: ORB}
    - {answer: GO FOR BROKE, clue: "Risk everything", mark: ORB}
    - {answer: RAZOR BLADE, clue: "Stubble remover", mark: ORB}

- id: hidden-flex-time
  title: "Flex Time"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: CORE MUSCLES, clue: "Pilates targets, and a hint to the insides of {entries}"}
  entries:
    - {answer: PIPE CLEANER, clue: "Fuzzy craft supply", mark: PEC}
    - {answer: MODEL TRAIN, clue: "It may circle a Christmas tree", mark: DELT}
    - {answer: EXTRA POINT, clue: "Kick after a touchdown", mark: TRAP}

- id: hidden-inside-baseball
  title: "Inside Baseball"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: DRIVE IN A RUN, clue: "Bring a teammate home, earning the stat hidden in {entries}"}
  entries:
    - {answer: SILVER BIRCH, clue: "Tree with pale, peeling bark", mark: RBI}
    - {answer: DOLLAR BILL, clue: "Single", mark: RBI}
    - {answer: LOBSTER BIB, clue: "Protection from drawn butter", mark: RBI}

- id: hidden-fun-and-games
  title: "Fun and Games"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: REC CENTER, clue: "Place for pickup basketball, or a feature of {entries}"}
  entries:
    - {answer: SPARE CASH, clue: "Mad money", mark: REC}
    - {answer: CHESHIRE CAT, clue: "One who leaves with a grin", mark: REC}
    - {answer: STORE CREDIT, clue: "Refund alternative", mark: REC}

- id: hidden-official-secrets
  title: "Official Secrets"
  difficulty: medium
  mechanism: hidden
  entries:
    - {answer: FEATURE FILM, clue: "It follows the trailers", mark: REF}
    - {answer: PURE FICTION, clue: "Story without a grain of truth", mark: REF}
    - {answer: WE ARE FAMILY, clue: "Sister Sledge anthem", mark: REF}

- id: hidden-dream-on
  title: "Dream On"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: DEEP SLEEP, clue: "Sound slumber, and a hint to what's buried in {entries}"}
  entries:
    - {answer: TIRE MARKS, clue: "Evidence of a skid", mark: REM}
    - {answer: TREASURE MAP, clue: "It may have an X on it", mark: REM}
    - {answer: BARE MINIMUM, clue: "The least one can do", mark: REM}

- id: hidden-keep-it-down
  title: "Keep It Down"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: INSIDE VOICE, clue: "What a loud child is told to use, and a hint to the admonition in {entries}"}
  entries:
    - {answer: ENGLISH HORN, clue: "Oboe's larger cousin", mark: SHH}
    - {answer: TRASH HEAP, clue: "Pile of castoffs", mark: SHH}
    - {answer: SMASH HITS, clue: "Chart-toppers", mark: SHH}

- id: hidden-mayday
  title: "Mayday!"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: HELP CENTER, clue: "Website section with FAQs, or a feature of {entries}"}
  entries:
    - {answer: MISO SALMON, clue: "Glazed fish dish with a Japanese accent", mark: SOS}
    - {answer: CALYPSO SONG, clue: "Many a Harry Belafonte hit", mark: SOS}
    - {answer: IM NOT SO SURE, clue: "\"That seems doubtful\"", mark: SOS}

- id: hidden-sold-out
  title: "Sold Out"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: PACKED HOUSE, clue: "Producer's dream, as announced by the sign squeezed into {entries}"}
  entries:
    - {answer: WRITERS ROOM, clue: "Where sitcom jokes are pitched", mark: SRO}
    - {answer: BONUS ROUND, clue: "Game show finale, often", mark: SRO}
    - {answer: ACCESS ROAD, clue: "It may run alongside a freeway", mark: SRO}

- id: hidden-stuffed-shirts
  title: "Stuffed Shirts"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: UNDERSHIRT, clue: "Base layer, and a hint to what's covered up in {entries}"}
  entries:
    - {answer: ELITE EIGHT, clue: "March Madness quarterfinalists", mark: TEE}
    - {answer: ALTERNATE ENDING, clue: "DVD bonus, perhaps", mark: TEE}
    - {answer: CHOCOLATE ECLAIR, clue: "Oblong patisserie treat", mark: TEE}

- id: hidden-inside-information
  title: "Inside Information"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: OVERSHARE, clue: "Reveal a lot, prompting the protest hidden in {entries}"}
  entries:
    - {answer: SALT MINES, clue: "Place of daily drudgery, with \"the\"", mark: TMI}
    - {answer: AT MIDNIGHT, clue: "When Cinderella's spell wears off", mark: TMI}
    - {answer: DONT MIND ME, clue: "\"Pretend I'm not here\"", mark: TMI}

- id: hidden-a-word-from-our-sponsors
  title: "A Word From Our Sponsors"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: BLIND SPOTS, clue: "Drivers' hazards, or the easily missed commercials in {entries}"}
  entries:
    - {answer: BROAD SMILE, clue: "Ear-to-ear expression", mark: ADS}
    - {answer: HEAD SHOTS, clue: "Auditioners' handouts", mark: ADS}
    - {answer: ROAD SIGNS, clue: "Yield and Merge, for two", mark: ADS}

- id: hidden-the-greatest
  title: "The Greatest"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: SHADOWBOXER, clue: "One sparring with nobody, or the champ lurking in {entries}"}
  entries:
    - {answer: MENTAL IMAGE, clue: "What the mind's eye sees", mark: ALI}
    - {answer: ROYAL ICING, clue: "Gingerbread house mortar", mark: ALI}
    - {answer: EXTRA LIVES, clue: "Video game bonuses", mark: ALI}

- id: hidden-aria-code
  title: "Aria Code"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: OPERA HOUSE, clue: "La Scala, e.g., or the New York one found in {entries}"}
  entries:
    - {answer: GAME THEORY, clue: "Field of John Nash", mark: MET}
    - {answer: HOME THEATER, clue: "Den with surround sound, say", mark: MET}
    - {answer: COME TO TERMS, clue: "Reach a deal", mark: MET}

- id: hidden-hidden-charges
  title: "Hidden Charges"
  difficulty: medium
  mechanism: hidden
  entries:
    - {answer: CONCESSION STAND, clue: "Ballpark stop for peanuts", mark: IONS}
    - {answer: FASHION SHOW, clue: "Event with a runway", mark: IONS}
    - {answer: FRENCH ONION SOUP, clue: "Starter under melted Gruyere", mark: IONS}

- id: hidden-peruvian-dig
  title: "Peruvian Dig"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: LOST EMPIRE, clue: "Archaeologist's quest, like the one buried in {entries}"}
  entries:
    - {answer: MAIN CAMPUS, clue: "University's hub", mark: INCA}
    - {answer: PAID IN CASH, clue: "Used bills to settle a bill", mark: INCA}
    - {answer: BRAIN CANDY, clue: "Fun but undemanding reading", mark: INCA}

- id: hidden-shopping-center
  title: "Shopping Center"
  difficulty: medium
  mechanism: hidden
  entries:
    - {answer: ANIMAL LOVER, clue: "Likely shelter volunteer", mark: MALL}
    - {answer: IM ALL THUMBS, clue: "Klutz's admission", mark: MALL}
    - {answer: FORMAL LOGIC, clue: "Course with syllogisms", mark: MALL}

- id: hidden-finding-nemo
  title: "Finding Nemo"
  difficulty: medium
  mechanism: hidden
  entries:
    - {answer: FINE MOTOR SKILLS, clue: "What threading a needle takes", mark: NEMO}
    - {answer: ENGINE MOUNT, clue: "Vibration damper under the hood", mark: NEMO}
    - {answer: ONE MOMENT PLEASE, clue: "Words before the hold music", mark: NEMO}

- id: hidden-salon-secret
  title: "Salon Secret"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: MAKE WAVES, clue: "Stir up trouble, or do the salon job hidden in {entries}"}
  entries:
    - {answer: PAPER MOON, clue: "Film that won Tatum O'Neal an Oscar", mark: PERM}
    - {answer: COPPER MINE, clue: "Big dig in Arizona or Chile", mark: PERM}
    - {answer: SUPER MARIO, clue: "Nintendo series starring a plumber", mark: PERM}

- id: hidden-usual-suspects
  title: "The Usual Suspects"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: INSIDE JOB, clue: "Heist by an employee, and a hint to the culprit hiding in {entries}"}
  entries:
    - {answer: DIAPER PIN, clue: "Old nursery fastener", mark: PERP}
    - {answer: SUPERPOWER, clue: "X-ray vision, e.g.", mark: PERP}
    - {answer: COPPER PIPE, clue: "Plumber's conduit", mark: PERP}

- id: hidden-freshening-up
  title: "Freshening Up"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: POWDER ROOM, clue: "Half bath, or each of {entries}, given what's stored there"}
  entries:
    - {answer: POSTAL CODE, clue: "90210, for one", mark: TALC}
    - {answer: RENTAL CAR, clue: "Airport pickup", mark: TALC}
    - {answer: TOTAL COST, clue: "Bottom line on an invoice", mark: TALC}

- id: hidden-stand-ins
  title: "Stand-Ins"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: BODY DOUBLE, clue: "Star's stand-in, or what's in the midsection of {entries}"}
  entries:
    - {answer: YOU CANT WIN, clue: "\"It's hopeless either way\"", mark: TWIN}
    - {answer: DESSERT WINE, clue: "Sauternes, e.g.", mark: TWIN}
    - {answer: FRONT WINDOW, clue: "Place for a shop's best display", mark: TWIN}

- id: hidden-proofreading
  title: "Proofreading"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: SPELL CHECK, clue: "Tool that might catch what has slipped into {entries}"}
  entries:
    - {answer: CITY POLICE, clue: "Municipal force", mark: TYPO}
    - {answer: PARTY POOPER, clue: "Wet blanket", mark: TYPO}
    - {answer: UTILITY POLE, clue: "Lineman's perch", mark: TYPO}

- id: hidden-unsigned
  title: "Unsigned"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: POCKET VETO, clue: "Passive way to sink a bill, or what's tucked into {entries}"}
  entries:
    - {answer: LIVE TO TELL, clue: "1986 Madonna ballad", mark: VETO}
    - {answer: LEAVE TOWN, clue: "Get out of Dodge", mark: VETO}
    - {answer: LOVE TOKEN, clue: "Keepsake from a sweetheart", mark: VETO}

- id: hidden-fill-it-up
  title: "Fill It Up"
  difficulty: medium
  mechanism: hidden
  revealer: {answer: GAS GUZZLER, clue: "Thirsty vehicle, or each of {entries}, given what it has swallowed"}
  entries:
    - {answer: YOGA STUDIO, clue: "Workplace for posers?", mark: GAS}
    - {answer: BIG AS LIFE, clue: "Right there in person", mark: GAS}
    - {answer: SING A SONG, clue: "Take a turn at karaoke", mark: GAS}
