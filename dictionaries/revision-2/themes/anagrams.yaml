- id: anagram-through-the-grinder
  title: "Through the Grinder"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: GROUND MEAT, clue: "Burger base, as found in the circles of {entries}"}
  entries:
    - {answer: TEAM SPIRIT, clue: "What a pep rally builds", mark: TEAM}
    - {answer: WELCOME MAT, clue: "Greeting underfoot", mark: EMAT}
    - {answer: GET A MOVE ON, clue: "Hustle", mark: ETAM}
    - {answer: CHOCOLATE MOUSSE, clue: "Airy French dessert", mark: ATEM}
    - {answer: ICE CREAM TRUCK, clue: "Jingling summer vehicle", mark: EAMT}
    - {answer: HASTE MAKES WASTE, clue: "Warning against rushing", mark: TEMA}
    - {answer: SOUL MATE, clue: "Perfect partner", mark: MATE}

- id: anagram-a-changin
  title: "A-Changin'"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: CHANGING TIMES, clue: "Era of upheaval, illustrated by the circles in {entries}"}
  entries:
    - {answer: BEDTIME STORY, clue: "\"Goodnight Moon,\" often", mark: IMEST}
    - {answer: ROOKIE MISTAKE, clue: "Newbie's blunder", mark: EMIST}
    - {answer: DUST MITES, clue: "Tiny mattress dwellers", mark: MITES}
    - {answer: NEWS ITEMS, clue: "Bulletin contents", mark: ITEMS}
    - {answer: COLLECTORS ITEM, clue: "Rare comic book, say", mark: SITEM}

- id: anagram-sealed-with-a-kiss
  title: "Sealed With a Kiss"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: MASH NOTES, clue: "Gushing messages from admirers, or a recipe for the circles in {entries}"}
  entries:
    - {answer: HERE GOES NOTHING, clue: "Words before a leap", mark: ESNOT}
    - {answer: HEAVENS TO BETSY, clue: "\"Goodness gracious!\"", mark: ENSTO}
    - {answer: RETURN TO SENDER, clue: "Elvis hit about undelivered mail", mark: NTOSE}
    - {answer: WASTE NOT WANT NOT, clue: "Frugal person's motto", mark: STENO}
    - {answer: EARTH TONES, clue: "Ocher, umber and such", mark: TONES}
    - {answer: ONE STEP AT A TIME, clue: "Little by little", mark: ONEST}
    - {answer: STONE COLD, clue: "Utterly, before \"sober\"", mark: STONE}

- id: anagram-well-oiled-machine
  title: "Well-Oiled Machine"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: MOVING PARTS, clue: "Gears and pistons, or what the circles hold in {entries}"}
  entries:
    - {answer: STAR POWER, clue: "Box office draw", mark: STARP}
    - {answer: ANGEL HAIR PASTA, clue: "Capellini", mark: RPAST}
    - {answer: FOR THE MOST PART, clue: "Generally", mark: STPAR}
    - {answer: SPORTS PAGE, clue: "Where to read about last night's game", mark: RTSPA}
    - {answer: JACK SPRAT, clue: "Nursery rhyme fat avoider", mark: SPRAT}
    - {answer: SPEED TRAPS, clue: "Radar gun setups", mark: TRAPS}
    - {answer: SPAGHETTI STRAP, clue: "Thin support on a sundress", mark: STRAP}

- id: anagram-breakfast-mix
  title: "Breakfast Mix"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: ROLLED OATS, clue: "Granola base, stirred into {entries}"}
  entries:
    - {answer: MIDAS TOUCH, clue: "Knack for making money", mark: ASTO}
    - {answer: RINGO STARR, clue: "Fab Four drummer", mark: OSTA}
    - {answer: TOMATO SOUP, clue: "Grilled cheese go-with", mark: ATOS}
    - {answer: TAKE TO TASK, clue: "Scold", mark: OTAS}
    - {answer: TEXAS TOAST, clue: "Thick garlic bread", mark: STOA}
    - {answer: POTATO SALAD, clue: "Picnic side", mark: TOSA}
    - {answer: THANKS A TON, clue: "\"Much obliged\"", mark: SATO}

- id: anagram-bar-snack
  title: "Bar Snack"
  difficulty: easy
  mechanism: anagram
  revealer: {answer: MIXED NUTS, clue: "Party bowlful that's served in the circles of {entries}"}
  entries:
    - {answer: COUNT SHEEP, clue: "Try to doze off", mark: UNTS}
    - {answer: BONUS TRACK, clue: "Album extra", mark: NUST}
    - {answer: MIDNIGHT SUN, clue: "Arctic summer phenomenon", mark: TSUN}
    - {answer: SIGHT UNSEEN, clue: "Without a look first", mark: TUNS}
    - {answer: STUNT DOUBLE, clue: "Star's stand-in for a car chase", mark: STUN}

- id: anagram-lighten-up
  title: "Lighten Up"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: CRASH DIET, clue: "Drastic slimming plan, or how to produce the circled letters of {entries}"}
  entries:
    - {answer: BRIGHT IDEA, clue: "Brainstorm", mark: TIDE}
    - {answer: OUTSIDE THE BOX, clue: "Where creative types think", mark: IDET}
    - {answer: IT DEPENDS, clue: "\"Yes and no\"", mark: ITDE}
    - {answer: SUIT AND TIE, clue: "Business attire", mark: DTIE}
    - {answer: SECRET IDENTITY, clue: "Clark Kent, for Superman", mark: ETID}
    - {answer: VESTED INTEREST, clue: "Personal stake", mark: TEDI}
    - {answer: SATELLITE DISH, clue: "Rooftop receiver", mark: ITED}
    - {answer: BORROWED TIME, clue: "What a reprieve lets one live on", mark: EDTI}
    - {answer: RIDE IT OUT, clue: "Weather the storm", mark: DEIT}

- id: anagram-ebb-and-flow
  title: "Ebb and Flow"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: TURN THE TIDE, clue: "Reverse one's fortunes, or do what the circles do in {entries}"}
  entries:
    - {answer: TIED THE KNOT, clue: "Got hitched", mark: TIED}
    - {answer: EDIT MENU, clue: "Where to find Cut and Paste", mark: EDIT}
    - {answer: DIET SODA, clue: "Zero-calorie pop", mark: DIET}
    - {answer: UNITED STATES, clue: "Land with 50 stars on its flag", mark: ITED}
    - {answer: ACID TEST, clue: "Decisive trial", mark: IDTE}

- id: anagram-by-any-other-name
  title: "By Any Other Name"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: RAMBLING ROSE, clue: "Climbing garden plant that wanders through {entries}"}
  entries:
    - {answer: SCHOOLHOUSE ROCK, clue: "Source of \"Conjunction Junction\"", mark: SERO}
    - {answer: CLOSE RANKS, clue: "Unite against criticism", mark: OSER}
    - {answer: METEOR SHOWER, clue: "The Perseids, e.g.", mark: EORS}
    - {answer: SUMMER SOLSTICE, clue: "Longest day", mark: ERSO}
    - {answer: SORE SUBJECT, clue: "Touchy topic", mark: SORE}
    - {answer: HORSE OPERA, clue: "Western", mark: RSEO}
    - {answer: GOES ROGUE, clue: "Stops following orders", mark: OESR}

- id: anagram-trance-music
  title: "Under Hypnosis"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: ALTERED STATE, clue: "Hypnotic trance, e.g., or what each of {entries} contains"}
  entries:
    - {answer: ROSETTA STONE, clue: "Key to hieroglyphics", mark: ETTAS}
    - {answer: IS THIS SEAT TAKEN, clue: "Question in a crowded theater", mark: SEATT}
    - {answer: BETA TESTER, clue: "Early software user", mark: TATES}
    - {answer: BUCKET SEAT, clue: "Sports car feature", mark: TSEAT}
    - {answer: SPACE STATION, clue: "Mir, for one", mark: ESTAT}
    - {answer: WINE TASTING, clue: "Event with swirling and sipping", mark: ETAST}
    - {answer: CLINT EASTWOOD, clue: "\"Unforgiven\" director", mark: TEAST}
    - {answer: ACQUIRED TASTE, clue: "Blue cheese, for many", mark: TASTE}

- id: anagram-detour-ahead
  title: "Detour Ahead"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: CIRCUITOUS ROUTE, clue: "Long way around, like the one taken in each of {entries}"}
  entries:
    - {answer: POINT OF NO RETURN, clue: "When it's too late to back out", mark: ORETU}
    - {answer: POWER OUTAGE, clue: "Reason to light candles", mark: EROUT}
    - {answer: TRUE TO FORM, clue: "As expected", mark: RUETO}
    - {answer: OUTER SPACE, clue: "Final frontier", mark: OUTER}
    - {answer: YOURE OUT, clue: "Umpire's call", mark: REOUT}
    - {answer: PICTURE OF HEALTH, clue: "One who's visibly thriving", mark: TUREO}
    - {answer: YOURE THE BEST, clue: "\"Thanks a million!\"", mark: OURET}
    - {answer: I HAVE TO RUN, clue: "\"Look at the time!\"", mark: ETORU}

- id: anagram-use-your-blinker
  title: "Use Your Blinker"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: LANE CHANGE, clue: "Highway maneuver performed in the circles of {entries}"}
  entries:
    - {answer: LAUREL AND HARDY, clue: "Comedy duo in bowler hats", mark: ELAN}
    - {answer: URBAN LEGEND, clue: "Alligators in the sewers, e.g.", mark: ANLE}
    - {answer: HUSTLE AND BUSTLE, clue: "City commotion", mark: LEAN}
    - {answer: BORN LEADER, clue: "Natural at taking charge", mark: NLEA}
    - {answer: PERSONAL EFFECTS, clue: "Belongings", mark: NALE}
    - {answer: MIDDLE NAME, clue: "Fitzgerald, for J.F.K.", mark: LENA}
    - {answer: OCEAN LINER, clue: "Queen Mary 2, e.g.", mark: EANL}
    - {answer: OZONE LAYER, clue: "Shield against UV rays", mark: NELA}
    - {answer: GREEN LANTERN, clue: "Superhero with a power ring", mark: ENLA}

- id: anagram-something-different
  title: "Something Different"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: CHANGE OF PACE, clue: "Break from routine, found literally in {entries}"}
  entries:
    - {answer: NOBEL PEACE PRIZE, clue: "Honor awarded in Oslo", mark: ACEP}
    - {answer: POLICE CAPTAIN, clue: "Precinct boss", mark: ECAP}
    - {answer: DANCE PARTY, clue: "Bash with a D.J.", mark: CEPA}
    - {answer: RECIPE CARD, clue: "Item in a cook's file box", mark: PECA}
    - {answer: ESCAPE ARTIST, clue: "Houdini, famously", mark: CAPE}

- id: anagram-alias
  title: "Alias"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: NAME CHANGE, clue: "Newlywed's paperwork, perhaps, or what happens in the circles of {entries}"}
  entries:
    - {answer: GAME NIGHT, clue: "Evening of charades and Clue", mark: AMEN}
    - {answer: COME AND GET IT, clue: "\"Soup's on!\"", mark: MEAN}
    - {answer: RENAISSANCE MAN, clue: "Leonardo, for one", mark: EMAN}
    - {answer: DEAN MARTIN, clue: "\"That's Amore\" crooner", mark: EANM}
    - {answer: HUMAN ERROR, clue: "Mistake that can't be blamed on the machine", mark: MANE}
    - {answer: LIAM NEESON, clue: "\"Taken\" star", mark: AMNE}
    - {answer: ZEN MASTER, clue: "Poser of koans", mark: ENMA}
    - {answer: AIRPLANE MODE, clue: "Phone setting for takeoff", mark: ANEM}

- id: anagram-fancy-footwork
  title: "Fancy Footwork"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: SHUFFLE STEP, clue: "Tap dancer's move, performed by the circled letters of {entries}"}
  entries:
    - {answer: THE MUPPET SHOW, clue: "Series with Statler and Waldorf", mark: PETS}
    - {answer: SWEET SPOT, clue: "Ideal balance point", mark: ETSP}
    - {answer: BEST KEPT SECRET, clue: "Little-known gem", mark: EPTS}
    - {answer: TEACHERS PET, clue: "Class favorite", mark: SPET}
    - {answer: BEST PICTURE, clue: "Top Oscar", mark: ESTP}
    - {answer: KEYNOTE SPEAKER, clue: "Conference's main attraction", mark: TESP}
    - {answer: PEST CONTROL, clue: "Exterminator's business", mark: PEST}

- id: anagram-reshuffled
  title: "Cut the Cards"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: THE NEW DEAL, clue: "F.D.R.'s program, or a way to read the circles in {entries}"}
  entries:
    - {answer: CORPORATE LADDER, clue: "What an ambitious exec climbs", mark: ELAD}
    - {answer: DOUBLE DATE, clue: "Outing for two couples", mark: LEDA}
    - {answer: LIVE AND LEARN, clue: "\"I'll know better next time\"", mark: DLEA}
    - {answer: CREME DE LA CREME, clue: "Elite", mark: DELA}
    - {answer: BAKED ALASKA, clue: "Flaming ice cream dessert", mark: EDAL}
    - {answer: PROMISED LAND, clue: "Canaan", mark: EDLA}
    - {answer: LEAD SINGER, clue: "Band's front person", mark: LEAD}

- id: anagram-musical-chairs
  title: "Musical Chairs"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: CHANGE SEATS, clue: "Move to another row, or what the circles do in {entries}"}
  entries:
    - {answer: REST ASSURED, clue: "\"Don't you worry\"", mark: ESTAS}
    - {answer: CAUSE A STIR, clue: "Create a sensation", mark: SEAST}
    - {answer: FALSE START, clue: "Sprinter's infraction", mark: SESTA}
    - {answer: JUST A SECOND, clue: "\"Hold on\"", mark: STASE}
    - {answer: CASE STUDY, clue: "Business school reading", mark: ASEST}
    - {answer: ITS A STEAL, clue: "\"What a bargain!\"", mark: SASTE}
    - {answer: LIQUID ASSET, clue: "Cash, for one", mark: ASSET}

- id: anagram-junkyard
  title: "Junkyard"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: SCRAP METAL, clue: "Salvager's haul, piled up in the circles of {entries}"}
  entries:
    - {answer: CHOCOLATE MOUSSE, clue: "Whipped cocoa dessert", mark: LATEM}
    - {answer: MEAL TICKET, clue: "Means of support", mark: MEALT}
    - {answer: OUTLET MALL, clue: "Bargain hunter's destination", mark: LETMA}
    - {answer: SINGLE MALT, clue: "Fine Scotch", mark: EMALT}
    - {answer: SOUL MATES, clue: "Perfectly matched pair", mark: LMATE}
    - {answer: TUNA MELTS, clue: "Hot diner sandwiches", mark: AMELT}

- id: anagram-deuces-and-jokers
  title: "Deuces and Jokers"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: WILD CARDS, clue: "Unpredictable factors, like those shuffled into {entries}"}
  entries:
    - {answer: CATS CRADLE, clue: "String game", mark: SCRAD}
    - {answer: GRAD SCHOOL, clue: "Where to get a master's", mark: RADSC}
    - {answer: USED CAR SALESMAN, clue: "Pitchman with a lot to offer?", mark: DCARS}
    - {answer: COLD HARD CASH, clue: "Actual bills", mark: RDCAS}
    - {answer: BUSINESS CARD, clue: "Networker's handout", mark: SCARD}

- id: anagram-tossing-and-turning
  title: "Tossing and Turning"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: BROKEN SLEEP, clue: "New parent's lot, as seen in the circles of {entries}"}
  entries:
    - {answer: FULL SPEED AHEAD, clue: "\"Don't slow down!\"", mark: LSPEE}
    - {answer: YES PLEASE, clue: "\"I'd love some\"", mark: ESPLE}
    - {answer: TRIPLE SEC, clue: "Margarita liqueur", mark: PLESE}
    - {answer: BANANA PEELS, clue: "Cartoon slipping hazards", mark: PEELS}

- id: anagram-swap-meet
  title: "Swap Meet"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: FREE TRADE, clue: "Commerce without tariffs, or what's on the loose in the circles of {entries}"}
  entries:
    - {answer: RED LETTER DAY, clue: "Date to remember", mark: TERDA}
    - {answer: BACKSEAT DRIVER, clue: "Passenger full of advice", mark: EATDR}
    - {answer: SWEET DREAMS, clue: "Bedtime wish", mark: TDREA}
    - {answer: READ THE RIOT ACT, clue: "Give a stern warning", mark: READT}
    - {answer: WEAR AND TEAR, clue: "Damage from everyday use", mark: DTEAR}
    - {answer: ACQUIRED TASTE, clue: "Anchovies, to many", mark: REDTA}
    - {answer: SECRET ADMIRER, clue: "Anonymous valentine sender", mark: RETAD}
    - {answer: ART DEALER, clue: "Gallery owner", mark: ARTDE}
    - {answer: TIRE TREAD, clue: "It's measured with a penny", mark: TREAD}

- id: anagram-kicking-units
  title: "Trick Plays"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: SPECIAL TEAMS, clue: "Punt and kickoff squads, in unusual formations in {entries}"}
  entries:
    - {answer: SESAME STREET, clue: "Big Bird's address", mark: AMEST}
    - {answer: YOSEMITE SAM, clue: "Hot-tempered foe of Bugs Bunny", mark: TESAM}
    - {answer: HASTE MAKES WASTE, clue: "\"Slow down and do it right\"", mark: ASTEM}
    - {answer: CHRISTMAS EVE, clue: "Santa's busy night", mark: TMASE}
    - {answer: BY THE SAME TOKEN, clue: "Likewise", mark: SAMET}
    - {answer: FIRST AMENDMENT, clue: "Free speech guarantee", mark: STAME}
    - {answer: JAMES TAYLOR, clue: "\"Fire and Rain\" singer", mark: MESTA}
    - {answer: STEAM ENGINE, clue: "Driver of the Industrial Revolution", mark: STEAM}

- id: anagram-foreign-currency
  title: "Foreign Currency"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: EXCHANGE RATES, clue: "Figures at an airport money booth, or how to get the circled letters of {entries}"}
  entries:
    - {answer: GREAT SCOTT, clue: "Doc Brown's exclamation", mark: REATS}
    - {answer: LAST RESORT, clue: "Option when all else fails", mark: ASTRE}
    - {answer: RABBIT EARS, clue: "Set-top antenna", mark: TEARS}
    - {answer: MY HANDS ARE TIED, clue: "\"There's nothing I can do\"", mark: SARET}
    - {answer: GIVE IT A REST, clue: "\"Oh, stop\"", mark: TARES}
    - {answer: SECRET SANTA, clue: "Office gift-giver", mark: RETSA}
    - {answer: STARE DOWN, clue: "Intimidate with a look", mark: STARE}

- id: anagram-drip-technique
  title: "Drip Technique"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: SPLATTER PAINT, clue: "Work like Jackson Pollock, as the circles do in {entries}"}
  entries:
    - {answer: PEPPERMINT PATTY, clue: "She calls Charlie Brown \"Chuck\"", mark: INTPA}
    - {answer: DONT PANIC, clue: "\"Stay calm\"", mark: TPANI}
    - {answer: CAPRI PANTS, clue: "Calf-length trousers", mark: IPANT}
    - {answer: GIANT PANDA, clue: "Bamboo eater", mark: IANTP}
    - {answer: PUMPKIN PATCH, clue: "Where Linus waits on Halloween", mark: INPAT}
    - {answer: FOUNTAIN PEN, clue: "Writer with a nib", mark: TAINP}
    - {answer: SPIT AND POLISH, clue: "Military neatness", mark: PITAN}
    - {answer: SAINT PETERSBURG, clue: "Home of the Hermitage", mark: AINTP}

- id: anagram-making-waves
  title: "Making Waves"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: OCEAN SPRAY, clue: "Cranberry juice brand, or what's splashed across the circles of {entries}"}
  entries:
    - {answer: ONCE AND FOR ALL, clue: "Conclusively", mark: ONCEA}
    - {answer: BEAN COUNTER, clue: "Accountant, slangily", mark: EANCO}
    - {answer: GRACE NOTES, clue: "Musical ornaments", mark: ACENO}
    - {answer: PHONE CALLS, clue: "Receptionist's interruptions", mark: ONECA}
    - {answer: ETHAN COEN, clue: "Half of the \"Fargo\" filmmaking duo", mark: ANCOE}
    - {answer: CANOE TRIP, clue: "Outing with paddles", mark: CANOE}

- id: anagram-mustang
  title: "Unbridled"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: WILD HORSE, clue: "Bronco, like the one running loose in {entries}"}
  entries:
    - {answer: STICKER SHOCK, clue: "Showroom jolt", mark: ERSHO}
    - {answer: CULTURE SHOCK, clue: "Expat's disorientation", mark: RESHO}
    - {answer: METEOR SHOWER, clue: "Night of shooting stars", mark: EORSH}
    - {answer: SMELL THE ROSES, clue: "Take time to enjoy life", mark: HEROS}
    - {answer: JERSEY SHORE, clue: "Where to find Asbury Park", mark: SHORE}
    - {answer: KOSHER SALT, clue: "Coarse seasoning", mark: OSHER}
    - {answer: SHOE REPAIR, clue: "Cobbler's trade", mark: SHOER}

- id: anagram-with-a-garnish
  title: "With a Garnish"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: LEMON TWIST, clue: "Martini garnish that's been dropped into {entries}"}
  entries:
    - {answer: COLONEL MUSTARD, clue: "Military man in Clue", mark: ONELM}
    - {answer: WESTERN OMELET, clue: "Diner order with ham and peppers", mark: NOMEL}
    - {answer: LINCOLN MEMORIAL, clue: "Landmark on a five-dollar bill", mark: OLNME}
    - {answer: ZOOM LENSES, clue: "Paparazzi gear", mark: OMLEN}
    - {answer: MELON BALLER, clue: "Fruit salad scoop", mark: MELON}
    - {answer: SOLEMN PROMISE, clue: "Vow", mark: OLEMN}

- id: anagram-blizzard
  title: "Blizzard"
  difficulty: easy
  mechanism: anagram
  revealer: {answer: BLOWING SNOW, clue: "Winter driving hazard swirling through {entries}"}
  entries:
    - {answer: TO EACH HIS OWN, clue: "\"Tastes differ\"", mark: SOWN}
    - {answer: BROWN SUGAR, clue: "Molasses-flavored sweetener", mark: OWNS}
    - {answer: COTTON SWAB, clue: "Q-tip", mark: ONSW}
    - {answer: ORSON WELLES, clue: "\"Citizen Kane\" director", mark: SONW}
    - {answer: NOW SHOWING, clue: "Marquee words", mark: NOWS}

- id: anagram-scattered-showers
  title: "Scattered Showers"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: RAIN DANCE, clue: "Ritual to end a drought, or what four circled letters perform in each of {entries}"}
  entries:
    - {answer: CALIFORNIA ROLL, clue: "Sushi with avocado and crab", mark: NIAR}
    - {answer: FAIR AND SQUARE, clue: "Honestly", mark: IRAN}
    - {answer: GRIN AND BEAR IT, clue: "Put up with things cheerfully", mark: RINA}
    - {answer: BEAR IN MIND, clue: "Remember", mark: ARIN}
    - {answer: CHAIN REACTION, clue: "Domino effect", mark: AINR}
    - {answer: JOAN RIVERS, clue: "Comic who asked \"Can we talk?\"", mark: ANRI}
    - {answer: OSCAR NIGHT, clue: "Hollywood's big evening", mark: ARNI}
    - {answer: PERSIAN RUG, clue: "Prized floor covering", mark: IANR}
    - {answer: OUT OF THIN AIR, clue: "From nowhere", mark: NAIR}

- id: anagram-off-the-rails
  title: "Off the Rails"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: RUNAWAY TRAIN, clue: "Engineer's nightmare, careering through {entries}"}
  entries:
    - {answer: OREGON TRAIL, clue: "Pioneers' route west", mark: NTRAI}
    - {answer: ANY PORT IN A STORM, clue: "Motto of the unpicky", mark: RTINA}
    - {answer: CON ARTISTS, clue: "Swindlers", mark: NARTI}
    - {answer: CURTAIN ROD, clue: "Drapery holder", mark: TAINR}
    - {answer: IN A TRANCE, clue: "Hypnotized", mark: INATR}
    - {answer: GIANT REDWOOD, clue: "Towering California tree", mark: IANTR}
    - {answer: GRANT IMMUNITY, clue: "Shield a witness from prosecution", mark: RANTI}

- id: anagram-exhausted
  title: "Exhausted"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: TIRED OUT, clue: "Worn to a frazzle, or a cryptic clue for the circles in {entries}"}
  entries:
    - {answer: CONSIDER IT DONE, clue: "\"I'm on it\"", mark: DERIT}
    - {answer: SECRET IDENTITY, clue: "What a superhero's mask protects", mark: RETID}
    - {answer: INSIDE TRACK, clue: "Advantageous position", mark: IDETR}
    - {answer: ARC DE TRIOMPHE, clue: "Champs-Elysees landmark", mark: DETRI}
    - {answer: ESPRIT DE CORPS, clue: "Team morale", mark: RITDE}
    - {answer: LET IT RIDE, clue: "Leave one's winnings on the table", mark: TRIDE}
    - {answer: TRIED AND TRUE, clue: "Dependable", mark: TRIED}
    - {answer: DIET RITE, clue: "Pioneering sugar-free cola", mark: DIETR}

- id: anagram-bust-a-move
  title: "Bust a Move"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: DANCE AROUND, clue: "Evade, as an issue, or a cryptic clue for the circles in {entries}"}
  entries:
    - {answer: BONNIE AND CLYDE, clue: "Outlaw couple of the 1930s", mark: EANDC}
    - {answer: INDEPENDENCE DAY, clue: "July 4", mark: NCEDA}
    - {answer: GRAND CENTRAL, clue: "Manhattan terminal", mark: ANDCE}
    - {answer: WINE DECANTER, clue: "Vessel that lets a red breathe", mark: DECAN}
    - {answer: OCEAN DEPTHS, clue: "Anglerfish's home", mark: CEAND}

- id: anagram-pit-stop
  title: "Pit Stop"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: ROTATE TIRES, clue: "Do a routine garage job, as the circles do in {entries}"}
  entries:
    - {answer: I REST MY CASE, clue: "\"That proves it\"", mark: IREST}
    - {answer: TOOTSIE ROLL, clue: "Chewy chocolate candy", mark: TSIER}
    - {answer: BUMPER STICKER, clue: "\"Honk if...\" message site", mark: ERSTI}
    - {answer: DESERT ISLE, clue: "Castaway's spot", mark: SERTI}
    - {answer: EASTER ISLAND, clue: "Home of giant stone heads", mark: STERI}
    - {answer: BEER STEIN, clue: "Oktoberfest vessel", mark: RSTEI}
    - {answer: WATER SIGN, clue: "Pisces, for one", mark: TERSI}
    - {answer: FIRST EDITION, clue: "Book collector's prize", mark: IRSTE}

- id: anagram-open-calendar
  title: "Open Calendar"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: FLEXIBLE DATES, clue: "Fare-finder's option, shown by the circles in {entries}"}
  entries:
    - {answer: SLOW AND STEADY, clue: "Tortoise's winning way", mark: DSTEA}
    - {answer: BACKSEAT DRIVER, clue: "Unhelpful navigator", mark: SEATD}
    - {answer: LEMONADE STAND, clue: "Kid's first business", mark: ADEST}
    - {answer: HEAD START, clue: "Early advantage", mark: EADST}
    - {answer: FRED ASTAIRE, clue: "Ginger Rogers's partner", mark: EDAST}
    - {answer: YANKEE STADIUM, clue: "Bronx ballpark", mark: ESTAD}
    - {answer: CUTS A DEAL, clue: "Comes to terms", mark: TSADE}

- id: anagram-double-take
  title: "Double Take"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: TURN HEADS, clue: "Attract attention, as the circles literally do in {entries}"}
  entries:
    - {answer: BACK IN THE SADDLE, clue: "Working again", mark: HESAD}
    - {answer: EYE SHADOW, clue: "Lid color", mark: ESHAD}
    - {answer: RIDE SHARE, clue: "Lyft offering", mark: DESHA}
    - {answer: TRADE SHOWS, clue: "Industry expos", mark: ADESH}
    - {answer: SHADE TREE, clue: "Elm on a hot day", mark: SHADE}
    - {answer: WASHED ASHORE, clue: "Like driftwood", mark: SHEDA}

- id: anagram-didnt-see-that-coming
  title: "Didn't See That Coming"
  difficulty: easy
  mechanism: anagram
  revealer: {answer: PLOT TWIST, clue: "Story surprise, like the one circled in each of {entries}"}
  entries:
    - {answer: SMALL POTATOES, clue: "Trivial stuff", mark: LPOT}
    - {answer: FALL INTO PLACE, clue: "Come together neatly", mark: TOPL}
    - {answer: ETERNAL OPTIMIST, clue: "One who always sees the glass half full", mark: LOPT}
    - {answer: EXIT POLLS, clue: "Election night data", mark: TPOL}
    - {answer: HOT PLATES, clue: "Dorm room cookers", mark: OTPL}
    - {answer: PILOT PROGRAM, clue: "Trial run", mark: LOTP}

- id: anagram-rough-crossing
  title: "Rough Crossing"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: TROUBLED WATER, clue: "What a bridge is over, in song, and what churns in the circles of {entries}"}
  entries:
    - {answer: GREAT WHITE SHARK, clue: "\"Jaws\" menace", mark: REATW}
    - {answer: CHRISTMAS WREATH, clue: "December door decoration", mark: WREAT}
    - {answer: AFTER A WHILE, clue: "Eventually", mark: TERAW}
    - {answer: MARTHA STEWART, clue: "Lifestyle guru", mark: TEWAR}
    - {answer: SOFTWARE UPDATE, clue: "Prompt to restart, often", mark: TWARE}

- id: anagram-rearranging
  title: "Stirring the Pot"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: SHAKE THINGS UP, clue: "Disrupt the routine, as the circles literally do in {entries}"}
  entries:
    - {answer: MIDNIGHT SNACK, clue: "Reason for a late fridge raid", mark: NIGHTS}
    - {answer: COUNTING SHEEP, clue: "Insomniac's activity", mark: TINGSH}
    - {answer: IN PLAIN SIGHT, clue: "Not hidden at all", mark: NSIGHT}
    - {answer: FINISHING TOUCH, clue: "Cherry on top", mark: SHINGT}
    - {answer: EARTH SIGN, clue: "Taurus or Virgo", mark: THSIGN}
    - {answer: LAST NIGHT, clue: "Yesterday evening", mark: STNIGH}

- id: anagram-bakery-mishap
  title: "Bakery Mishap"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: BREAK BREAD, clue: "Share a meal, or how to make the circled letters of {entries}"}
  entries:
    - {answer: GRIN AND BEAR IT, clue: "Endure with a smile", mark: DBEAR}
    - {answer: THE BRADY BUNCH, clue: "Sitcom with six stepsiblings", mark: EBRAD}
    - {answer: TRADE BARBS, clue: "Exchange insults", mark: RADEB}
    - {answer: BEARDED IRIS, clue: "Showy garden flower", mark: BEARD}

- id: anagram-under-the-cushions
  title: "Under the Cushions"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: LOOSE COINS, clue: "Pocket jinglers, scattered through {entries}"}
  entries:
    - {answer: MISSION CONTROL, clue: "Houston, to astronauts", mark: SIONC}
    - {answer: MARTIN SCORSESE, clue: "\"Goodfellas\" director", mark: INSCO}
    - {answer: MOTION SICKNESS, clue: "Reason for Dramamine", mark: ONSIC}
    - {answer: SONIC BOOM, clue: "Concorde's calling card", mark: SONIC}
    - {answer: POP ICONS, clue: "Madonna and Prince", mark: ICONS}
    - {answer: TENNIS COURT, clue: "Place for love?", mark: NISCO}
    - {answer: CASINO CHIP, clue: "Roulette token", mark: SINOC}

- id: anagram-hard-to-read
  title: "Hard to Read"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: MIXED SIGNAL, clue: "Confusing cue, like the one sent by the circles in {entries}"}
  entries:
    - {answer: LONG ISLAND, clue: "Home of the Hamptons", mark: NGISLA}
    - {answer: SIGN LANGUAGE, clue: "Communication by hand", mark: SIGNLA}
    - {answer: SMELLING SALTS, clue: "Old cure for a swoon", mark: LINGSA}
    - {answer: SING ALONG, clue: "Join in on the chorus", mark: SINGAL}
    - {answer: SHADY DEALINGS, clue: "Funny business", mark: ALINGS}
    - {answer: PASSING LANE, clue: "Place to overtake", mark: SINGLA}
    - {answer: VITAL SIGNS, clue: "Pulse, temperature and so on", mark: ALSIGN}

- id: anagram-coming-unraveled
  title: "Coming Unraveled"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: LOOSE THREAD, clue: "Unresolved plot point, or what's tangled up in {entries}"}
  entries:
    - {answer: QUICK ON THE DRAW, clue: "Fast to react", mark: THEDRA}
    - {answer: READ THE RIOT ACT, clue: "Scold severely", mark: READTH}
    - {answer: SHOT IN THE DARK, clue: "Blind guess", mark: THEDAR}
    - {answer: UNDER THE RADAR, clue: "Escaping notice", mark: THERAD}
    - {answer: CLEAR THE DECKS, clue: "Get ready for action", mark: ARTHED}
    - {answer: FEATHER DUSTER, clue: "Housekeeper's fluffy tool", mark: ATHERD}
    - {answer: HARD HEARTED, clue: "Pitiless", mark: DHEART}
    - {answer: SHADE TREES, clue: "Oaks and maples along a lane", mark: HADETR}

- id: anagram-second-thoughts
  title: "Second Thoughts"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: CHANGE OF HEART, clue: "Reversal of feeling, undergone by the circles in {entries}"}
  entries:
    - {answer: LADY AND THE TRAMP, clue: "Disney film with a spaghetti kiss", mark: HETRA}
    - {answer: WEATHER REPORT, clue: "Forecast", mark: ATHER}
    - {answer: ARETHA FRANKLIN, clue: "Queen of Soul", mark: ARETH}
    - {answer: WATER HAZARD, clue: "Golfer's pond", mark: ATERH}
    - {answer: MOTHER EARTH, clue: "Gaia", mark: EARTH}
    - {answer: COMPUTER HACKER, clue: "Firewall breacher", mark: TERHA}
    - {answer: OFF TO THE RACES, clue: "Away to a fast start", mark: THERA}
    - {answer: START HERE, clue: "Words on a maze", mark: ARTHE}

- id: anagram-strange-night
  title: "Delirium"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: FEVER DREAM, clue: "Surreal experience, like the one garbled in the circles of {entries}"}
  entries:
    - {answer: PALM READER, clue: "Hands-on fortuneteller", mark: MREAD}
    - {answer: GINGERBREAD MAN, clue: "Cookie who says \"You can't catch me\"", mark: READM}
    - {answer: NAME DROPPER, clue: "One who knows lots of celebs, and says so", mark: AMEDR}
    - {answer: SILVER MEDAL, clue: "Runner-up's award", mark: RMEDA}
    - {answer: POPULAR DEMAND, clue: "Reason to bring a show back", mark: ARDEM}
    - {answer: NOTRE DAME, clue: "Fighting Irish school", mark: REDAM}
    - {answer: ARMED FORCES, clue: "The military", mark: ARMED}
    - {answer: SIERRA MADRE, clue: "Range with a \"Treasure,\" in film", mark: MADRE}

- id: anagram-stick-shift
  title: "Stick Shift"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: SHIFT GEARS, clue: "Change one's approach, as the circles literally do in {entries}"}
  entries:
    - {answer: GARAGE SALE, clue: "Driveway business", mark: RAGES}
    - {answer: KEEP OFF THE GRASS, clue: "Lawn sign", mark: EGRAS}
    - {answer: ROSE GARDEN, clue: "White House ceremony site", mark: SEGAR}
    - {answer: THATS GREAT, clue: "\"Wonderful news!\"", mark: SGREA}
    - {answer: GREASE MONKEY, clue: "Mechanic, slangily", mark: GREAS}
    - {answer: LARGE SCALE, clue: "Extensive", mark: ARGES}

- id: anagram-storytime-scramble
  title: "Storytime Scramble"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: TWISTED TALES, clue: "Warped stories, like those circled in {entries}"}
  entries:
    - {answer: STEAL THE SHOW, clue: "Upstage everyone", mark: STEAL}
    - {answer: CLEAN SLATE, clue: "Fresh start", mark: SLATE}
    - {answer: STALE BREAD, clue: "Crouton source", mark: STALE}
    - {answer: NIKOLA TESLA, clue: "Alternating current pioneer", mark: TESLA}
    - {answer: LAST BUT NOT LEAST, clue: "Words before a final introduction", mark: LEAST}
    - {answer: SEAL THE DEAL, clue: "Make it official", mark: SEALT}
    - {answer: WHAT ELSE IS NEW, clue: "\"Big surprise\"", mark: ATELS}
    - {answer: FAST ASLEEP, clue: "Out like a light", mark: TASLE}
    - {answer: REAL ESTATE, clue: "Broker's field", mark: ALEST}

- id: anagram-not-so-straight
  title: "Not So Straight"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: CROOKED LINES, clue: "What you may draw without a ruler, and what's circled in {entries}"}
  entries:
    - {answer: CASTLES IN THE AIR, clue: "Fanciful plans", mark: LESIN}
    - {answer: TENNIS ELBOW, clue: "Racket wielder's woe", mark: NISEL}
    - {answer: NEIL SIMON, clue: "\"The Odd Couple\" playwright", mark: NEILS}
    - {answer: WINE LISTS, clue: "Sommeliers' handouts", mark: NELIS}
    - {answer: SILENT LETTER, clue: "The \"k\" in \"knee\"", mark: SILEN}
    - {answer: ANGELS IN AMERICA, clue: "Tony Kushner's epic play", mark: ELSIN}
    - {answer: TINSELTOWN, clue: "Hollywood", mark: INSEL}

- id: anagram-hot-zone
  title: "Hot Zone"
  difficulty: easy
  mechanism: anagram
  revealer: {answer: TROUBLE SPOT, clue: "Problem area, or what's been stirred up at the starts of {entries}"}
  entries:
    - {answer: POTS AND PANS, clue: "Kitchen cookware", mark: POTS}
    - {answer: OPTS OUT, clue: "Declines to take part", mark: OPTS}
    - {answer: TOPS THE BILL, clue: "Headlines", mark: TOPS}
    - {answer: POST OFFICE, clue: "Place to buy stamps", mark: POST}
    - {answer: STOP MOTION, clue: "Claymation technique", mark: STOP}

- id: anagram-pocket-money
  title: "Pocket Money"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: SPARE CHANGE, clue: "Loose coins, or what the circled letters undergo in {entries}"}
  entries:
    - {answer: PARES DOWN, clue: "Trims", mark: PARES}
    - {answer: PRICKLY PEARS, clue: "Cactus fruits", mark: PEARS}
    - {answer: SPEAR CARRIER, clue: "Opera extra", mark: SPEAR}
    - {answer: PAPER STRAW, clue: "Soggy sipper", mark: APERS}
    - {answer: HOUSE PARTY, clue: "Bash at someone's place", mark: SEPAR}
    - {answer: LASER POINTER, clue: "Lecturer's red-dot maker", mark: ASERP}
    - {answer: COCKER SPANIEL, clue: "Lady, in a Disney film", mark: ERSPA}
    - {answer: OPERA STAR, clue: "Diva", mark: PERAS}

- id: anagram-clipped-wings
  title: "Clipped Wings"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: FALLEN ANGEL, clue: "Lucifer, for one, or what has tumbled into the circles of {entries}"}
  entries:
    - {answer: RIGHT ANGLE, clue: "Corner of a square", mark: ANGLE}
    - {answer: NEW ENGLAND, clue: "Patriots' home", mark: ENGLA}
    - {answer: SINGLE AGAIN, clue: "Back on the dating scene", mark: NGLEA}
    - {answer: LEGAL NOTICE, clue: "Small-print newspaper item", mark: EGALN}
    - {answer: ROMAN LEGION, clue: "Caesar's fighting force", mark: ANLEG}

- id: anagram-season-to-taste
  title: "Season to Taste"
  difficulty: easy
  mechanism: anagram
  revealer: {answer: SALT SHAKER, clue: "Diner table item, and a hint to the seasoning jumbled in {entries}"}
  entries:
    - {answer: LAST MINUTE, clue: "Eleventh-hour", mark: LAST}
    - {answer: ITS ALL GOOD, clue: "\"No worries\"", mark: TSAL}
    - {answer: EAST LANSING, clue: "Michigan State's home", mark: ASTL}
    - {answer: ATLAS SHRUGGED, clue: "Ayn Rand novel", mark: TLAS}
    - {answer: TOTAL SILENCE, clue: "When you could hear a pin drop", mark: TALS}
    - {answer: SOCIAL STUDIES, clue: "School subject with maps and civics", mark: ALST}
    - {answer: FLAT SCREEN, clue: "Modern TV type", mark: LATS}

- id: anagram-on-the-rebound
  title: "On the Rebound"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: FAST BREAK, clue: "Quick basketball attack, or what's been run in the circles of {entries}"}
  entries:
    - {answer: FATS DOMINO, clue: "\"Blueberry Hill\" singer", mark: FATS}
    - {answer: HALF STAFF, clue: "Flag's position of mourning", mark: FSTA}
    - {answer: THATS FAIR, clue: "\"Good point\"", mark: ATSF}
    - {answer: LAST FOREVER, clue: "Never wear out", mark: ASTF}
    - {answer: TRUST FALL, clue: "Team-building topple", mark: STFA}
    - {answer: PLAY IT SAFE, clue: "Take no chances", mark: TSAF}
    - {answer: CRAFT STORE, clue: "Place to buy glitter and yarn", mark: AFTS}

- id: anagram-collage
  title: "Cut and Paste"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: MIXED MEDIA, clue: "Collage artist's category, on display in the circles of {entries}"}
  entries:
    - {answer: AIMED HIGH, clue: "Was ambitious", mark: AIMED}
    - {answer: MADE IT BIG, clue: "Hit the heights", mark: MADEI}
    - {answer: A DIME A DOZEN, clue: "Commonplace", mark: ADIME}
    - {answer: MAIDEN NAME, clue: "It follows \"nee\"", mark: MAIDE}
    - {answer: ACADEMIC YEAR, clue: "September to June", mark: ADEMI}

- id: anagram-spin-doctor
  title: "Spin Doctor"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: TURNTABLE, clue: "D.J.'s deck, or a two-word instruction for making the circles in {entries}"}
  entries:
    - {answer: SECRET LAB, clue: "Mad scientist's workplace", mark: ETLAB}
    - {answer: SEAT BELT, clue: "It's fastened for takeoff", mark: ATBEL}
    - {answer: HOTEL BAR, clue: "Lobby lounge", mark: TELBA}
    - {answer: TOTAL BEDLAM, clue: "Utter chaos", mark: TALBE}
    - {answer: CATTLE BARON, clue: "Ranching tycoon", mark: TLEBA}
    - {answer: CABLE TELEVISION, clue: "HBO's medium", mark: ABLET}
    - {answer: GREAT BLUE HERON, clue: "Tall wading bird", mark: EATBL}

- id: anagram-cutting-edge
  title: "Cutting Edge"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: SWITCHBLADE, clue: "Spring-loaded knife, or a two-word instruction for making the circles in {entries}"}
  entries:
    - {answer: LEAD BALLOON, clue: "What a bad joke goes over like", mark: LEADB}
    - {answer: BALD EAGLE, clue: "National bird", mark: BALDE}
    - {answer: WILD BEAST, clue: "Untamed creature", mark: LDBEA}
    - {answer: TRADE BLOC, clue: "Mercosur, for one", mark: ADEBL}
    - {answer: DOUBLE DATE, clue: "Dinner for four, perhaps", mark: BLEDA}
    - {answer: SKILLED LABOR, clue: "Electricians and plumbers", mark: EDLAB}

- id: anagram-metamorphosis
  title: "Metamorphosis"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: SHAPE SHIFTER, clue: "Werewolf, for one, or what's been at work on the circles in {entries}"}
  entries:
    - {answer: CHEAP SEATS, clue: "Nosebleed section", mark: HEAPS}
    - {answer: IN THE PAST, clue: "Formerly", mark: HEPAS}
    - {answer: PHASE OUT, clue: "Discontinue gradually", mark: PHASE}
    - {answer: FRESH PASTA, clue: "Trattoria's handmade specialty", mark: ESHPA}
    - {answer: FRESH APPROACH, clue: "New angle", mark: ESHAP}
    - {answer: RAP SHEET, clue: "Record of priors", mark: APSHE}
    - {answer: PEA SHOOTER, clue: "Toy blowgun", mark: PEASH}
    - {answer: THE SPACE RACE, clue: "Contest begun by Sputnik", mark: HESPA}

- id: anagram-the-mob
  title: "Family Business"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: ORGANIZED CRIME, clue: "The mob, or what's been rearranged in the circles of {entries}"}
  entries:
    - {answer: MERCI BEAUCOUP, clue: "Parisian's big thanks", mark: MERCI}
    - {answer: AMERICAN IDOL, clue: "Show that launched Carrie Underwood", mark: MERIC}
    - {answer: TIME CRUNCH, clue: "Deadline squeeze", mark: IMECR}
    - {answer: PRICE MATCH, clue: "Meet a rival store's offer", mark: RICEM}
    - {answer: ACADEMIC RECORD, clue: "Transcript", mark: EMICR}
    - {answer: ELECTRIC METER, clue: "Kilowatt-hour counter", mark: RICME}

- id: anagram-liquid-assets
  title: "Liquid Assets"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: CASH FLOW, clue: "Business's money movement, as seen in the circles of {entries}"}
  entries:
    - {answer: CAR CHASE, clue: "Action film staple", mark: CHAS}
    - {answer: SPINACH SALAD, clue: "Greens with warm bacon dressing", mark: ACHS}
    - {answer: PRESS CHARGES, clue: "Take someone to court", mark: SCHA}
    - {answer: CHRISTMAS CHEER, clue: "Yuletide merriment", mark: ASCH}
    - {answer: CRASH COURSE, clue: "Quick, intense lessons", mark: ASHC}
    - {answer: FISH CAKES, clue: "Fried cod patties", mark: SHCA}

- id: anagram-jumble
  title: "Jumble"
  difficulty: easy
  mechanism: anagram
  revealer: {answer: WORD SCRAMBLE, clue: "Letter-mixing puzzle, like the one circled in each of {entries}"}
  entries:
    - {answer: CROWD PLEASER, clue: "Sure hit with audiences", mark: ROWD}
    - {answer: HARDWOOD FLOOR, clue: "Oak surface underfoot", mark: RDWO}
    - {answer: WINDOW DRESSING, clue: "Mere show", mark: OWDR}
    - {answer: SIMMER DOWN, clue: "Cool off", mark: RDOW}
    - {answer: AID WORKER, clue: "Red Cross staffer", mark: DWOR}
    - {answer: SECOND ROW, clue: "Seats just behind the front", mark: DROW}

- id: anagram-hikers-snack
  title: "Hiker's Snack"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: TRAIL MIX, clue: "Gorp, a handful of which is circled in each of {entries}"}
  entries:
    - {answer: TRIAL RUN, clue: "Dress rehearsal", mark: TRIAL}
    - {answer: GUITAR LESSON, clue: "Session on chords and frets", mark: ITARL}
    - {answer: COCKTAIL RING, clue: "Flashy finger bauble", mark: TAILR}
    - {answer: HEAVY ARTILLERY, clue: "Big guns", mark: ARTIL}
    - {answer: MARTIAL ARTS, clue: "Judo and karate", mark: RTIAL}
    - {answer: VISUAL ARTIST, clue: "Painter or sculptor", mark: LARTI}
    - {answer: EXTRA LIFE, clue: "Video game 1-up", mark: TRALI}
    - {answer: DIGITAL RADIO, clue: "SiriusXM's medium", mark: ITALR}

- id: anagram-from-a-box
  title: "From a Box"
  difficulty: easy
  mechanism: anagram
  revealer: {answer: CAKE MIX, clue: "Betty Crocker product that's been stirred into {entries}"}
  entries:
    - {answer: BLACK EYE, clue: "Shiner", mark: ACKE}
    - {answer: MAKE CONTACT, clue: "Get in touch", mark: AKEC}
    - {answer: NECK AND NECK, clue: "Even, in a race", mark: ECKA}
    - {answer: TAKE CARE, clue: "Parting words", mark: KECA}
    - {answer: SPEAK CLEARLY, clue: "Enunciate", mark: EAKC}

- id: anagram-remix
  title: "Remix"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: CHANGE ONES TUNE, clue: "Take a new position, as the circles literally do in {entries}"}
  entries:
    - {answer: NOTHING BUT NET, clue: "Swish", mark: UTNE}
    - {answer: THE NUTCRACKER, clue: "Ballet with a Sugar Plum Fairy", mark: ENUT}
    - {answer: QUOTE UNQUOTE, clue: "So-called", mark: TEUN}
    - {answer: GLUTEN FREE, clue: "Like rice flour", mark: UTEN}
    - {answer: KITCHEN UTENSIL, clue: "Whisk or spatula", mark: NUTE}
    - {answer: NEUTRAL ZONE, clue: "Area between hockey's blue lines", mark: NEUT}
    - {answer: ADVENTURE STORY, clue: "\"Treasure Island,\" e.g.", mark: ENTU}
    - {answer: HUNTER GREEN, clue: "Deep woodsy shade", mark: UNTE}
- id: anagram-cajun-side
  title: "Cajun Side"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: DIRTY RICE, clue: "Cajun side dish, and a hint to the jumbled circles in {entries}"}
  entries:
    - {answer: ERIE CANAL, clue: "Albany-to-Buffalo waterway", mark: RIEC}
    - {answer: APPLE CRISP, clue: "Fall dessert with an oat topping", mark: ECRI}
    - {answer: SISTER CITY, clue: "Rome, to Paris", mark: ERCI}
- id: anagram-trading-parts
  title: "Trading Parts"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: SWITCH ROLES, clue: "Trade parts, as the circled letters do in {entries}"}
  entries:
    - {answer: FOOLS ERRAND, clue: "Wild-goose chase", mark: OLSER}
    - {answer: COURSE LOAD, clue: "Fifteen credits, say", mark: RSELO}
    - {answer: MORE OR LESS, clue: "Give or take", mark: ORLES}
- id: anagram-poetic-license
  title: "Poetic License"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: FREE VERSE, clue: "Poetry without rules, or what's circled in {entries}"}
  entries:
    - {answer: VICE VERSA, clue: "The other way around", mark: EVERS}
    - {answer: SWEATER VEST, clue: "Sleeveless bit of preppy wear", mark: ERVES}
    - {answer: WIRE SERVICE, clue: "Reuters, for one", mark: ESERV}
- id: anagram-a-fresh-chapter
  title: "A Fresh Chapter"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: LIFE CHANGE, clue: "Marriage or retirement, or what's circled in {entries}"}
  entries:
    - {answer: WAFFLE IRON, clue: "Breakfast grid maker", mark: FLEI}
    - {answer: TAKE FLIGHT, clue: "Leave the nest", mark: EFLI}
    - {answer: SINGLE FILE, clue: "How ducklings often walk", mark: LEFI}
- id: anagram-high-rollers
  title: "High Rollers"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: ROLL THE DICE, clue: "Take a chance, and a hint to the tumbled letters in {entries}"}
  entries:
    - {answer: POLICE DRAMA, clue: "\"Hill Street Blues,\" e.g.", mark: ICED}
    - {answer: APPLE CIDER, clue: "Drink that may be mulled", mark: ECID}
    - {answer: FRIED CLAMS, clue: "New England shack order", mark: IEDC}
- id: anagram-frontier-days
  title: "Frontier Days"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: THE WILD WEST, clue: "Setting for a showdown, and a hint to the circled letters in {entries}"}
  entries:
    - {answer: DONT SWEAT IT, clue: "\"No big deal\"", mark: TSWE}
    - {answer: BEST WISHES, clue: "Greeting card sign-off", mark: ESTW}
    - {answer: NEWS TICKER, clue: "Crawl at the bottom of a screen", mark: EWST}
- id: anagram-three-ring-binder
  title: "Three-Ring Binder"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: LOOSE LEAF, clue: "Binder paper, or what's circled in {entries}"}
  entries:
    - {answer: WHITE FLAG, clue: "It's raised when giving up", mark: EFLA}
    - {answer: HALF EMPTY, clue: "Like the pessimist's glass", mark: ALFE}
    - {answer: SELF AWARE, clue: "Knowing one's own quirks", mark: ELFA}
- id: anagram-small-craft-advisory
  title: "Small Craft Advisory"
  difficulty: medium
  mechanism: anagram
  revealer: {answer: ROUGH SEAS, clue: "Sailor's worry, or what's circled in {entries}"}
  entries:
    - {answer: MASS EMAIL, clue: "Message that may set off a reply-all storm", mark: ASSE}
    - {answer: CHASE SCENE, clue: "Highlight of \"Bullitt\"", mark: ASES}
    - {answer: MESS AROUND, clue: "Goof off", mark: ESSA}
