- id: categories-knots
  title: "Learning the Ropes"
  difficulty: medium
  mechanism: starts
  revealer: {answer: TIE THE KNOT, clue: "Get hitched, and a hint to the beginnings of {entries}"}
  entries:
    - {answer: SLIPSTREAM, clue: "What a drafting cyclist rides in", key: SLIP}
    - {answer: GRANNY SMITH, clue: "Tart green pie filler", key: GRANNY}
    - {answer: SQUARE MEALS, clue: "Three a day, ideally", key: SQUARE}

- id: categories-apple-varieties
  title: "Orchard Picks"
  difficulty: medium
  mechanism: ends
  revealer: {answer: APPLECART, clue: "Something not to upset, or a place for the ends of {entries}"}
  entries:
    - {answer: MOUNT FUJI, clue: "Subject of 36 views by Hokusai", key: FUJI}
    - {answer: THE MET GALA, clue: "Fashion's big night in May", key: GALA}
    - {answer: WHEN IN ROME, clue: "Start of some advice on fitting in", key: ROME}

- id: categories-kinds-of-whale
  title: "Thar She Blows!"
  difficulty: medium
  mechanism: starts
  revealer: {answer: WHALE WATCH, clue: "Cape Cod excursion, and a hint to the beginnings of {entries}"}
  entries:
    - {answer: RIGHT FIELD, clue: "Roberto Clemente's position", key: RIGHT}
    - {answer: PILOT TEST, clue: "Small-scale trial run", key: PILOT}
    - {answer: BLUE STATE, clue: "It reliably votes Democratic", key: BLUE}

- id: categories-kinds-of-shark
  title: "Fin Tech"
  difficulty: medium
  mechanism: starts
  revealer: {answer: SHARK TANK, clue: "TV show with pitches, or a place for the first words of {entries}"}
  entries:
    - {answer: LEMON DROP, clue: "Tart hard candy", key: LEMON}
    - {answer: BULL TERRIER, clue: "Dog with an egg-shaped head", key: BULL}
    - {answer: NURSE A DRINK, clue: "Sip very slowly at the bar", key: NURSE}

- id: categories-kinds-of-crab
  title: "In a Pinch"
  difficulty: medium
  mechanism: starts
  revealer: {answer: CRAB SHACK, clue: "Eatery with mallets, or a place for the beginnings of {entries}"}
  entries:
    - {answer: SPIDER MAN, clue: "Noted web designer?", key: SPIDER}
    - {answer: KING ARTHUR, clue: "Noted sword puller", key: KING}
    - {answer: STONEHENGE, clue: "Rock group on Salisbury Plain?", key: STONE}

- id: categories-kinds-of-bread
  title: "Loafing Around"
  difficulty: medium
  mechanism: starts
  revealer: {answer: BREADWINNER, clue: "Household's earner, and a hint to the first words of {entries}"}
  entries:
    - {answer: WHITE RABBIT, clue: "Wonderland character who's running late", key: WHITE}
    - {answer: MONKEY SUIT, clue: "Tux, slangily", key: MONKEY}
    - {answer: BANANA SEAT, clue: "Feature of a Schwinn Sting-Ray", key: BANANA}

- id: categories-kinds-of-pepper
  title: "Pick a Peck"
  difficulty: medium
  mechanism: starts
  revealer: {answer: PEPPER MILL, clue: "Waiter's grinder, and a hint to the beginnings of {entries}"}
  entries:
    - {answer: CHERRY COLA, clue: "Drink in the Kinks' \"Lola\"", key: CHERRY}
    - {answer: GHOSTWRITER, clue: "Author whose name is off the cover", key: GHOST}
    - {answer: BELL BOTTOMS, clue: "Pants with flare?", key: BELL}

- id: categories-kinds-of-saw
  title: "Teeth Marks"
  difficulty: medium
  mechanism: starts
  revealer: {answer: SAW IT COMING, clue: "Wasn't at all surprised, and a hint to the beginnings of {entries}"}
  entries:
    - {answer: TABLE SCRAPS, clue: "What a dog may beg for", key: TABLE}
    - {answer: HACKATHON, clue: "All-night coding event", key: HACK}
    - {answer: CHAIN LINK, clue: "Kind of schoolyard fence", key: CHAIN}

- id: categories-boxing-punches
  title: "Ring Tones"
  difficulty: medium
  mechanism: starts
  revealer: {answer: PACK A PUNCH, clue: "Be potent, or what {entries} do at the start"}
  entries:
    - {answer: HOOK AND EYE, clue: "Dressmaker's fastener", key: HOOK}
    - {answer: JABBERWOCKY, clue: "Poem with \"slithy toves\"", key: JAB}
    - {answer: CROSS STITCH, clue: "Sampler technique", key: CROSS}

- id: categories-baseball-pitches
  title: "From the Mound"
  difficulty: medium
  mechanism: ends
  revealer: {answer: SALES PITCH, clue: "Spiel, and a hint to the last words of {entries}"}
  entries:
    - {answer: PORK SLIDER, clue: "Mini barbecue sandwich", key: SLIDER}
    - {answer: BELL CURVE, clue: "Shape of a normal distribution", key: CURVE}
    - {answer: BOX CUTTER, clue: "Stockroom blade", key: CUTTER}

- id: categories-yoga-poses
  title: "On the Mat"
  difficulty: medium
  mechanism: starts
  revealer: {answer: STRIKE A POSE, clue: "Vogue, and a yoga student's hint to the first words of {entries}"}
  entries:
    - {answer: TREE DIAGRAM, clue: "Chart with branches", key: TREE}
    - {answer: CHILDS PLAY, clue: "Cinch", key: CHILDS}
    - {answer: BRIDGE CLUB, clue: "Group with a few dummies in it?", key: BRIDGE}

- id: categories-gymnastics-events
  title: "Stick the Landing"
  difficulty: medium
  mechanism: ends
  revealer: {answer: GYMNASTICS, clue: "Sport whose events end {entries}"}
  entries:
    - {answer: ONION RINGS, clue: "Round side?", key: RINGS}
    - {answer: BANK VAULT, clue: "Heist film target", key: VAULT}
    - {answer: SALAD BARS, clue: "Spreads under sneeze guards", key: BARS}

- id: categories-watch-parts
  title: "On the Wrist"
  difficulty: medium
  mechanism: ends
  revealer: {answer: WATCHMAKER, clue: "Artisan who assembles the ends of {entries}"}
  entries:
    - {answer: GARAGE BAND, clue: "Group that may annoy the neighbors", key: BAND}
    - {answer: ABOUT FACE, clue: "Complete reversal", key: FACE}
    - {answer: FARMHANDS, clue: "Workers in the field?", key: HANDS}

- id: categories-guitar-parts
  title: "Anatomy of an Ax"
  difficulty: medium
  mechanism: starts
  revealer: {answer: GUITAR PARTS, clue: "Lead and rhythm, in a rock song, or the first words of {entries}"}
  entries:
    - {answer: BODY OF WORK, clue: "Oeuvre", key: BODY}
    - {answer: STRING BEAN, clue: "Tall, skinny sort", key: STRING}
    - {answer: PICKUP TRUCK, clue: "Vehicle with a bed", key: PICKUP}

- id: categories-piano-pieces
  title: "Grand Finales"
  difficulty: medium
  mechanism: ends
  revealer: {answer: PIANO PIECES, clue: "Chopin's nocturnes, e.g., or the ends of {entries}"}
  entries:
    - {answer: FLORIDA KEYS, clue: "Chain linked by the Overseas Highway", key: KEYS}
    - {answer: BACKPEDAL, clue: "Retreat from a stated position", key: PEDAL}
    - {answer: HAMSTRING, clue: "Sprinter's worry", key: STRING}

- id: categories-dental-work
  title: "Say \"Ah\""
  difficulty: medium
  mechanism: ends
  revealer: {answer: DENTAL WORK, clue: "Reason for novocaine, and a hint to the last words of {entries}"}
  entries:
    - {answer: PIE FILLING, clue: "Canned cherries, often", key: FILLING}
    - {answer: TOWER BRIDGE, clue: "London landmark that opens for ships", key: BRIDGE}
    - {answer: THINKING CAP, clue: "Puzzle solver's headwear?", key: CAP}

- id: categories-eye-parts
  title: "Sight Lines"
  difficulty: medium
  mechanism: ends
  revealer: {answer: EYEPIECES, clue: "Telescope parts, or the last words of {entries}"}
  entries:
    - {answer: STAR PUPIL, clue: "Likely valedictorian", key: PUPIL}
    - {answer: WAFFLE CONE, clue: "Upgrade at a scoop shop", key: CONE}
    - {answer: FISHING ROD, clue: "It's used in casting", key: ROD}

- id: categories-ear-parts
  title: "Hear, Hear"
  difficulty: medium
  mechanism: ends
  revealer: {answer: IM ALL EARS, clue: "\"Do tell!,\" and a hint to the ends of {entries}"}
  entries:
    - {answer: SUEZ CANAL, clue: "Shortcut to the Red Sea", key: CANAL}
    - {answer: JACKHAMMER, clue: "Groundbreaking invention?", key: HAMMER}
    - {answer: KETTLEDRUM, clue: "Big boomer in an orchestra", key: DRUM}

- id: categories-river-parts
  title: "Current Events"
  difficulty: medium
  mechanism: starts
  revealer: {answer: RIVERFRONT, clue: "Like some prime real estate, and a hint to the first words of {entries}"}
  entries:
    - {answer: SOURCE CODE, clue: "What a compiler reads", key: SOURCE}
    - {answer: MOUTH ORGAN, clue: "Harmonica", key: MOUTH}
    - {answer: BANK ROBBER, clue: "Bonnie or Clyde", key: BANK}

- id: categories-kinds-of-pants
  title: "One Leg at a Time"
  difficulty: medium
  mechanism: starts
  revealer: {answer: SMARTY PANTS, clue: "Know-it-all, and a hint to the beginnings of {entries}"}
  entries:
    - {answer: STRETCH GOAL, clue: "Crowdfunder's bonus target", key: STRETCH}
    - {answer: CAPRICORN, clue: "Sign of the new year?", key: CAPRI}
    - {answer: CARGO SHIP, clue: "Container carrier", key: CARGO}

- id: categories-kinds-of-skirt
  title: "Hem and Haw"
  difficulty: medium
  mechanism: starts
  revealer: {answer: OUTSKIRTS, clue: "Edge of town, and a hint to the first words of {entries}"}
  entries:
    - {answer: WRAP PARTY, clue: "Bash after the final take", key: WRAP}
    - {answer: GRASS ROOTS, clue: "Like a bottom-up movement", key: GRASS}
    - {answer: PENCIL THIN, clue: "Like John Waters's mustache", key: PENCIL}

- id: categories-necklines
  title: "Just Below the Chin"
  difficulty: medium
  mechanism: ends
  revealer: {answer: NECKLINES, clue: "Fashion features named by the ends of {entries}"}
  entries:
    - {answer: GRAVY BOAT, clue: "Vessel launched at Thanksgiving?", key: BOAT}
    - {answer: GROUND CREW, clue: "Tarmac team", key: CREW}
    - {answer: FOURSQUARE, clue: "Recess game with a chalk court", key: SQUARE}

- id: categories-animal-groups
  title: "Herd Mentality"
  difficulty: medium
  mechanism: starts
  revealer: {answer: GROUP LEADER, clue: "Tour guide, and a zoologist's hint to the beginnings of {entries}"}
  entries:
    - {answer: PRIDE PARADE, clue: "June event with rainbow flags", key: PRIDE}
    - {answer: PODCASTER, clue: "Host who says \"Rate, review and subscribe\"", key: POD}
    - {answer: PACK LIGHT, clue: "Take just a carry-on, say", key: PACK}

- id: categories-shades-of-gray
  title: "Neither Black nor White"
  difficulty: medium
  mechanism: ends
  revealer: {answer: GRAY AREAS, clue: "Ambiguous matters, or the ends of {entries}"}
  entries:
    - {answer: HOLY SMOKE, clue: "\"Jumpin' Jehoshaphat!\"", key: SMOKE}
    - {answer: BLANK SLATE, clue: "Tabula rasa", key: SLATE}
    - {answer: TURTLEDOVE, clue: "One of a pair in a Christmas song", key: DOVE}

- id: categories-shades-of-white
  title: "Pale by Comparison"
  difficulty: medium
  mechanism: starts
  revealer: {answer: WHITECAPS, clue: "Signs of choppy water, and a hint to the first words of {entries}"}
  entries:
    - {answer: SNOW GLOBE, clue: "Souvenir that gets shaken up", key: SNOW}
    - {answer: IVORY COAST, clue: "Neighbor of Ghana", key: IVORY}
    - {answer: PEARL ONION, clue: "Gibson garnish", key: PEARL}

- id: categories-second-wind
  title: "Blown Away"
  difficulty: medium
  mechanism: ends
  revealer: {answer: SECOND WIND, clue: "Late burst of energy, and a hint to the last words of {entries}"}
  entries:
    - {answer: MOCK DRAFT, clue: "Pundit's forecast of NFL picks", key: DRAFT}
    - {answer: BAY BREEZE, clue: "Vodka drink with cranberry and pineapple", key: BREEZE}
    - {answer: POWDER PUFF, clue: "Pad in a compact", key: PUFF}

- id: categories-airlines
  title: "Now Boarding"
  difficulty: medium
  mechanism: starts
  revealer: {answer: AIR CARRIER, clue: "Business named by the first word of each of {entries}"}
  entries:
    - {answer: DELTA BLUES, clue: "Robert Johnson's genre", key: DELTA}
    - {answer: AMERICAN PIE, clue: "Song with a Chevy and a levee", key: AMERICAN}
    - {answer: UNITED FRONT, clue: "What parents try to present", key: UNITED}

- id: categories-web-browsers
  title: "Just Looking, Thanks"
  difficulty: medium
  mechanism: ends
  revealer: {answer: WEB BROWSER, clue: "Surfing need found at the end of each of {entries}"}
  entries:
    - {answer: MONOCHROME, clue: "Like a black-and-white photo", key: CHROME}
    - {answer: PHOTO SAFARI, clue: "Trip for shooting lions harmlessly", key: SAFARI}
    - {answer: HAVE THE EDGE, clue: "Be slightly favored", key: EDGE}

- id: categories-cereal-brands
  title: "Just Add Milk"
  difficulty: medium
  mechanism: ends
  revealer: {answer: CEREAL BOX, clue: "Breakfast reading, or a place to see the last words of {entries}"}
  entries:
    - {answer: SHELF LIFE, clue: "It's very long for canned goods", key: LIFE}
    - {answer: GRAND TOTAL, clue: "Bottom line", key: TOTAL}
    - {answer: BOSTON POPS, clue: "Orchestra long led by Arthur Fiedler", key: POPS}

- id: categories-nba-starters
  title: "Tip-Off"
  difficulty: medium
  mechanism: starts
  revealer: {answer: NBA STARTER, clue: "One of ten pros on court for the opening jump, and a hint to {entries}"}
  entries:
    - {answer: HEAT INDEX, clue: "Summer \"feels like\" figure", key: HEAT}
    - {answer: JAZZERCISE, clue: "Dance-based fitness franchise", key: JAZZ}
    - {answer: MAGIC WORD, clue: "\"Please,\" to a parent", key: MAGIC}

- id: categories-shakespeare-roles
  title: "Exit Lines"
  difficulty: medium
  mechanism: ends
  revealer: {answer: SHAKESPEARE, clue: "Playwright whose characters end {entries}"}
  entries:
    - {answer: FALSE BOTTOM, clue: "Feature of a smuggler's suitcase", key: BOTTOM}
    - {answer: ALFA ROMEO, clue: "Maker of the Giulia and the Spider", key: ROMEO}
    - {answer: SID CAESAR, clue: "\"Your Show of Shows\" star", key: CAESAR}

- id: categories-superheroes
  title: "Secret Identities"
  difficulty: medium
  mechanism: ends
  revealer: {answer: SUPERHERO, clue: "Comic book figure found at the end of each of {entries}"}
  entries:
    - {answer: CAMERA FLASH, clue: "Cause of red-eye", key: FLASH}
    - {answer: NIGHT VISION, clue: "Owl's hunting advantage", key: VISION}
    - {answer: BARNSTORM, clue: "Campaign from one small town to the next", key: STORM}

- id: categories-tarot-cards
  title: "It's in the Cards"
  difficulty: medium
  mechanism: ends
  revealer: {answer: TAROT CARD, clue: "Fortuneteller's draw, such as the end of each of {entries}"}
  entries:
    - {answer: DAREDEVIL, clue: "Evel Knievel, notably", key: DEVIL}
    - {answer: WATER TOWER, clue: "Tall structure bearing a town's name", key: TOWER}
    - {answer: SMALL WORLD, clue: "\"Fancy meeting you here!\"", key: WORLD}

- id: categories-horse-tack
  title: "Stable Supplies"
  difficulty: medium
  mechanism: starts
  revealer: {answer: CHANGE TACK, clue: "Try a new approach, and an equestrian's hint to the first words of {entries}"}
  entries:
    - {answer: SADDLE SHOE, clue: "Two-tone oxford", key: SADDLE}
    - {answer: HALTER TOP, clue: "Backless summer wear", key: HALTER}
    - {answer: BIT PLAYER, clue: "Actor with a line or two", key: BIT}

- id: categories-wine-tasting
  title: "Sniff and Swirl"
  difficulty: medium
  mechanism: ends
  revealer: {answer: WINE TASTING, clue: "Event at which to discuss the last words of {entries}"}
  entries:
    - {answer: STUDENT BODY, clue: "Campus population", key: BODY}
    - {answer: ROMAN NOSE, clue: "Feature of an aquiline profile", key: NOSE}
    - {answer: FROGS LEGS, clue: "French delicacy said to resemble chicken", key: LEGS}

- id: categories-ford-models
  title: "Detroit Lineup"
  difficulty: medium
  mechanism: ends
  revealer: {answer: FORD MODELS, clue: "Noted fashion agency, or the last words of {entries}"}
  entries:
    - {answer: ARMY RANGER, clue: "Elite soldier with a tan beret", key: RANGER}
    - {answer: COLD FUSION, clue: "Discredited energy breakthrough of 1989", key: FUSION}
    - {answer: OUT OF FOCUS, clue: "Blurry", key: FOCUS}

- id: synonyms-for-repair
  title: "Mending Ways"
  difficulty: medium
  mechanism: starts
  revealer: {answer: FIXER UPPER, clue: "House that needs work, and a hint to the first words of {entries}"}
  entries:
    - {answer: DARN TOOTIN, clue: "\"You betcha!\"", key: DARN}
    - {answer: PATCH TEST, clue: "Allergist's procedure", key: PATCH}
    - {answer: RIGHT AWAY, clue: "Pronto", key: RIGHT}

- id: synonyms-for-understand
  title: "Say No More"
  difficulty: medium
  mechanism: starts
  revealer: {answer: MESSAGE RECEIVED, clue: "\"Understood,\" and a hint to the first words of {entries}"}
  entries:
    - {answer: FOLLOW THE LEADER, clue: "Copycat's game", key: FOLLOW}
    - {answer: DIG FOR GOLD, clue: "Do a forty-niner's work", key: DIG}
    - {answer: CATCH A WAVE, clue: "Get up on one's surfboard", key: CATCH}

- id: synonyms-for-spy
  title: "Cloak and Dagger"
  difficulty: medium
  mechanism: ends
  revealer: {answer: UNDERCOVER, clue: "How the ends of {entries} might work"}
  entries:
    - {answer: FACE PLANT, clue: "Undignified fall", key: PLANT}
    - {answer: GUACAMOLE, clue: "Dip that's often extra", key: MOLE}
    - {answer: FIXED ASSET, clue: "Factory building, to an accountant", key: ASSET}
