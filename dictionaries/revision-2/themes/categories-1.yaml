- id: categories-fish-tales
  title: "Seafood Starters"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FISH HEADS, clue: "Chowder stock ingredients, and a hint to the starts of {entries}"}
  entries:
    - {answer: BASS DRUM, clue: "Marching band boomer", key: BASS}
    - {answer: RAY CHARLES, clue: "\"Georgia on My Mind\" singer", key: RAY}
    - {answer: SKATE PARK, clue: "Place with half-pipes", key: SKATE}
    - {answer: CHARBROIL, clue: "Cook over coals", key: CHAR}
    - {answer: SOLE SURVIVOR, clue: "Last one left on a reality show", key: SOLE}
    - {answer: PIKES PEAK, clue: "Colorado Springs landmark", key: PIKE}

- id: categories-birds-out-front
  title: "Birds Out Front"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: CRANE OPERATOR, clue: "Construction site lifter", key: CRANE}
    - {answer: DUCK AND COVER, clue: "Cold War school drill", key: DUCK}
    - {answer: CROWBAR, clue: "Prying tool", key: CROW}
    - {answer: SWALLOW HARD, clue: "Gulp nervously", key: SWALLOW}
    - {answer: ROBIN HOOD, clue: "Sherwood Forest outlaw", key: ROBIN}
    - {answer: CARDINAL RULE, clue: "Fundamental principle", key: CARDINAL}
    - {answer: TURKEY TROT, clue: "Ragtime dance", key: TURKEY}
    - {answer: MARTIN SHORT, clue: "\"Three Amigos!\" co-star", key: MARTIN}
    - {answer: SWIFT KICK, clue: "Motivator \"in the pants\"", key: SWIFT}

- id: categories-tail-feathers
  title: "Famous Fliers"
  difficulty: easy
  mechanism: ends
  revealer: {answer: TAIL FEATHERS, clue: "Peacock's pride, and a hint to the last words of {entries}"}
  entries:
    - {answer: TAYLOR SWIFT, clue: "\"Shake It Off\" singer", key: SWIFT}
    - {answer: STEVE MARTIN, clue: "\"The Jerk\" star", key: MARTIN}
    - {answer: ICHABOD CRANE, clue: "Sleepy Hollow schoolmaster", key: CRANE}
    - {answer: TONY HAWK, clue: "Skateboarding legend", key: HAWK}
    - {answer: SHERYL CROW, clue: "\"All I Wanna Do\" singer", key: CROW}
    - {answer: ATTICUS FINCH, clue: "Scout's father", key: FINCH}
    - {answer: JACK SPARROW, clue: "Captain of the Black Pearl", key: SPARROW}
    - {answer: CHRISTOPHER ROBIN, clue: "Pooh's human pal", key: ROBIN}

- id: categories-fruit-salad
  title: "Pick of the Crop"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FIRST FRUITS, clue: "Earliest rewards, and a hint to the starts of {entries}"}
  entries:
    - {answer: APPLE STORE, clue: "Place with a Genius Bar", key: APPLE}
    - {answer: DATE NIGHT, clue: "Couple's evening out", key: DATE}
    - {answer: LEMON LAW, clue: "Car buyer's protection", key: LEMON}
    - {answer: CHERRY BOMB, clue: "Round firecracker", key: CHERRY}
    - {answer: LIMELIGHT, clue: "Center of attention", key: LIME}
    - {answer: ORANGE COUNTY, clue: "Disneyland's locale", key: ORANGE}
    - {answer: BANANA REPUBLIC, clue: "Gap's upscale sibling", key: BANANA}
    - {answer: PEACH FUZZ, clue: "Teen's first whiskers", key: PEACH}

- id: categories-fruit-at-the-end
  title: "Fruit on the Bottom"
  difficulty: easy
  mechanism: ends
  entries:
    - {answer: FIONA APPLE, clue: "\"Criminal\" singer", key: APPLE}
    - {answer: CHUCK BERRY, clue: "Duckwalking rocker", key: BERRY}
    - {answer: BLIND DATE, clue: "Setup", key: DATE}
    - {answer: TOP BANANA, clue: "Head honcho", key: BANANA}
    - {answer: LIZ LEMON, clue: "Tina Fey role", key: LEMON}
    - {answer: DARRYL STRAWBERRY, clue: "1980s Mets slugger", key: STRAWBERRY}
    - {answer: PRINCESS PEACH, clue: "Mario's damsel", key: PEACH}

- id: categories-vegetable-starters
  title: "Eat Your Vegetables First"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: SQUASH COURT, clue: "Place for a racket sport", key: SQUASH}
    - {answer: PEA COAT, clue: "Sailor's jacket", key: PEA}
    - {answer: CORNHOLE, clue: "Beanbag-tossing game", key: CORN}
    - {answer: CARROT TOP, clue: "Redhead", key: CARROT}
    - {answer: ONION DOME, clue: "Kremlin feature", key: ONION}
    - {answer: BEAN COUNTER, clue: "Accountant", key: BEAN}
    - {answer: PEPPER POTTS, clue: "Tony Stark's love", key: PEPPER}

- id: categories-spice-rack
  title: "Season Openers"
  difficulty: easy
  mechanism: starts
  revealer: {answer: SPICE RACK, clue: "Kitchen holder for the first words of {entries}"}
  entries:
    - {answer: GINGER ROGERS, clue: "Fred Astaire's partner", key: GINGER}
    - {answer: SAGE ADVICE, clue: "Wise counsel", key: SAGE}
    - {answer: BASIL RATHBONE, clue: "Classic Sherlock Holmes portrayer", key: BASIL}
    - {answer: MINT CONDITION, clue: "Like-new state", key: MINT}
    - {answer: PEPPER POTTS, clue: "Tony Stark's love", key: PEPPER}
    - {answer: ROSEMARY CLOONEY, clue: "\"Come On-a My House\" singer", key: ROSEMARY}
    - {answer: CURRY FAVOR, clue: "Ingratiate oneself", key: CURRY}
    - {answer: CLOVE HITCH, clue: "Sailor's knot", key: CLOVE}
    - {answer: SALT LAKE CITY, clue: "Utah's capital", key: SALT}

- id: categories-tree-line
  title: "Into the Woods"
  difficulty: easy
  mechanism: starts
  revealer: {answer: TREE LINE, clue: "Limit of a mountain forest, and a hint to the first words of {entries}"}
  entries:
    - {answer: PALM SUNDAY, clue: "Start of Holy Week", key: PALM}
    - {answer: PINE AWAY, clue: "Languish with longing", key: PINE}
    - {answer: SPRUCE UP, clue: "Make neat", key: SPRUCE}
    - {answer: ELDER STATESMAN, clue: "Respected veteran of politics", key: ELDER}
    - {answer: ASH BLOND, clue: "Pale hair shade", key: ASH}
    - {answer: PLANE TICKET, clue: "Flier's purchase", key: PLANE}
    - {answer: BAY WINDOW, clue: "Projecting set of panes", key: BAY}

- id: categories-flower-girls
  title: "In Full Bloom"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FLOWER GIRLS, clue: "Petal scatterers at weddings, or a description of {entries}"}
  entries:
    - {answer: LILY TOMLIN, clue: "\"9 to 5\" co-star", key: LILY}
    - {answer: ROSE BYRNE, clue: "\"Bridesmaids\" actress", key: ROSE}
    - {answer: IRIS MURDOCH, clue: "\"The Sea, the Sea\" novelist", key: IRIS}
    - {answer: PETUNIA PIG, clue: "Porky's sweetheart", key: PETUNIA}
    - {answer: HEATHER GRAHAM, clue: "\"Boogie Nights\" actress", key: HEATHER}
    - {answer: JASMINE GUY, clue: "Whitley on \"A Different World\"", key: JASMINE}
    - {answer: DAISY DUCK, clue: "Donald's sweetheart", key: DAISY}

- id: categories-heavy-metal
  title: "Ore Else"
  difficulty: easy
  mechanism: starts
  revealer: {answer: METALHEADS, clue: "Slayer fans, and a hint to the starts of {entries}"}
  entries:
    - {answer: IRON CURTAIN, clue: "Cold War divide", key: IRON}
    - {answer: LEAD SINGER, clue: "Bono, for U2", key: LEAD}
    - {answer: SILVER LINING, clue: "Bright side", key: SILVER}
    - {answer: TIN PAN ALLEY, clue: "Old songwriting district", key: TIN}
    - {answer: GOLD DIGGER, clue: "Fortune hunter", key: GOLD}
    - {answer: BRASS TACKS, clue: "Nitty-gritty", key: BRASS}
    - {answer: NICKELBACK, clue: "\"How You Remind Me\" band", key: NICKEL}
    - {answer: COPPERTONE, clue: "Sunscreen brand", key: COPPER}

- id: categories-crown-jewels
  title: "Precious Few"
  difficulty: easy
  mechanism: starts
  revealer: {answer: GEMSTONES, clue: "Jeweler's stock, and a hint to the first words of {entries}"}
  entries:
    - {answer: PEARL JAM, clue: "Eddie Vedder's band", key: PEARL}
    - {answer: DIAMOND HEAD, clue: "Waikiki landmark", key: DIAMOND}
    - {answer: EMERALD ISLE, clue: "Ireland", key: EMERALD}
    - {answer: JADE PLANT, clue: "Popular succulent", key: JADE}
    - {answer: JET ENGINE, clue: "Boeing power source", key: JET}
    - {answer: AMBER WAVES, clue: "Grain image in \"America the Beautiful\"", key: AMBER}
    - {answer: JASPER JOHNS, clue: "Painter of flags", key: JASPER}
    - {answer: RUBY TUESDAY, clue: "Rolling Stones hit of 1967", key: RUBY}

- id: categories-chess-set
  title: "Opening Moves"
  difficulty: easy
  mechanism: starts
  revealer: {answer: CHESS SET, clue: "Board and men, including the starts of {entries}"}
  entries:
    - {answer: KING COBRA, clue: "Hooded snake", key: KING}
    - {answer: QUEEN LATIFAH, clue: "\"Chicago\" actress", key: QUEEN}
    - {answer: KNIGHT RIDER, clue: "1980s show with a talking car", key: KNIGHT}
    - {answer: PAWNSHOP, clue: "Place to hock things", key: PAWN}
    - {answer: CASTLE IN THE AIR, clue: "Pipe dream", key: CASTLE}
    - {answer: BISHOP SLEEVE, clue: "Full, cuffed blouse feature", key: BISHOP}

- id: categories-strong-suits
  title: "Cards on the Table"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FOLLOW SUIT, clue: "Do the same, as the endings of {entries} literally do"}
  entries:
    - {answer: HEARTTHROB, clue: "Teen idol", key: HEART}
    - {answer: DIAMOND LANE, clue: "Carpooler's route", key: DIAMOND}
    - {answer: SPADEWORK, clue: "Preliminary labor", key: SPADE}
    - {answer: CLUBHOUSE, clue: "Team's locker room", key: CLUB}

- id: categories-poker-night
  title: "Ante Up"
  difficulty: easy
  mechanism: starts
  revealer: {answer: POKER FACE, clue: "Unreadable look, and a hint to the starts of {entries}"}
  entries:
    - {answer: CHECKPOINT, clue: "Border stop", key: CHECK}
    - {answer: CALL CENTER, clue: "Customer service hub", key: CALL}
    - {answer: RAISE CAIN, clue: "Make a ruckus", key: RAISE}
    - {answer: FOLDOUT, clue: "Like a sofa bed", key: FOLD}
    - {answer: DRAWBRIDGE, clue: "Moat crosser", key: DRAW}
    - {answer: DEAL BREAKER, clue: "Fatal flaw", key: DEAL}

- id: categories-dance-card
  title: "Shall We?"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FIRST DANCE, clue: "Wedding reception highlight, and a hint to the starts of {entries}"}
  entries:
    - {answer: SWING STATE, clue: "Election battleground", key: SWING}
    - {answer: TAP WATER, clue: "Free restaurant drink", key: TAP}
    - {answer: SALSA VERDE, clue: "Green taco topper", key: SALSA}
    - {answer: TWIST TIE, clue: "Bread bag fastener", key: TWIST}
    - {answer: HUSTLE AND BUSTLE, clue: "City commotion", key: HUSTLE}
    - {answer: POLKA DOTS, clue: "Minnie Mouse's pattern", key: POLKA}
    - {answer: HULA HOOP, clue: "1950s fad toy", key: HULA}

- id: categories-save-the-last-dance
  title: "One More Song"
  difficulty: easy
  mechanism: ends
  revealer: {answer: LAST DANCE, clue: "Donna Summer hit, and a hint to the ends of {entries}"}
  entries:
    - {answer: OLIVER TWIST, clue: "Orphan who asks for more", key: TWIST}
    - {answer: MOOD SWING, clue: "Sudden shift in temper", key: SWING}
    - {answer: SIDE HUSTLE, clue: "Second job", key: HUSTLE}
    - {answer: NEWSREEL, clue: "Old cinema short", key: REEL}
    - {answer: SPINAL TAP, clue: "Mock rock band", key: TAP}
    - {answer: MANGO SALSA, clue: "Fruity dip", key: SALSA}

- id: categories-music-styles
  title: "Name That Tune"
  difficulty: easy
  mechanism: starts
  revealer: {answer: MUSIC GENRE, clue: "Spotify category, like the start of each of {entries}"}
  entries:
    - {answer: ROCK GARDEN, clue: "Stony landscaping", key: ROCK}
    - {answer: POP QUIZ, clue: "Surprise test", key: POP}
    - {answer: COUNTRY CLUB, clue: "Golfer's hangout", key: COUNTRY}
    - {answer: SOUL MATE, clue: "Perfect match", key: SOUL}
    - {answer: RAP SHEET, clue: "Police record", key: RAP}
    - {answer: METAL DETECTOR, clue: "Beachcomber's gadget", key: METAL}
    - {answer: FOLK TALE, clue: "Story passed down", key: FOLK}
    - {answer: SWING SHIFT, clue: "Evening work period", key: SWING}
    - {answer: JAZZ HANDS, clue: "Showy finger wiggle", key: JAZZ}
    - {answer: HOUSEPLANT, clue: "Potted fern, e.g.", key: HOUSE}

- id: categories-instrumental-openings
  title: "Instrumental Openings"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: DRUMSTICK, clue: "Chicken leg", key: DRUM}
    - {answer: HORN OF PLENTY, clue: "Thanksgiving centerpiece", key: HORN}
    - {answer: TRIANGLE POSE, clue: "Yoga stance", key: TRIANGLE}
    - {answer: TRUMPET VINE, clue: "Hummingbird magnet", key: TRUMPET}
    - {answer: FIDDLESTICKS, clue: "\"Nonsense!\"", key: FIDDLE}
    - {answer: HARP SEAL, clue: "Arctic swimmer", key: HARP}
    - {answer: VIOLA DAVIS, clue: "\"Fences\" Oscar winner", key: VIOLA}
    - {answer: BASS BOAT, clue: "Angler's craft", key: BASS}
    - {answer: BELL PEPPER, clue: "Crunchy salad veggie", key: BELL}

- id: categories-instrumental-endings
  title: "Instrumental Endings"
  difficulty: medium
  mechanism: ends
  entries:
    - {answer: BERMUDA TRIANGLE, clue: "Area of Atlantic mystery", key: TRIANGLE}
    - {answer: CHAMPAGNE FLUTE, clue: "Toasting glass", key: FLUTE}
    - {answer: SHOEHORN, clue: "Squeeze in", key: HORN}
    - {answer: EARDRUM, clue: "Hearing membrane", key: DRUM}
    - {answer: SEA BASS, clue: "Menu fish", key: BASS}
    - {answer: VITAL ORGAN, clue: "Heart or lung", key: ORGAN}
    - {answer: TACO BELL, clue: "Chalupa chain", key: BELL}
    - {answer: FLIGHT RECORDER, clue: "Black box", key: RECORDER}

- id: categories-toolbox
  title: "Handy Beginnings"
  difficulty: easy
  mechanism: starts
  revealer: {answer: TOOLBOX, clue: "Holder for the starts of {entries}"}
  entries:
    - {answer: HAMMER THROW, clue: "Olympic field event", key: HAMMER}
    - {answer: DRILL TEAM, clue: "Precision marchers", key: DRILL}
    - {answer: FILE FOLDER, clue: "Manila item", key: FILE}
    - {answer: SAW THE LIGHT, clue: "Had an epiphany", key: SAW}
    - {answer: PUNCH LINE, clue: "Joke's end", key: PUNCH}
    - {answer: PICKPOCKET, clue: "Crowd-working thief", key: PICK}
    - {answer: PLANE GEOMETRY, clue: "Study of flat figures", key: PLANE}
    - {answer: SQUARE MEAL, clue: "Hearty dinner", key: SQUARE}
    - {answer: LEVELHEADED, clue: "Sensible", key: LEVEL}

- id: categories-footwear-first
  title: "Well Heeled"
  difficulty: easy
  mechanism: starts
  revealer: {answer: SHOE STORE, clue: "Where to find the first words of {entries}"}
  entries:
    - {answer: PUMP IRON, clue: "Lift weights", key: PUMP}
    - {answer: FLAT TIRE, clue: "Roadside mishap", key: FLAT}
    - {answer: BOOT CAMP, clue: "Recruit's training", key: BOOT}
    - {answer: MULE DEER, clue: "Big-eared Western animal", key: MULE}
    - {answer: OXFORD COMMA, clue: "Debated punctuation mark", key: OXFORD}
    - {answer: WEDGE SALAD, clue: "Iceberg dish", key: WEDGE}
    - {answer: PLATFORM BED, clue: "It needs no box spring", key: PLATFORM}
    - {answer: SLIDE SHOW, clue: "PowerPoint offering", key: SLIDE}

- id: categories-dress-code
  title: "Dress Code"
  difficulty: easy
  mechanism: starts
  revealer: {answer: CLOTHESLINE, clue: "Backyard dryer, and a place for the starts of {entries}"}
  entries:
    - {answer: SKIRT STEAK, clue: "Fajita meat", key: SKIRT}
    - {answer: COAT OF ARMS, clue: "Family emblem", key: COAT}
    - {answer: SOCK AWAY, clue: "Save", key: SOCK}
    - {answer: TIE THE KNOT, clue: "Wed", key: TIE}
    - {answer: BELTWAY, clue: "Road around D.C.", key: BELT}
    - {answer: CAPE COD, clue: "Massachusetts vacation spot", key: CAPE}
    - {answer: DRESS REHEARSAL, clue: "Final run-through", key: DRESS}
    - {answer: SUIT YOURSELF, clue: "\"Have it your way\"", key: SUIT}
    - {answer: SLIP OF THE TONGUE, clue: "Verbal goof", key: SLIP}

- id: categories-clothes-to-finish
  title: "Fashionably Late"
  difficulty: easy
  mechanism: ends
  entries:
    - {answer: DUST JACKET, clue: "Book cover", key: JACKET}
    - {answer: BIBLE BELT, clue: "Churchgoing region", key: BELT}
    - {answer: PINK SLIP, clue: "Layoff notice", key: SLIP}
    - {answer: WINDSOCK, clue: "Airfield cone", key: SOCK}
    - {answer: LAWSUIT, clue: "Court action", key: SUIT}
    - {answer: RAILROAD TIE, clue: "Track support", key: TIE}
    - {answer: SECOND COAT, clue: "Painter's follow-up", key: COAT}
    - {answer: KNEECAP, clue: "Patella", key: CAP}

- id: categories-fabrics-first
  title: "Material Beginnings"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: COTTON CANDY, clue: "Fair fluff", key: COTTON}
    - {answer: SILK ROAD, clue: "Old trade route", key: SILK}
    - {answer: SATIN FINISH, clue: "Paint option", key: SATIN}
    - {answer: VELVET ROPE, clue: "Club barrier", key: VELVET}
    - {answer: TERRY GROSS, clue: "\"Fresh Air\" host", key: TERRY}
    - {answer: JERSEY SHORE, clue: "MTV show with Snooki", key: JERSEY}
    - {answer: LACE INTO, clue: "Scold", key: LACE}

- id: categories-anatomy-of-a-phrase
  title: "From Top to Bottom"
  difficulty: easy
  mechanism: starts
  revealer: {answer: BODY LANGUAGE, clue: "Nonverbal signals, or what the starts of {entries} are examples of"}
  entries:
    - {answer: ELBOW MACARONI, clue: "Curved pasta", key: ELBOW}
    - {answer: FOOT THE BILL, clue: "Pay", key: FOOT}
    - {answer: SHOULDER THE BLAME, clue: "Take responsibility", key: SHOULDER}
    - {answer: TOE THE LINE, clue: "Conform", key: TOE}
    - {answer: CHEST OF DRAWERS, clue: "Bureau", key: CHEST}
    - {answer: PALM SPRINGS, clue: "Desert resort city", key: PALM}
    - {answer: SHINDIG, clue: "Lively party", key: SHIN}
    - {answer: BACK BURNER, clue: "Place for low priorities", key: BACK}
    - {answer: RIB TICKLER, clue: "Good joke", key: RIB}
    - {answer: HAND ME DOWN, clue: "Big sister's old sweater", key: HAND}
    - {answer: EYE OF A NEEDLE, clue: "Tight spot for a thread", key: EYE}

- id: categories-feature-presentation
  title: "Feature Presentation"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FACE FIRST, clue: "How one might fall, and a hint to the starts of {entries}"}
  entries:
    - {answer: EYE OF THE STORM, clue: "Calm center", key: EYE}
    - {answer: NOSEDIVE, clue: "Plummet", key: NOSE}
    - {answer: LIP SERVICE, clue: "Insincere support", key: LIP}
    - {answer: EAR OF CORN, clue: "Cookout side", key: EAR}
    - {answer: BROWBEAT, clue: "Bully", key: BROW}
    - {answer: LASH OUT, clue: "Attack verbally", key: LASH}
    - {answer: MOUTH OFF, clue: "Give some sass", key: MOUTH}

- id: categories-weather-fronts
  title: "Weather Fronts"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: SNOW WHITE, clue: "Friend of Doc and Dopey", key: SNOW}
    - {answer: WIND INSTRUMENT, clue: "Oboe, e.g.", key: WIND}
    - {answer: THUNDER BAY, clue: "Lake Superior port", key: THUNDER}
    - {answer: CLOUD STORAGE, clue: "Dropbox service", key: CLOUD}
    - {answer: LIGHTNING ROUND, clue: "Game show speed segment", key: LIGHTNING}
    - {answer: SHOWER CURTAIN, clue: "Tub drape", key: SHOWER}
    - {answer: HAIL MARY, clue: "Desperate pass", key: HAIL}
    - {answer: STORM TROOPER, clue: "Soldier in white armor", key: STORM}
    - {answer: RAIN MAN, clue: "Best Picture of 1988", key: RAIN}
    - {answer: SUNFLOWER, clue: "Kansas symbol", key: SUN}

- id: categories-loose-change
  title: "Coining a Phrase"
  difficulty: easy
  mechanism: starts
  revealer: {answer: SMALL CHANGE, clue: "Coins like those starting {entries}"}
  entries:
    - {answer: QUARTERBACK, clue: "Huddle leader", key: QUARTER}
    - {answer: DIME STORE, clue: "Woolworth's, once", key: DIME}
    - {answer: PENNY ANTE, clue: "Small-time", key: PENNY}
    - {answer: NICKELODEON, clue: "SpongeBob's network", key: NICKEL}
    - {answer: DOLLAR SIGN, clue: "Shift-4 symbol", key: DOLLAR}

- id: categories-foreign-money-up-front
  title: "Foreign Exchange"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: POUND CAKE, clue: "Buttery loaf", key: POUND}
    - {answer: REAL ESTATE, clue: "Broker's field", key: REAL}
    - {answer: RAND MCNALLY, clue: "Atlas publisher", key: RAND}
    - {answer: MARK TWAIN, clue: "Huck Finn's creator", key: MARK}
    - {answer: CROWN ROAST, clue: "Circular rack of ribs", key: CROWN}
    - {answer: WON BY A NOSE, clue: "Barely finished first", key: WON}

- id: categories-weights-and-measures
  title: "Weights and Measures"
  difficulty: easy
  mechanism: starts
  revealer: {answer: MEASURE UP, clue: "Meet the standard, and a hint to the starts of {entries}"}
  entries:
    - {answer: FOOT LOCKER, clue: "Sneaker chain", key: FOOT}
    - {answer: YARD SALE, clue: "Lawn event", key: YARD}
    - {answer: POUND CAKE, clue: "Buttery dessert", key: POUND}
    - {answer: INCHWORM, clue: "Looping caterpillar", key: INCH}
    - {answer: STONE AGE, clue: "Flintstones' era", key: STONE}
    - {answer: PINT SIZED, clue: "Tiny", key: PINT}
    - {answer: ROD STEWART, clue: "\"Maggie May\" singer", key: ROD}
    - {answer: LEAGUE OF NATIONS, clue: "U.N. forerunner", key: LEAGUE}
    - {answer: PECK ON THE CHEEK, clue: "Quick kiss", key: PECK}
    - {answer: CUP HOLDER, clue: "Car console feature", key: CUP}

- id: categories-dog-show
  title: "Best in Show"
  difficulty: easy
  mechanism: starts
  revealer: {answer: DOG BREEDS, clue: "Kennel club classes, and a hint to the starts of {entries}"}
  entries:
    - {answer: BOXER SHORTS, clue: "Alternative to briefs", key: BOXER}
    - {answer: LAB PARTNER, clue: "Chem class teammate", key: LAB}
    - {answer: POINTER FINGER, clue: "Index digit", key: POINTER}
    - {answer: CHOW MEIN, clue: "Noodle dish", key: CHOW}
    - {answer: PUG NOSE, clue: "Short, upturned feature", key: PUG}
    - {answer: HUSKY VOICE, clue: "Lauren Bacall trademark", key: HUSKY}
    - {answer: SHEPHERDS PIE, clue: "Dish topped with mashed potatoes", key: SHEPHERDS}
    - {answer: HOUNDSTOOTH, clue: "Jagged check pattern", key: HOUND}

- id: categories-barnyard
  title: "E-I-E-I-O"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FARM ANIMALS, clue: "Old MacDonald's charges, which start {entries}"}
  entries:
    - {answer: PIG LATIN, clue: "Ixnay's language", key: PIG}
    - {answer: HORSERADISH, clue: "Pungent condiment", key: HORSE}
    - {answer: COWLICK, clue: "Stubborn tuft", key: COW}
    - {answer: CHICKEN OUT, clue: "Lose one's nerve", key: CHICKEN}
    - {answer: GOOSE BUMPS, clue: "Sign of a chill", key: GOOSE}
    - {answer: DUCK THE ISSUE, clue: "Be evasive", key: DUCK}
    - {answer: RAMPAGE, clue: "Go on a tear", key: RAM}
    - {answer: SHEEPSKIN, clue: "Diploma", key: SHEEP}
    - {answer: BULL SESSION, clue: "Informal chat", key: BULL}

- id: categories-bugs-out-front
  title: "Bugs Out Front"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: CRICKET BAT, clue: "Willow swung at Lord's", key: CRICKET}
    - {answer: FLY BALL, clue: "Outfielder's catch", key: FLY}
    - {answer: BEETLE BAILEY, clue: "Comic strip private", key: BEETLE}
    - {answer: TICK TOCK, clue: "Clock sound", key: TICK}
    - {answer: FLEA MARKET, clue: "Bargain hunter's haunt", key: FLEA}
    - {answer: BEELINE, clue: "Direct route", key: BEE}
    - {answer: SPIDER PLANT, clue: "Hanging basket favorite", key: SPIDER}
    - {answer: GRASSHOPPER PIE, clue: "Minty green dessert", key: GRASSHOPPER}

- id: categories-bugs-at-the-end
  title: "Bugs in the Back"
  difficulty: medium
  mechanism: ends
  entries:
    - {answer: SPELLING BEE, clue: "Contest with hard words", key: BEE}
    - {answer: SACRIFICE FLY, clue: "Run-scoring out", key: FLY}
    - {answer: ADAM ANT, clue: "\"Goody Two Shoes\" singer", key: ANT}
    - {answer: MADAME BUTTERFLY, clue: "Puccini title heroine", key: BUTTERFLY}
    - {answer: PAPA ROACH, clue: "\"Last Resort\" band", key: ROACH}
    - {answer: GREEN HORNET, clue: "Kato's boss", key: HORNET}
    - {answer: VOLKSWAGEN BEETLE, clue: "Herbie, for one", key: BEETLE}

- id: categories-boat-show
  title: "Fleet Week"
  difficulty: medium
  mechanism: starts
  revealer: {answer: BOAT SHOW, clue: "Marina event, and a hint to the starts of {entries}"}
  entries:
    - {answer: JUNK MAIL, clue: "Unwanted flyers", key: JUNK}
    - {answer: TUG OF WAR, clue: "Rope contest", key: TUG}
    - {answer: LAUNCH PAD, clue: "Rocket's base", key: LAUNCH}
    - {answer: SUBPLOT, clue: "Secondary story line", key: SUB}
    - {answer: BARGE IN, clue: "Enter rudely", key: BARGE}
    - {answer: TENDERLOIN, clue: "Choice cut", key: TENDER}
    - {answer: SMACK DAB, clue: "Squarely", key: SMACK}
    - {answer: LINER NOTES, clue: "Album text", key: LINER}
    - {answer: PUNT RETURN, clue: "Runback on special teams", key: PUNT}

- id: categories-used-cars
  title: "Test Drive"
  difficulty: easy
  mechanism: starts
  revealer: {answer: CAR DEALER, clue: "Seller of the makes that start {entries}"}
  entries:
    - {answer: LINCOLN LOGS, clue: "Classic building toy", key: LINCOLN}
    - {answer: MINI GOLF, clue: "Game with windmills", key: MINI}
    - {answer: RAMPAGE, clue: "Go berserk", key: RAM}
    - {answer: TESLA COIL, clue: "Spark-throwing device", key: TESLA}
    - {answer: DODGEBALL, clue: "Gym class game", key: DODGE}
    - {answer: LOTUS EATERS, clue: "Idlers of the \"Odyssey\"", key: LOTUS}
    - {answer: SMARTPHONE, clue: "Pocket computer", key: SMART}

- id: categories-auto-parts
  title: "Body Shop"
  difficulty: easy
  mechanism: starts
  revealer: {answer: AUTO PARTS, clue: "NAPA stock, such as the starts of {entries}"}
  entries:
    - {answer: HOODWINK, clue: "Deceive", key: HOOD}
    - {answer: TRUNK SHOW, clue: "Designer's sales event", key: TRUNK}
    - {answer: TIRE OUT, clue: "Exhaust", key: TIRE}
    - {answer: HORN OF AFRICA, clue: "Somalia's peninsula", key: HORN}
    - {answer: CLUTCH HITTER, clue: "Batter who delivers under pressure", key: CLUTCH}
    - {answer: WHEEL OF FORTUNE, clue: "Show with Vanna White", key: WHEEL}
    - {answer: BUMPER CROP, clue: "Huge harvest", key: BUMPER}
    - {answer: BELT OUT, clue: "Sing loudly", key: BELT}
    - {answer: BATTERY PARK, clue: "Manhattan's southern tip", key: BATTERY}
    - {answer: SEAT OF POWER, clue: "Capital", key: SEAT}

- id: categories-rooms-to-start
  title: "Room to Start"
  difficulty: easy
  mechanism: starts
  entries:
    - {answer: KITCHEN SINK, clue: "Proverbial exception to \"everything\"", key: KITCHEN}
    - {answer: DEN MOTHER, clue: "Cub Scout leader", key: DEN}
    - {answer: LIBRARY CARD, clue: "Borrower's ID", key: LIBRARY}
    - {answer: NURSERY RHYME, clue: "\"Jack and Jill,\" e.g.", key: NURSERY}
    - {answer: PARLOR TRICK, clue: "Bit of party magic", key: PARLOR}
    - {answer: CELLAR DWELLER, clue: "Last-place team", key: CELLAR}
    - {answer: BATH SALTS, clue: "Soaker's crystals", key: BATH}
    - {answer: HALL AND OATES, clue: "\"Maneater\" duo", key: HALL}
    - {answer: STUDY ABROAD, clue: "Spend a semester in Spain, say", key: STUDY}

- id: categories-furniture-store
  title: "Interior Design"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FURNITURE, clue: "Ikea stock that starts {entries}"}
  entries:
    - {answer: TABLE SALT, clue: "Shaker filler", key: TABLE}
    - {answer: CHAIRPERSON, clue: "Committee head", key: CHAIR}
    - {answer: BEDROCK, clue: "Flintstones' town", key: BED}
    - {answer: COUCH POTATO, clue: "TV addict", key: COUCH}
    - {answer: DESK JOCKEY, clue: "Office worker", key: DESK}
    - {answer: BENCH PRESS, clue: "Chest exercise", key: BENCH}
    - {answer: CABINET POST, clue: "Secretary of State, e.g.", key: CABINET}
    - {answer: STOOL PIGEON, clue: "Informer", key: STOOL}
    - {answer: VANITY PLATE, clue: "Personalized car tag", key: VANITY}
    - {answer: CHEST BUMP, clue: "Athlete's celebration", key: CHEST}

- id: categories-set-the-table
  title: "Table for One"
  difficulty: easy
  mechanism: ends
  revealer: {answer: PLACE SETTING, clue: "Diner's array, and a hint to the ends of {entries}"}
  entries:
    - {answer: HOME PLATE, clue: "Batter's spot", key: PLATE}
    - {answer: TUNING FORK, clue: "Pitch giver", key: FORK}
    - {answer: GREASY SPOON, clue: "Cheap diner", key: SPOON}
    - {answer: JACKKNIFE, clue: "Fold, as a big rig", key: KNIFE}
    - {answer: SUPER BOWL, clue: "Big game in February", key: BOWL}
    - {answer: STANLEY CUP, clue: "Hockey trophy", key: CUP}
    - {answer: FLYING SAUCER, clue: "U.F.O.", key: SAUCER}
    - {answer: HOURGLASS, clue: "Sand timer", key: GLASS}
    - {answer: SATELLITE DISH, clue: "Rooftop receiver", key: DISH}

- id: categories-sandwich-shop
  title: "Lunch Order"
  difficulty: easy
  mechanism: starts
  revealer: {answer: SANDWICH, clue: "Deli order, like the start of each of {entries}"}
  entries:
    - {answer: CLUB SODA, clue: "Fizzy mixer", key: CLUB}
    - {answer: HERO WORSHIP, clue: "Idolization", key: HERO}
    - {answer: WRAP PARTY, clue: "End-of-filming bash", key: WRAP}
    - {answer: SUBTITLE, clue: "Foreign film text", key: SUB}
    - {answer: MELTDOWN, clue: "Toddler's tantrum", key: MELT}
    - {answer: CUBAN CIGAR, clue: "Havana export", key: CUBAN}

- id: categories-dessert-cart
  title: "Life Is Short"
  difficulty: easy
  mechanism: starts
  revealer: {answer: DESSERT FIRST, clue: "Sweet tooth's motto, and a hint to the starts of {entries}"}
  entries:
    - {answer: PIE CHART, clue: "Circular graph", key: PIE}
    - {answer: CAKEWALK, clue: "Easy win", key: CAKE}
    - {answer: COOKIE CUTTER, clue: "Unoriginal", key: COOKIE}
    - {answer: BROWNIE POINTS, clue: "Credit with the boss", key: BROWNIE}
    - {answer: FUDGE FACTOR, clue: "Margin for error", key: FUDGE}
    - {answer: TRIFLE WITH, clue: "Treat lightly", key: TRIFLE}

- id: categories-drinks-are-on-us
  title: "Drinks Are on Us"
  difficulty: easy
  mechanism: starts
  revealer: {answer: OPEN BAR, clue: "Wedding perk, and a hint to the starts of {entries}"}
  entries:
    - {answer: GIN RUMMY, clue: "Card game with knocking", key: GIN}
    - {answer: SCOTCH TAPE, clue: "Gift wrapper's roll", key: SCOTCH}
    - {answer: PORT OF CALL, clue: "Cruise stop", key: PORT}
    - {answer: BOURBON STREET, clue: "New Orleans party strip", key: BOURBON}
    - {answer: RYE BREAD, clue: "Reuben base", key: RYE}
    - {answer: STOUTHEARTED, clue: "Brave", key: STOUT}

- id: categories-happy-hour
  title: "Happy Hour"
  difficulty: medium
  mechanism: starts
  revealer: {answer: MIXED DRINK, clue: "Bar order, like the start of each of {entries}"}
  entries:
    - {answer: ZOMBIE MOVIE, clue: "\"Shaun of the Dead,\" e.g.", key: ZOMBIE}
    - {answer: HURRICANE LAMP, clue: "Glass-chimneyed light", key: HURRICANE}
    - {answer: GIMLET EYE, clue: "Piercing look", key: GIMLET}
    - {answer: MULE DEER, clue: "Big-eared browser", key: MULE}
    - {answer: SLINGSHOT, clue: "Y-shaped launcher", key: SLING}
    - {answer: GIBSON GIRL, clue: "1890s ideal of beauty", key: GIBSON}
    - {answer: SOUR GRAPES, clue: "Loser's disdain", key: SOUR}

- id: categories-say-cheese
  title: "Smile!"
  difficulty: easy
  mechanism: starts
  revealer: {answer: SAY CHEESE, clue: "Photographer's request, and a hint to the first words of {entries}"}
  entries:
    - {answer: SWISS ARMY KNIFE, clue: "Pocket multitool", key: SWISS}
    - {answer: JACK OF ALL TRADES, clue: "Versatile worker", key: JACK}
    - {answer: AMERICAN IDOL, clue: "Show that launched Kelly Clarkson", key: AMERICAN}
    - {answer: BLUE JEANS, clue: "Levi's", key: BLUE}
    - {answer: COTTAGE INDUSTRY, clue: "Home-based business", key: COTTAGE}
    - {answer: CREAM OF THE CROP, clue: "Very best", key: CREAM}
    - {answer: BRIE LARSON, clue: "\"Room\" Oscar winner", key: BRIE}
    - {answer: STRING QUARTET, clue: "Chamber group", key: STRING}

- id: categories-cuts-of-meat
  title: "Cuts of Meat"
  difficulty: medium
  mechanism: starts
  revealer: {answer: BUTCHER SHOP, clue: "Where to find the starts of {entries}"}
  entries:
    - {answer: CHUCK BERRY, clue: "Rock 'n' roll pioneer", key: CHUCK}
    - {answer: ROUND ROBIN, clue: "Tournament format", key: ROUND}
    - {answer: SKIRT THE ISSUE, clue: "Be evasive", key: SKIRT}
    - {answer: SHOULDER BAG, clue: "Purse with a strap", key: SHOULDER}
    - {answer: STRIP MALL, clue: "Roadside row of stores", key: STRIP}
    - {answer: CHOPSTICKS, clue: "Beginner's piano tune", key: CHOP}
    - {answer: RIB TICKLER, clue: "Good joke", key: RIB}

- id: categories-cooking-class
  title: "What's for Dinner?"
  difficulty: easy
  mechanism: starts
  revealer: {answer: HOME COOKING, clue: "Mom's fare, and a hint to the starts of {entries}"}
  entries:
    - {answer: STEAMROLLER, clue: "Road flattener", key: STEAM}
    - {answer: BOIL DOWN, clue: "Summarize", key: BOIL}
    - {answer: TOASTMASTER, clue: "Banquet host", key: TOAST}
    - {answer: SMOKE SCREEN, clue: "Cover-up", key: SMOKE}
    - {answer: BROWN BAG, clue: "Bring lunch from home", key: BROWN}
    - {answer: PICKLEBALL, clue: "Paddle sport", key: PICKLE}
    - {answer: CURE ALL, clue: "Panacea", key: CURE}

- id: categories-laundry-day
  title: "Wash Day"
  difficulty: easy
  mechanism: starts
  revealer: {answer: LAUNDRY LIST, clue: "Long enumeration, and a hint to the starts of {entries}"}
  entries:
    - {answer: SPIN DOCTOR, clue: "P.R. expert", key: SPIN}
    - {answer: DRY HUMOR, clue: "Deadpan wit", key: DRY}
    - {answer: IRON MAN, clue: "Tony Stark", key: IRON}
    - {answer: FOLDOUT, clue: "Like a sleeper sofa", key: FOLD}
    - {answer: PRESS BOX, clue: "Sportswriters' perch", key: PRESS}
    - {answer: HANG GLIDER, clue: "Motorless flier", key: HANG}
    - {answer: TUMBLEWEED, clue: "Ghost town roller", key: TUMBLE}
    - {answer: LOAD THE DICE, clue: "Cheat at craps", key: LOAD}

- id: categories-detergent-aisle
  title: "Detergent Aisle"
  difficulty: medium
  mechanism: starts
  revealer: {answer: SOAP OPERA, clue: "Daytime drama, and a hint to the sudsy brands that start {entries}"}
  entries:
    - {answer: TIDE POOL, clue: "Starfish habitat", key: TIDE}
    - {answer: IVORY TOWER, clue: "Academic's retreat", key: IVORY}
    - {answer: DIAL TONE, clue: "Landline hum", key: DIAL}
    - {answer: DOVETAIL, clue: "Fit together neatly", key: DOVE}
    - {answer: GAIN GROUND, clue: "Make progress", key: GAIN}
    - {answer: JOYSTICK, clue: "Arcade control", key: JOY}
    - {answer: LAVA LAMP, clue: "Groovy light", key: LAVA}
    - {answer: COAST GUARD, clue: "Maritime service", key: COAST}
    - {answer: DAWN CHORUS, clue: "Birdsong at sunrise", key: DAWN}

- id: categories-candy-counter
  title: "Sweet Tooth"
  difficulty: medium
  mechanism: starts
  revealer: {answer: CANDY BARS, clue: "Treats named at the starts of {entries}"}
  entries:
    - {answer: CRUNCH TIME, clue: "Deadline period", key: CRUNCH}
    - {answer: PAYDAY LOAN, clue: "Short-term advance", key: PAYDAY}
    - {answer: BOUNTY HUNTER, clue: "Boba Fett, for one", key: BOUNTY}
    - {answer: DOVETAIL, clue: "Carpentry joint", key: DOVE}
    - {answer: MARS ROVER, clue: "Curiosity, for one", key: MARS}
    - {answer: HEATH LEDGER, clue: "Joker in \"The Dark Knight\"", key: HEATH}

- id: categories-newsstand
  title: "Newsstand"
  difficulty: easy
  mechanism: starts
  revealer: {answer: MAGAZINE RACK, clue: "Place for the first words of {entries}"}
  entries:
    - {answer: TIME MACHINE, clue: "H. G. Wells device", key: TIME}
    - {answer: PEOPLE PERSON, clue: "Extrovert", key: PEOPLE}
    - {answer: LIFE JACKET, clue: "Boater's vest", key: LIFE}
    - {answer: FORTUNE COOKIE, clue: "Takeout freebie", key: FORTUNE}
    - {answer: MONEY BELT, clue: "Traveler's hidden pouch", key: MONEY}
    - {answer: MAD HATTER, clue: "Tea party host", key: MAD}
    - {answer: SELF CONTROL, clue: "Willpower", key: SELF}
    - {answer: ELLE WOODS, clue: "\"Legally Blonde\" heroine", key: ELLE}

- id: categories-read-all-about-it
  title: "Read All About It"
  difficulty: medium
  mechanism: starts
  revealer: {answer: NEWSPAPER, clue: "Daily that might be named for the start of any of {entries}"}
  entries:
    - {answer: TIMES SQUARE, clue: "New Year's Eve hub", key: TIMES}
    - {answer: POST OFFICE, clue: "Stamp seller", key: POST}
    - {answer: GLOBETROTTER, clue: "World traveler", key: GLOBE}
    - {answer: SUNFLOWER, clue: "Kansas symbol", key: SUN}
    - {answer: MIRROR IMAGE, clue: "Reversed likeness", key: MIRROR}
    - {answer: STARFISH, clue: "Five-armed creature", key: STAR}
    - {answer: JOURNAL ENTRY, clue: "Diary item", key: JOURNAL}
    - {answer: GUARDIAN ANGEL, clue: "Heavenly protector", key: GUARDIAN}

- id: categories-game-night
  title: "Roll the Dice"
  difficulty: easy
  mechanism: starts
  revealer: {answer: BOARD GAMES, clue: "Rainy-day pastimes that start {entries}"}
  entries:
    - {answer: RISK FACTOR, clue: "Actuary's consideration", key: RISK}
    - {answer: LIFEGUARD, clue: "Pool watcher", key: LIFE}
    - {answer: SORRY SIGHT, clue: "Pitiful spectacle", key: SORRY}
    - {answer: TROUBLEMAKER, clue: "Rabble-rouser", key: TROUBLE}
    - {answer: GO BANANAS, clue: "Flip out", key: GO}
    - {answer: CHESS PIE, clue: "Southern custard dessert", key: CHESS}
    - {answer: TABOO SUBJECT, clue: "Thing not discussed", key: TABOO}

- id: categories-card-games
  title: "Deal Me In"
  difficulty: easy
  mechanism: starts
  revealer: {answer: CARD GAMES, clue: "Pastimes with decks that start {entries}"}
  entries:
    - {answer: BRIDGE LOAN, clue: "Short-term financing", key: BRIDGE}
    - {answer: WAR OF WORDS, clue: "Heated exchange", key: WAR}
    - {answer: GIN AND TONIC, clue: "Highball with lime", key: GIN}
    - {answer: HEARTS OF PALM, clue: "Salad vegetable", key: HEARTS}
    - {answer: SPIT AND POLISH, clue: "Military neatness", key: SPIT}
    - {answer: SNAPDRAGON, clue: "Garden flower", key: SNAP}
    - {answer: SPEED BUMP, clue: "Parking lot slower", key: SPEED}

- id: categories-wide-world-of-sports
  title: "Athletic Openings"
  difficulty: easy
  mechanism: starts
  revealer: {answer: SPORTS PAGE, clue: "Newspaper section covering the starts of {entries}"}
  entries:
    - {answer: POLO SHIRT, clue: "Collared knit top", key: POLO}
    - {answer: TRACK RECORD, clue: "Past performance", key: TRACK}
    - {answer: CREW CUT, clue: "Short hairstyle", key: CREW}
    - {answer: BOXING DAY, clue: "December 26, in Britain", key: BOXING}
    - {answer: POOL PARTY, clue: "Backyard splash bash", key: POOL}
    - {answer: CURLING IRON, clue: "Hairstyling tool", key: CURLING}
    - {answer: DIVING BELL, clue: "Old undersea chamber", key: DIVING}
    - {answer: SQUASH BLOSSOM, clue: "Edible yellow flower", key: SQUASH}

- id: categories-play-ball
  title: "Take Me Out"
  difficulty: easy
  mechanism: starts
  revealer: {answer: BASEBALL, clue: "Sport that uses the starts of {entries}"}
  entries:
    - {answer: BAT MITZVAH, clue: "Girl's coming-of-age rite", key: BAT}
    - {answer: GLOVE BOX, clue: "Dashboard compartment", key: GLOVE}
    - {answer: BASE CAMP, clue: "Everest staging area", key: BASE}
    - {answer: PLATE GLASS, clue: "Store window material", key: PLATE}
    - {answer: BALLROOM, clue: "Place to waltz", key: BALL}
    - {answer: PITCHER PLANT, clue: "Insect-eating flora", key: PITCHER}
    - {answer: HOMEWORK, clue: "After-school task", key: HOME}
    - {answer: DIAMOND LANE, clue: "Carpooler's route", key: DIAMOND}

- id: categories-box-score
  title: "By the Numbers"
  difficulty: easy
  mechanism: starts
  revealer: {answer: BOX SCORE, clue: "Baseball summary, and a hint to the first words of {entries}"}
  entries:
    - {answer: SINGLE FILE, clue: "One behind another", key: SINGLE}
    - {answer: DOUBLE AGENT, clue: "Mole", key: DOUBLE}
    - {answer: WALK OF FAME, clue: "Hollywood attraction", key: WALK}
    - {answer: STRIKE GOLD, clue: "Get lucky", key: STRIKE}
    - {answer: STEAL THE SHOW, clue: "Outshine everyone", key: STEAL}
    - {answer: ERROR MESSAGE, clue: "404, e.g.", key: ERROR}
    - {answer: SAVE FACE, clue: "Avoid embarrassment", key: SAVE}
    - {answer: RUN FOR COVER, clue: "Seek shelter", key: RUN}
    - {answer: TRIPLE JUMP, clue: "Track event with a hop and a step", key: TRIPLE}

- id: categories-gridiron
  title: "Gridiron"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FOOTBALL TEAM, clue: "Squad with the positions that start {entries}"}
  entries:
    - {answer: CENTER STAGE, clue: "Spotlight's place", key: CENTER}
    - {answer: GUARDRAIL, clue: "Highway barrier", key: GUARD}
    - {answer: TACKLE BOX, clue: "Angler's kit", key: TACKLE}
    - {answer: SAFETY PIN, clue: "Diaper fastener", key: SAFETY}
    - {answer: BACKPACK, clue: "Hiker's load", key: BACK}
    - {answer: END OF THE LINE, clue: "Last stop", key: END}

- id: categories-fore
  title: "Fore!"
  difficulty: easy
  mechanism: starts
  revealer: {answer: GOLF CLUBS, clue: "Bagful that starts {entries}"}
  entries:
    - {answer: DRIVERS LICENSE, clue: "Common ID", key: DRIVER}
    - {answer: PUTTER AROUND, clue: "Do little jobs idly", key: PUTTER}
    - {answer: HYBRID CAR, clue: "Prius, e.g.", key: HYBRID}
    - {answer: IRON CURTAIN, clue: "Cold War divide", key: IRON}
    - {answer: WOODPECKER, clue: "Tree tapper", key: WOOD}
    - {answer: WEDGE ISSUE, clue: "Divisive campaign topic", key: WEDGE}

- id: categories-court-language
  title: "Court Language"
  difficulty: easy
  mechanism: starts
  revealer: {answer: TENNIS MATCH, clue: "Where to hear the first words of {entries}"}
  entries:
    - {answer: LOVE SEAT, clue: "Small sofa", key: LOVE}
    - {answer: ACE VENTURA, clue: "Pet detective of film", key: ACE}
    - {answer: FAULT LINE, clue: "Quake site", key: FAULT}
    - {answer: LET IT BE, clue: "Beatles ballad", key: LET}
    - {answer: NET WORTH, clue: "Assets minus debts", key: NET}
    - {answer: SET DESIGNER, clue: "Broadway scenery pro", key: SET}
    - {answer: DEUCE COUPE, clue: "Beach Boys hot rod", key: DEUCE}
    - {answer: COURT JESTER, clue: "King's fool", key: COURT}
    - {answer: RALLY CAP, clue: "Inside-out fan wear", key: RALLY}
    - {answer: SERVE NOTICE, clue: "Give formal warning", key: SERVE}

- id: categories-bowling-night
  title: "Right Up Your Lane"
  difficulty: easy
  mechanism: starts
  revealer: {answer: BOWLING ALLEY, clue: "Where to hear the starts of {entries}"}
  entries:
    - {answer: STRIKE A POSE, clue: "Vogue", key: STRIKE}
    - {answer: SPARE CHANGE, clue: "Loose coins", key: SPARE}
    - {answer: SPLIT PEA SOUP, clue: "Green bowlful", key: SPLIT}
    - {answer: PINCUSHION, clue: "Sewing kit item", key: PIN}
    - {answer: FRAME OF MIND, clue: "Mood", key: FRAME}
    - {answer: TURKEY TROT, clue: "Thanksgiving race", key: TURKEY}
    - {answer: GUTTERSNIPE, clue: "Street urchin", key: GUTTER}

- id: categories-different-strokes
  title: "Different Strokes"
  difficulty: easy
  mechanism: starts
  revealer: {answer: SWIM MEET, clue: "Event with the strokes that start {entries}"}
  entries:
    - {answer: CRAWL SPACE, clue: "Low area under a house", key: CRAWL}
    - {answer: SIDEKICK, clue: "Robin, to Batman", key: SIDE}
    - {answer: FREE SPIRIT, clue: "Nonconformist", key: FREE}
    - {answer: BUTTERFLY NET, clue: "Lepidopterist's tool", key: BUTTERFLY}
    - {answer: BACKPACK, clue: "Hiker's load", key: BACK}
    - {answer: BREASTPLATE, clue: "Piece of a knight's armor", key: BREAST}

- id: categories-gym-class
  title: "Feel the Burn"
  difficulty: easy
  mechanism: starts
  revealer: {answer: WORKOUTS, clue: "Gym sessions, and a hint to the starts of {entries}"}
  entries:
    - {answer: CRUNCH TIME, clue: "Deadline period", key: CRUNCH}
    - {answer: PRESS PASS, clue: "Reporter's credential", key: PRESS}
    - {answer: DIPSTICK, clue: "Oil checker", key: DIP}
    - {answer: ROW HOUSE, clue: "Baltimore dwelling", key: ROW}
    - {answer: STRETCH LIMO, clue: "Prom ride", key: STRETCH}
    - {answer: LIFT TICKET, clue: "Skier's purchase", key: LIFT}

- id: categories-royal-family
  title: "Palace Intrigue"
  difficulty: easy
  mechanism: starts
  revealer: {answer: ROYAL FAMILY, clue: "Palace residents, and a hint to the titles that start {entries}"}
  entries:
    - {answer: KING CRAB, clue: "Alaskan catch", key: KING}
    - {answer: QUEEN BEE, clue: "Hive ruler", key: QUEEN}
    - {answer: DUKE ELLINGTON, clue: "\"Mood Indigo\" composer", key: DUKE}
    - {answer: EARL GREY, clue: "Bergamot tea", key: EARL}
    - {answer: COUNT BASIE, clue: "Big band pianist", key: COUNT}
    - {answer: EMPEROR PENGUIN, clue: "Antarctic bird", key: EMPEROR}
    - {answer: LADYFINGERS, clue: "Tiramisu layers", key: LADY}

- id: categories-family-ties
  title: "Next of Kin"
  difficulty: easy
  mechanism: starts
  revealer: {answer: RELATIVES, clue: "Reunion crowd, including the starts of {entries}"}
  entries:
    - {answer: MOTHER LODE, clue: "Rich vein", key: MOTHER}
    - {answer: FATHER TIME, clue: "Old man with a scythe", key: FATHER}
    - {answer: SISTER ACT, clue: "Whoopi Goldberg film", key: SISTER}
    - {answer: UNCLE SAM, clue: "Recruiting poster figure", key: UNCLE}
    - {answer: GRANNY SMITH, clue: "Green apple", key: GRANNY}
    - {answer: POP QUIZ, clue: "Surprise test", key: POP}
    - {answer: GRANDFATHER CLOCK, clue: "Tall timepiece", key: GRANDFATHER}

- id: categories-clergy-first
  title: "Leading the Flock"
  difficulty: medium
  mechanism: starts
  entries:
    - {answer: CARDINAL RULE, clue: "Basic principle", key: CARDINAL}
    - {answer: BISHOP SLEEVE, clue: "Billowy blouse feature", key: BISHOP}
    - {answer: MONKFISH, clue: "Ugly seafood catch", key: MONK}
    - {answer: FRIARS CLUB, clue: "Longtime host of roasts", key: FRIARS}
    - {answer: PARSONS TABLE, clue: "Square-legged furniture piece", key: PARSONS}
    - {answer: ELDERBERRY, clue: "Dark syrup fruit", key: ELDER}
    - {answer: PRIOR NOTICE, clue: "Advance warning", key: PRIOR}

- id: categories-school-subjects
  title: "School Subjects"
  difficulty: easy
  mechanism: starts
  revealer: {answer: CLASS SCHEDULE, clue: "Student's timetable, which may list the first words of {entries}"}
  entries:
    - {answer: ART GARFUNKEL, clue: "Paul Simon's partner", key: ART}
    - {answer: ENGLISH MUFFIN, clue: "Eggs Benedict base", key: ENGLISH}
    - {answer: FRENCH FRIES, clue: "Burger side", key: FRENCH}
    - {answer: MUSIC BOX, clue: "Wind-up tinkler", key: MUSIC}
    - {answer: SHOP AROUND, clue: "Compare prices", key: SHOP}
    - {answer: BAND AID, clue: "Boo-boo cover", key: BAND}
    - {answer: DRAMA QUEEN, clue: "Overreactor", key: DRAMA}
    - {answer: SPANISH MOSS, clue: "Live oak drapery", key: SPANISH}

- id: categories-punctuation
  title: "Making Your Mark"
  difficulty: medium
  mechanism: starts
  revealer: {answer: PUNCTUATION, clue: "Marks that start {entries}"}
  entries:
    - {answer: DASHBOARD, clue: "Speedometer's place", key: DASH}
    - {answer: PERIOD PIECE, clue: "Costume drama", key: PERIOD}
    - {answer: SLASH AND BURN, clue: "Land-clearing method", key: SLASH}
    - {answer: BULLET TRAIN, clue: "Speedy Japanese transport", key: BULLET}
    - {answer: QUOTE A PRICE, clue: "Give an estimate", key: QUOTE}
    - {answer: BRACKET BUSTER, clue: "March Madness upset", key: BRACKET}
    - {answer: BRACE YOURSELF, clue: "\"Get ready for a shock\"", key: BRACE}

- id: categories-keyboard-shortcuts
  title: "Just My Type"
  difficulty: easy
  mechanism: starts
  revealer: {answer: KEYWORDS, clue: "Search terms, and a hint to the starts of {entries}"}
  entries:
    - {answer: SHIFT GEARS, clue: "Change approach", key: SHIFT}
    - {answer: ESCAPE ROOM, clue: "Puzzle attraction", key: ESCAPE}
    - {answer: CONTROL TOWER, clue: "Airport structure", key: CONTROL}
    - {answer: SPACE CADET, clue: "Daydreamer", key: SPACE}
    - {answer: RETURN ADDRESS, clue: "Envelope corner info", key: RETURN}
    - {answer: TAB HUNTER, clue: "1950s teen idol", key: TAB}
    - {answer: COMMAND POST, clue: "Field headquarters", key: COMMAND}
    - {answer: ENTERPRISE, clue: "Kirk's ship", key: ENTER}
    - {answer: OPTION PLAY, clue: "Quarterback's run-or-pitch", key: OPTION}
    - {answer: END TABLE, clue: "Sofa flanker", key: END}
    - {answer: HOMESICK, clue: "Missing one's own bed", key: HOME}

- id: categories-edit-menu
  title: "Point and Click"
  difficulty: easy
  mechanism: starts
  revealer: {answer: DROP DOWN MENU, clue: "Where to click the starts of {entries}"}
  entries:
    - {answer: CUT CORNERS, clue: "Skimp", key: CUT}
    - {answer: COPYCAT, clue: "Imitator", key: COPY}
    - {answer: PASTE JEWELRY, clue: "Fake gems", key: PASTE}
    - {answer: SAVE THE DATE, clue: "Pre-invitation card", key: SAVE}
    - {answer: PRINT SHOP, clue: "Place to order flyers", key: PRINT}
    - {answer: OPEN SESAME, clue: "Ali Baba's words", key: OPEN}
    - {answer: CLOSE CALL, clue: "Narrow escape", key: CLOSE}
    - {answer: FIND FAULT, clue: "Nitpick", key: FIND}
    - {answer: SELECT FEW, clue: "Elite group", key: SELECT}

- id: categories-remote-possibilities
  title: "Couch Commands"
  difficulty: easy
  mechanism: starts
  revealer: {answer: REMOTE CONTROL, clue: "Clicker with buttons labeled with the first words of {entries}"}
  entries:
    - {answer: PLAY HOOKY, clue: "Skip school", key: PLAY}
    - {answer: STOP AND GO, clue: "Like rush-hour traffic", key: STOP}
    - {answer: RECORD STORE, clue: "Vinyl shop", key: RECORD}
    - {answer: POWER LUNCH, clue: "Executives' meal", key: POWER}
    - {answer: MUTE SWAN, clue: "Orange-billed bird", key: MUTE}
    - {answer: CHANNEL ISLANDS, clue: "Jersey and Guernsey", key: CHANNEL}
    - {answer: VOLUME DISCOUNT, clue: "Bulk buyer's break", key: VOLUME}
    - {answer: GUIDE DOG, clue: "Harnessed helper", key: GUIDE}

- id: categories-shape-up
  title: "Geometry Class"
  difficulty: easy
  mechanism: starts
  revealer: {answer: TAKE SHAPE, clue: "Come together, and a hint to the starts of {entries}"}
  entries:
    - {answer: SQUARE MEAL, clue: "Hearty dinner", key: SQUARE}
    - {answer: CIRCLE BACK, clue: "Revisit later, in office-speak", key: CIRCLE}
    - {answer: OVAL OFFICE, clue: "President's workplace", key: OVAL}
    - {answer: DIAMOND HEAD, clue: "Oahu landmark", key: DIAMOND}
    - {answer: STARFISH, clue: "Tide pool creature", key: STAR}
    - {answer: PYRAMID SCHEME, clue: "Recruiting scam", key: PYRAMID}
    - {answer: HEARTLAND, clue: "Middle America", key: HEART}
    - {answer: CONEHEADS, clue: "\"S.N.L.\" aliens", key: CONE}

- id: categories-do-the-math
  title: "Go Figure"
  difficulty: easy
  mechanism: starts
  revealer: {answer: DO THE MATH, clue: "\"Figure it out,\" and a hint to the first words of {entries}"}
  entries:
    - {answer: PLUS SIZE, clue: "Clothing category", key: PLUS}
    - {answer: DIVIDE AND CONQUER, clue: "Classic strategy", key: DIVIDE}
    - {answer: POWER NAP, clue: "Quick snooze", key: POWER}
    - {answer: ROOT BEER, clue: "Float soda", key: ROOT}
    - {answer: SQUARE DANCE, clue: "Hoedown activity", key: SQUARE}
    - {answer: FACTOR IN, clue: "Take into account", key: FACTOR}
    - {answer: PRODUCT PLACEMENT, clue: "Ad within a movie", key: PRODUCT}
    - {answer: ROUND TRIP, clue: "There and back", key: ROUND}

- id: categories-grammar-school
  title: "Mind Your Language"
  difficulty: medium
  mechanism: starts
  revealer: {answer: GRAMMAR SCHOOL, clue: "Place to learn about the first words of {entries}"}
  entries:
    - {answer: SUBJECT LINE, clue: "Email header", key: SUBJECT}
    - {answer: OBJECT LESSON, clue: "Instructive example", key: OBJECT}
    - {answer: CASE STUDY, clue: "Business school exercise", key: CASE}
    - {answer: MOOD RING, clue: "1970s fad", key: MOOD}
    - {answer: VOICE MAIL, clue: "Recorded message", key: VOICE}
    - {answer: NUMBER CRUNCHER, clue: "Accountant", key: NUMBER}
    - {answer: ARTICLE OF FAITH, clue: "Firm belief", key: ARTICLE}
    - {answer: PERFECT STORM, clue: "Worst-case combination", key: PERFECT}
    - {answer: PRESENT ARMS, clue: "Drill command", key: PRESENT}

- id: categories-water-ways
  title: "Making a Splash"
  difficulty: easy
  mechanism: starts
  revealer: {answer: BODY OF WATER, clue: "What each of {entries} starts with"}
  entries:
    - {answer: BAY LEAF, clue: "Stew seasoning", key: BAY}
    - {answer: SOUND CHECK, clue: "Pre-concert test", key: SOUND}
    - {answer: POOL TABLE, clue: "Place for a break", key: POOL}
    - {answer: SPRING ROLL, clue: "Crispy appetizer", key: SPRING}
    - {answer: CHANNEL SURF, clue: "Flip through the stations", key: CHANNEL}
    - {answer: RIVER PHOENIX, clue: "\"Stand by Me\" actor", key: RIVER}
    - {answer: STREAMLINE, clue: "Make efficient", key: STREAM}
    - {answer: OCEAN SPRAY, clue: "Cranberry brand", key: OCEAN}

- id: categories-lay-of-the-land
  title: "Lay of the Land"
  difficulty: medium
  mechanism: ends
  revealer: {answer: LANDFORMS, clue: "Geographic features that end {entries}"}
  entries:
    - {answer: FAITH HILL, clue: "\"This Kiss\" singer", key: HILL}
    - {answer: JIMMY CLIFF, clue: "Reggae great", key: CLIFF}
    - {answer: SILICON VALLEY, clue: "Tech hub", key: VALLEY}
    - {answer: SALLY FIELD, clue: "\"Norma Rae\" star", key: FIELD}
    - {answer: KITCHEN ISLAND, clue: "Freestanding counter", key: ISLAND}
    - {answer: WIDOWS PEAK, clue: "Hairline point", key: PEAK}
    - {answer: BLIND MANS BLUFF, clue: "Tag played with covered eyes", key: BLUFF}
    - {answer: WASHBASIN, clue: "Bathroom sink", key: BASIN}

- id: categories-street-smarts
  title: "Where the Sidewalk Ends"
  difficulty: easy
  mechanism: ends
  revealer: {answer: STREET SIGNS, clue: "Corner postings, and a hint to the last words of {entries}"}
  entries:
    - {answer: LOIS LANE, clue: "Superman's love", key: LANE}
    - {answer: HARD DRIVE, clue: "PC storage", key: DRIVE}
    - {answer: FOOD COURT, clue: "Mall eating area", key: COURT}
    - {answer: MILKY WAY, clue: "Our galaxy", key: WAY}
    - {answer: FIRST PLACE, clue: "Gold medal spot", key: PLACE}
    - {answer: ROCKY ROAD, clue: "Ice cream flavor", key: ROAD}
    - {answer: INNER CIRCLE, clue: "Closest advisers", key: CIRCLE}
    - {answer: FAIR AND SQUARE, clue: "Honestly", key: SQUARE}
    - {answer: FRONT ROW, clue: "Prime seats", key: ROW}

- id: categories-months-ahead
  title: "Save the Date"
  difficulty: easy
  mechanism: starts
  revealer: {answer: CALENDAR YEAR, clue: "Span including the starts of {entries}"}
  entries:
    - {answer: MAYFLOWER, clue: "Pilgrims' ship", key: MAY}
    - {answer: JUNE CLEAVER, clue: "Beaver's mom", key: JUNE}
    - {answer: MARCH HARE, clue: "Mad tea party guest", key: MARCH}
    - {answer: AUGUST WILSON, clue: "\"Fences\" playwright", key: AUGUST}
    - {answer: JANUARY JONES, clue: "\"Mad Men\" actress", key: JANUARY}
    - {answer: APRIL IN PARIS, clue: "Count Basie standard", key: APRIL}

- id: categories-signs-of-the-times
  title: "Reading Your Horoscope"
  difficulty: medium
  mechanism: starts
  revealer: {answer: STAR SIGNS, clue: "Zodiac figures that start {entries}"}
  entries:
    - {answer: RAMPAGE, clue: "Go berserk", key: RAM}
    - {answer: BULLDOZER, clue: "Earthmover", key: BULL}
    - {answer: TWIN CITIES, clue: "Minneapolis and St. Paul", key: TWIN}
    - {answer: CRAB APPLE, clue: "Tart little fruit", key: CRAB}
    - {answer: LIONS SHARE, clue: "Biggest portion", key: LION}
    - {answer: FISHTAIL, clue: "Skid side to side", key: FISH}
    - {answer: GOAT CHEESE, clue: "Chevre", key: GOAT}

- id: categories-presidential-firsts
  title: "Hail to the Chief"
  difficulty: easy
  mechanism: starts
  revealer: {answer: PRESIDENT, clue: "Title once held by the first word of each of {entries}"}
  entries:
    - {answer: GRANT A WISH, clue: "Do a genie's job", key: GRANT}
    - {answer: BUSH LEAGUE, clue: "Amateurish", key: BUSH}
    - {answer: FORD MUSTANG, clue: "Classic pony car", key: FORD}
    - {answer: PIERCE BROSNAN, clue: "Former 007", key: PIERCE}
    - {answer: TAYLOR SWIFT, clue: "Eras Tour star", key: TAYLOR}
    - {answer: JACKSON POLLOCK, clue: "Drip painter", key: JACKSON}
    - {answer: ARTHUR ASHE, clue: "U.S. Open stadium namesake", key: ARTHUR}
    - {answer: WILSON PICKETT, clue: "\"Mustang Sally\" singer", key: WILSON}

- id: categories-state-lines
  title: "Fifty to Choose From"
  difficulty: easy
  mechanism: starts
  revealer: {answer: HEAD OF STATE, clue: "National leader, and a hint to the first words of {entries}"}
  entries:
    - {answer: INDIANA JONES, clue: "Whip-cracking archaeologist", key: INDIANA}
    - {answer: GEORGIA OKEEFFE, clue: "Painter of giant flowers", key: GEORGIA}
    - {answer: VIRGINIA WOOLF, clue: "\"Mrs. Dalloway\" author", key: VIRGINIA}
    - {answer: TENNESSEE WILLIAMS, clue: "\"The Glass Menagerie\" playwright", key: TENNESSEE}
    - {answer: MINNESOTA FATS, clue: "Pool hustler of film", key: MINNESOTA}
    - {answer: WASHINGTON IRVING, clue: "Rip Van Winkle's creator", key: WASHINGTON}
    - {answer: TEXAS TOAST, clue: "Thick-sliced bread", key: TEXAS}
    - {answer: OHIO PLAYERS, clue: "\"Love Rollercoaster\" band", key: OHIO}
    - {answer: FLORIDA EVANS, clue: "Mom on \"Good Times\"", key: FLORIDA}

- id: categories-capital-ideas
  title: "Seats of Power"
  difficulty: medium
  mechanism: starts
  revealer: {answer: STATE CAPITAL, clue: "Albany or Boise, or the first word of each of {entries}"}
  entries:
    - {answer: AUSTIN POWERS, clue: "Groovy spy", key: AUSTIN}
    - {answer: MADISON AVENUE, clue: "Ad world's street", key: MADISON}
    - {answer: HELENA BONHAM CARTER, clue: "Bellatrix portrayer", key: HELENA}
    - {answer: PIERRE CARDIN, clue: "French fashion name", key: PIERRE}
    - {answer: COLUMBUS DAY, clue: "October observance", key: COLUMBUS}
    - {answer: DENVER OMELET, clue: "Ham-and-pepper egg dish", key: DENVER}
    - {answer: DOVER SOLE, clue: "Prized flatfish", key: DOVER}
    - {answer: CONCORD GRAPE, clue: "Welch's fruit", key: CONCORD}
    - {answer: JACKSON HOLE, clue: "Wyoming ski destination", key: JACKSON}
    - {answer: LINCOLN LOGS, clue: "Classic building toy", key: LINCOLN}

- id: categories-nation-building
  title: "Country Living"
  difficulty: easy
  mechanism: starts
  revealer: {answer: FIRST NATIONS, clue: "Indigenous peoples of Canada, and a hint to the starts of {entries}"}
  entries:
    - {answer: TURKEY TROT, clue: "Thanksgiving race", key: TURKEY}
    - {answer: CHINA CABINET, clue: "Dining room display case", key: CHINA}
    - {answer: JORDAN PEELE, clue: "\"Get Out\" director", key: JORDAN}
    - {answer: PANAMA HAT, clue: "Straw topper", key: PANAMA}
    - {answer: INDIA INK, clue: "Calligrapher's black", key: INDIA}
    - {answer: BRAZIL NUT, clue: "Big piece in a party mix", key: BRAZIL}
    - {answer: CUBA GOODING JR, clue: "\"Jerry Maguire\" Oscar winner", key: CUBA}

- id: categories-city-slickers
  title: "Edge of Town"
  difficulty: medium
  mechanism: ends
  revealer: {answer: CITY LIMITS, clue: "Where the suburbs begin, and a hint to the last words of {entries}"}
  entries:
    - {answer: JACK LONDON, clue: "\"White Fang\" author", key: LONDON}
    - {answer: IRVING BERLIN, clue: "\"White Christmas\" composer", key: BERLIN}
    - {answer: PLASTER OF PARIS, clue: "Cast material", key: PARIS}
    - {answer: WHITNEY HOUSTON, clue: "\"I Will Always Love You\" singer", key: HOUSTON}
    - {answer: JOAQUIN PHOENIX, clue: "\"Joker\" Oscar winner", key: PHOENIX}
    - {answer: JOHN DENVER, clue: "\"Rocky Mountain High\" singer", key: DENVER}
    - {answer: TONY ORLANDO, clue: "\"Knock Three Times\" singer", key: ORLANDO}
    - {answer: EAU DE COLOGNE, clue: "Light fragrance", key: COLOGNE}
    - {answer: WATER BUFFALO, clue: "Rice paddy beast", key: BUFFALO}

- id: categories-rivers-run
  title: "Go With the Flow"
  difficulty: medium
  mechanism: starts
  revealer: {answer: HEADWATERS, clue: "River sources, and a hint to the first words of {entries}"}
  entries:
    - {answer: AMAZON PRIME, clue: "Free-shipping membership", key: AMAZON}
    - {answer: JORDAN ALMONDS, clue: "Candy-coated wedding favors", key: JORDAN}
    - {answer: SNAKE EYES, clue: "Pair of ones", key: SNAKE}
    - {answer: ORANGE JUICE, clue: "Breakfast drink", key: ORANGE}
    - {answer: NILE RODGERS, clue: "Chic guitarist", key: NILE}
    - {answer: YELLOW PAGES, clue: "Old directory", key: YELLOW}
    - {answer: CHARLES DICKENS, clue: "Scrooge's creator", key: CHARLES}
    - {answer: COLUMBIA PICTURES, clue: "Studio with a torch lady", key: COLUMBIA}
    - {answer: RED HERRING, clue: "False clue", key: RED}

- id: categories-greek-life
  title: "Pledge Class"
  difficulty: easy
  mechanism: starts
  revealer: {answer: GREEK LETTERS, clue: "Fraternity symbols that start {entries}"}
  entries:
    - {answer: ALPHA MALE, clue: "Pack leader", key: ALPHA}
    - {answer: GAMMA RAY, clue: "High-energy radiation", key: GAMMA}
    - {answer: DELTA FORCE, clue: "Elite Army unit", key: DELTA}
    - {answer: BETA CAROTENE, clue: "Carrot pigment", key: BETA}
    - {answer: OMEGA THREE, clue: "Fatty acid in fish oil", key: OMEGA}

- id: categories-alpha-bravo
  title: "Do You Copy?"
  difficulty: medium
  mechanism: starts
  revealer: {answer: NATO ALPHABET, clue: "Radio spelling code that includes the first words of {entries}"}
  entries:
    - {answer: HOTEL CALIFORNIA, clue: "Eagles classic", key: HOTEL}
    - {answer: GOLF CART, clue: "Ride on the links", key: GOLF}
    - {answer: ECHO CHAMBER, clue: "Place where everyone agrees", key: ECHO}
    - {answer: CHARLIE BROWN, clue: "Snoopy's owner", key: CHARLIE}
    - {answer: INDIA INK, clue: "Drawing fluid", key: INDIA}
    - {answer: VICTOR HUGO, clue: "\"Les Miserables\" author", key: VICTOR}
    - {answer: WHISKEY SOUR, clue: "Lemony cocktail", key: WHISKEY}
    - {answer: OSCAR WILDE, clue: "Dorian Gray's creator", key: OSCAR}
    - {answer: MIKE TYSON, clue: "Heavyweight in \"The Hangover\"", key: MIKE}
    - {answer: SIERRA CLUB, clue: "Group founded by John Muir", key: SIERRA}
