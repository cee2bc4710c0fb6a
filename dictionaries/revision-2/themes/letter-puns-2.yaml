- id: changed-right-to-left
  title: "Changing Hands"
  difficulty: medium
  mechanism: changed
  revealer: {answer: RIGHT TO LEFT, clue: "How Hebrew is read, and how one letter has switched in {entries}"}
  entries:
    - {answer: CLOWN JEWELS, clue: "Bozo's bling?", from: CROWN JEWELS}
    - {answer: FLYING PAN, clue: "Peter, en route to Neverland?", from: FRYING PAN}
    - {answer: BLAND NAME, clue: "John Smith, for one?", from: BRAND NAME}

- id: changed-going-south
  title: "Change of Direction"
  difficulty: medium
  mechanism: changed
  revealer: {answer: GOING SOUTH, clue: "Falling apart, or what one compass letter is doing in {entries}"}
  entries:
    - {answer: SAIL POLISH, clue: "Product for a really shiny spinnaker?", from: NAIL POLISH}
    - {answer: SICK OF TIME, clue: "Ready to cancel a newsmagazine subscription?", from: NICK OF TIME}
    - {answer: SIGHT SHIFT, clue: "Optometrist's working hours?", from: NIGHT SHIFT}

- id: changed-heads-to-tails
  title: "Heads Become Tails"
  difficulty: medium
  mechanism: changed
  revealer: {answer: FLIP A COIN, clue: "Let chance decide, or what you might do to turn H to T, as in {entries}"}
  entries:
    - {answer: TUMBLE PIE, clue: "Dessert for gymnasts?", from: HUMBLE PIE}
    - {answer: TALL MONITOR, clue: "Computer screen for a giraffe?", from: HALL MONITOR}
    - {answer: TIDE AND SEEK, clue: "Beachcomber's favorite game?", from: HIDE AND SEEK}

- id: changed-true-to-false
  title: "True Becomes False"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: FRENCH COAT, clue: "Wrap for a chilly day in Paris?", from: TRENCH COAT}
    - {answer: FAX SHELTER, clue: "Refuge for obsolete office machines?", from: TAX SHELTER}
    - {answer: FALL ORDER, clue: "Pumpkin spice latte, typically?", from: TALL ORDER}
    - {answer: FOUR GUIDE, clue: "Handbook for quartets?", from: TOUR GUIDE}

- id: changed-grade-inflation
  title: "Raising a C to a B"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: BOLD TURKEY, clue: "Gobbler that struts around in late November?", from: COLD TURKEY}
    - {answer: BAT BURGLAR, clue: "Thief in the dugout?", from: CAT BURGLAR}
    - {answer: BARD SHARK, clue: "Hustler at a Shakespeare trivia night?", from: CARD SHARK}
    - {answer: BASH PRIZE, clue: "Award for the best party?", from: CASH PRIZE}

- id: changed-e-out-i-in
  title: "E Steps Out, I Step In"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: SPILLING BEE, clue: "Contest for klutzy waiters?", from: SPELLING BEE}
    - {answer: CHAIN LITTER, clue: "Big Mac wrappers by the roadside?", from: CHAIN LETTER}
    - {answer: RAIN CHICK, clue: "Peeper in tiny galoshes?", from: RAIN CHECK}
    - {answer: DISK CLERK, clue: "Frisbee shop employee?", from: DESK CLERK}

- id: dropped-drop-in
  title: "Drop \"In\""
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: SPACE VADERS, clue: "Darth and his relatives, in orbit?", from: SPACE INVADERS}
    - {answer: CAB PRESSURE, clue: "Stress of watching the meter run?", from: CABIN PRESSURE}
    - {answer: STEVE MART, clue: "Store run by Carell, Harvey and Buscemi?", from: STEVE MARTIN}
    - {answer: SAT SHEETS, clue: "Pages of a coll. entrance exam?", from: SATIN SHEETS}

- id: dropped-no-end-ing
  title: "Missing the End-ing"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: RANCH DRESS, clue: "Chaps, boots and a Stetson?", from: RANCH DRESSING}
    - {answer: CROSS GUARD, clue: "Sentry in a bad mood?", from: CROSSING GUARD}
    - {answer: BOWL ALLEY, clue: "Aisle at a pottery shop?", from: BOWLING ALLEY}
    - {answer: PECK ORDER, clue: "\"Kiss me, quick!\"?", from: PECKING ORDER}

- id: dropped-off-street
  title: "St. Closed"
  difficulty: medium
  mechanism: dropped
  revealer: {answer: OFF STREET, clue: "Like some parking, and a hint to the abbreviation missing from {entries}"}
  entries:
    - {answer: AGE FRIGHT, clue: "Reaction to a first gray hair?", from: STAGE FRIGHT}
    - {answer: RING QUARTET, clue: "Frodo, Sam, Merry and Pippin?", from: STRING QUARTET}
    - {answer: ROLLING ONES, clue: "Getting snake eyes?", from: ROLLING STONES}

- id: dropped-skipping-a-ch
  title: "Skipping a Ch."
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: PEA COBBLER, clue: "Dessert that sneaks in a vegetable?", from: PEACH COBBLER}
    - {answer: PIT PERFECT, clue: "Like a flawless tire change at Daytona?", from: PITCH PERFECT}
    - {answer: ART TOPPER, clue: "Painter's beret?", from: CHART TOPPER}
    - {answer: ARM SCHOOL, clue: "Where pitchers get their education?", from: CHARM SCHOOL}

- id: dropped-no-shushing
  title: "No Shushing Allowed"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: OUTING MATCH, clue: "Light for a picnic grill?", from: SHOUTING MATCH}
    - {answer: UTTER SPEEDS, clue: "Say \"55, 65, 75\"?", from: SHUTTER SPEEDS}
    - {answer: OFF THE ELF, clue: "Like a pointy hat that Santa's helper has doffed?", from: OFF THE SHELF}
    - {answer: ARK ATTACK, clue: "What Noah feared from the two termites?", from: SHARK ATTACK}

- id: dropped-re-moved
  title: "Re-Moved"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: TAIL THERAPY, clue: "Treatment for a dog that won't wag?", from: RETAIL THERAPY}
    - {answer: MOTE CONTROL, clue: "Dusting?", from: REMOTE CONTROL}
    - {answer: HASTY TREAT, clue: "Cookie eaten on the run?", from: HASTY RETREAT}
    - {answer: CORD PLAYER, clue: "Kitten with a bit of twine?", from: RECORD PLAYER}

- id: dropped-de-parted
  title: "De-Parted"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: SIGNER JEANS, clue: "John Hancock's Levi's?", from: DESIGNER JEANS}
    - {answer: PIZZA LIVERY, clue: "Domino's uniform?", from: PIZZA DELIVERY}
    - {answer: MOBILE VICE, clue: "Bad habit in an Alabama port?", from: MOBILE DEVICE}
    - {answer: WINE CANTER, clue: "Horseback ride through Napa?", from: WINE DECANTER}

- id: dropped-escaped-cons
  title: "Over the Wall"
  difficulty: medium
  mechanism: dropped
  revealer: {answer: PRISON BREAK, clue: "Event in which cons get out, as they have from {entries}"}
  entries:
    - {answer: CRETE JUNGLE, clue: "Where the Minotaur might swing from vines?", from: CONCRETE JUNGLE}
    - {answer: CAVE MIRROR, clue: "Neanderthal's grooming aid?", from: CONCAVE MIRROR}
    - {answer: TACT LENSES, clue: "Eyewear that helps a diplomat overlook things?", from: CONTACT LENSES}

- id: dropped-no-pros
  title: "For the Love of It"
  difficulty: medium
  mechanism: dropped
  revealer: {answer: AMATEUR HOUR, clue: "Inept display with no pros in sight, like {entries}"}
  entries:
    - {answer: BOOK OF VERBS, clue: "Volume that's all action?", from: BOOK OF PROVERBS}
    - {answer: FIT SHARING, clue: "Joint tantrum by twins?", from: PROFIT SHARING}
    - {answer: DUCT LAUNCH, clue: "Gala debut for a new air vent?", from: PRODUCT LAUNCH}

- id: dropped-ageless
  title: "Ageless Wonders"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: INSTANT MESS, clue: "Toddler plus spaghetti?", from: INSTANT MESSAGE}
    - {answer: MASS THERAPY, clue: "Counseling for a whole stadium at once?", from: MASSAGE THERAPY}
    - {answer: GARB TRUCK, clue: "Wardrobe department's vehicle?", from: GARBAGE TRUCK}
    - {answer: PACK DEALS, clue: "Bargains for wolves?", from: PACKAGE DEALS}

- id: dropped-french-exit
  title: "\"Le\" Departure"
  difficulty: medium
  mechanism: dropped
  revealer: {answer: FRENCH EXIT, clue: "Departure with no goodbyes, like that of \"le\" from {entries}"}
  entries:
    - {answer: APP ORCHARD, clue: "Where smartphone downloads are grown?", from: APPLE ORCHARD}
    - {answer: THE JUNG BOOK, clue: "Freud rival's definitive biography?", from: THE JUNGLE BOOK}
    - {answer: PERIODIC TAB, clue: "Bar bill that comes every month?", from: PERIODIC TABLE}

- id: dropped-et-goes-home
  title: "E.T. Goes Home"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: BALL SLIPPER, clue: "What Cinderella left behind?", from: BALLET SLIPPER}
    - {answer: ROCK SCIENCE, clue: "Geology?", from: ROCKET SCIENCE}
    - {answer: BULL TRAIN, clue: "Express to Pamplona?", from: BULLET TRAIN}
    - {answer: MAGIC CARP, clue: "Koi that grants wishes?", from: MAGIC CARPET}

- id: dropped-zeroed-out
  title: "Nothing's Missing"
  difficulty: medium
  mechanism: dropped
  revealer: {answer: ZEROED OUT, clue: "Reset, as a counter, and a hint to the round letter gone from {entries}"}
  entries:
    - {answer: CAST GUARD, clue: "Stage door bouncer?", from: COAST GUARD}
    - {answer: BANANA BAT, clue: "Slugger's stick that bruises easily?", from: BANANA BOAT}
    - {answer: PINT TAKEN, clue: "Brief report of a pub theft?", from: POINT TAKEN}

- id: dropped-without-you
  title: "Wish U Were Here"
  difficulty: medium
  mechanism: dropped
  revealer: {answer: WITHOUT YOU, clue: "Nilsson hit of 1972, and a phonetic description of {entries}"}
  entries:
    - {answer: WORD OF MOTH, clue: "News that sends a sweater lover into a panic?", from: WORD OF MOUTH}
    - {answer: TALENT SCOT, clue: "Casting agent in a kilt?", from: TALENT SCOUT}
    - {answer: HOSE ARREST, clue: "Bust for watering the lawn in a drought?", from: HOUSE ARREST}

- id: dropped-over-an-ex
  title: "Getting Rid of an Ex"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: TENSION CORD, clue: "Tug-of-war rope?", from: EXTENSION CORD}
    - {answer: PERT WITNESS, clue: "Saucy one on the stand?", from: EXPERT WITNESS}
    - {answer: PONY PRESS, clue: "Reporters who cover polo?", from: PONY EXPRESS}
    - {answer: ACT CHANGE, clue: "What happens at intermission?", from: EXACT CHANGE}

- id: added-count-us-in
  title: "Count Us In"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: USAGE LIMIT, clue: "Cap on how often you can say \"literally\"?", from: AGE LIMIT}
    - {answer: BOOT CAMPUS, clue: "Where cobblers go to college?", from: BOOT CAMP}
    - {answer: STATUS SHEET, clue: "Designer bed linen meant to impress?", from: STAT SHEET}
    - {answer: VACANT LOTUS, clue: "Pond plant with no frog on it?", from: VACANT LOT}

- id: added-en-trance
  title: "En-Trance"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: ENDIVE BAR, clue: "Salad station with just one bitter green?", from: DIVE BAR}
    - {answer: APPLE ENCORE, clue: "William Tell's second shot?", from: APPLE CORE}
    - {answer: PEACE ENSIGN, clue: "Junior naval officer who's a dove?", from: PEACE SIGN}

- id: added-joining-the-un
  title: "Joining the U.N."
  difficulty: medium
  mechanism: added
  entries:
    - {answer: UNREST AREA, clue: "Back seat, on a long trip with the kids?", from: REST AREA}
    - {answer: UNEARTH DAY, clue: "When to dig up the time capsule?", from: EARTH DAY}
    - {answer: UNEASY CHAIR, clue: "Nervous committee head?", from: EASY CHAIR}
    - {answer: UNDRESS CODE, clue: "Locker room etiquette?", from: DRESS CODE}

- id: added-take-dis
  title: "Take Dis!"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: DISCOUNT DRACULA, clue: "Vampire from the bargain bin?", from: COUNT DRACULA}
    - {answer: PUMPKIN DISPATCH, clue: "Linus's report from the field on Halloween?", from: PUMPKIN PATCH}
    - {answer: DISCO STARS, clue: "Donna Summer and the Bee Gees?", from: COSTARS}
    - {answer: DISPLAY PEN, clue: "Sample at a Montblanc counter?", from: PLAYPEN}

- id: added-send-in-a-sub
  title: "Send In a Sub"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: MILKY SUBWAY, clue: "Commuter line after a dairy spill?", from: MILKY WAY}
    - {answer: SUBLIME SODA, clue: "Heavenly pop?", from: LIME SODA}
    - {answer: SUBDUE DATES, clue: "Calm overexcited prom partners?", from: DUE DATES}

- id: added-be-there
  title: "Be There!"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: BELABOR DAY, clue: "Go on and on about singer Doris?", from: LABOR DAY}
    - {answer: BEGIN RUMMY, clue: "Deal the first hand of a melding game?", from: GIN RUMMY}
    - {answer: BEHOLD WATER, clue: "Take in the view at Niagara?", from: HOLD WATER}
    - {answer: BEDECK HANDS, clue: "Put on lots of rings?", from: DECKHANDS}

- id: added-pas-home
  title: "Pa Comes First"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: PAROLE MODEL, clue: "Ex-con who sets a fine example?", from: ROLE MODEL}
    - {answer: PALACE DOILY, clue: "Fancy mat under the queen's teapot?", from: LACE DOILY}
    - {answer: PARENT A CAR, clue: "Raise a little Beetle as your own?", from: RENT A CAR}
    - {answer: PALATE SHOW, clue: "TV program for wine tasters?", from: LATE SHOW}

- id: added-ow
  title: "\"Ow!\""
  difficulty: medium
  mechanism: added
  entries:
    - {answer: WINDOW FARM, clue: "Herb garden on a sill?", from: WIND FARM}
    - {answer: TALLOW TALE, clue: "Candlemaker's yarn?", from: TALL TALE}
    - {answer: BELLOW CURVE, clue: "Graph of a bull's loudness?", from: BELL CURVE}
    - {answer: WILLOW POWER, clue: "Energy from a weeping tree?", from: WILLPOWER}
