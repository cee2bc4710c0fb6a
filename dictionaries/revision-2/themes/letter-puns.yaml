- id: added-pop-up-ads
  title: "Pop-Up Ads"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: RADIO GRANDE, clue: "Big station on the Texas border?", from: RIO GRANDE}
    - {answer: ADMEN AT WORK, clue: "Sign outside Don Draper's office?", from: MEN AT WORK}
    - {answer: ADJUST IN TIME, clue: "Get used to it eventually?", from: JUST IN TIME}
    - {answer: NOMAD DE PLUME, clue: "Wandering writer's alias?", from: NOM DE PLUME}
    - {answer: ADVICE PRESIDENT, clue: "Dear Abby, if elected?", from: VICE PRESIDENT}
    - {answer: SHADOW BUSINESS, clue: "Making hand puppets on the wall for pay?", from: SHOW BUSINESS}
    - {answer: BALLAD BEARING, clue: "Crooner's posture?", from: BALL BEARING}

- id: added-plan-b
  title: "Plan B"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: BRAIN CHECK, clue: "Pop quiz?", from: RAIN CHECK}
    - {answer: BEAGLE SCOUT, clue: "Snoopy, when leading a hike?", from: EAGLE SCOUT}
    - {answer: BUTTER NONSENSE, clue: "Claim that margarine tastes just as good?", from: UTTER NONSENSE}
    - {answer: BROOM SERVICE, clue: "Hotel perk for witches?", from: ROOM SERVICE}
    - {answer: BRANCH DRESSING, clue: "Tinsel?", from: RANCH DRESSING}
    - {answer: BOIL PAINTING, clue: "Picture of a watched pot that finally bubbled?", from: OIL PAINTING}

- id: added-vitamin-c-supplement
  title: "Vitamin C Supplement"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: CLOVE LETTER, clue: "Spicy correspondence?", from: LOVE LETTER}
    - {answer: CRANK AND FILE, clue: "Two tools in a grouch's shed?", from: RANK AND FILE}
    - {answer: CLIP SERVICE, clue: "Barber's offering?", from: LIP SERVICE}
    - {answer: CHAIR STYLIST, clue: "Upholsterer?", from: HAIR STYLIST}
    - {answer: CLAW SCHOOL, clue: "Where lobsters learn to pinch?", from: LAW SCHOOL}
    - {answer: CART DEALER, clue: "Supplier to supermarkets and golf courses?", from: ART DEALER}
    - {answer: CRUSH HOUR, clue: "Study hall spent gazing at a classmate?", from: RUSH HOUR}
    - {answer: COLD FAITHFUL, clue: "Packers fans in January?", from: OLD FAITHFUL}

- id: added-finishing-with-a-d
  title: "Finishing With a D"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: BEARD MARKET, clue: "Where mall Santas shop?", from: BEAR MARKET}
    - {answer: FUND AND GAMES, clue: "Two things a casino start-up needs?", from: FUN AND GAMES}
    - {answer: CARD WASH, clue: "Result of leaving a wallet in the laundry?", from: CAR WASH}
    - {answer: BARD EXAM, clue: "Shakespeare final?", from: BAR EXAM}
    - {answer: WARD AND PEACE, clue: "What June Cleaver wants at home?", from: WAR AND PEACE}
    - {answer: BRAND MUFFIN, clue: "Breakfast item with a logo on top?", from: BRAN MUFFIN}

- id: added-e-tail
  title: "E-Tail"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: PLANE AHEAD, clue: "Warning from the control tower?", from: PLAN AHEAD}
    - {answer: STARE WARS, clue: "Contests lost by blinking?", from: STAR WARS}
    - {answer: CUTE CORNERS, clue: "Adorable nooks?", from: CUT CORNERS}
    - {answer: PINE NUMBER, clue: "\"O Tannenbaum,\" e.g.?", from: PIN NUMBER}
    - {answer: CAPE AND GOWN, clue: "Wonder Woman's gala outfit?", from: CAP AND GOWN}
    - {answer: SPINE DOCTOR, clue: "Mender of old books?", from: SPIN DOCTOR}

- id: added-getting-an-f
  title: "Getting an F"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: FACE OF SPADES, clue: "Black jack, e.g.?", from: ACE OF SPADES}
    - {answer: FRISK FACTOR, clue: "Chance of a pat-down at the airport?", from: RISK FACTOR}
    - {answer: FARM WRESTLING, clue: "Grappling with a greased pig?", from: ARM WRESTLING}
    - {answer: FLAKE SUPERIOR, clue: "Top-of-the-line snow crystal?", from: LAKE SUPERIOR}
    - {answer: FRIGHT OF WAY, clue: "Ghost's privilege at an intersection?", from: RIGHT OF WAY}
    - {answer: FEAR OF CORN, clue: "Reason to skip the fall maze?", from: EAR OF CORN}
    - {answer: FLAW SCHOOL, clue: "Where to major in mistakes?", from: LAW SCHOOL}

- id: added-g-force
  title: "G-Force"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: GRAIN FOREST, clue: "Wheat field, to a mouse?", from: RAIN FOREST}
    - {answer: GHOST COUNTRY, clue: "Land with a high spirit population?", from: HOST COUNTRY}
    - {answer: GRAVE REVIEWS, clue: "Epitaphs?", from: RAVE REVIEWS}
    - {answer: GROUND TRIP, clue: "Stumble over a root?", from: ROUND TRIP}
    - {answer: GLOSS LEADER, clue: "Best-selling lip product?", from: LOSS LEADER}
    - {answer: GRIP VAN WINKLE, clue: "Stagehand who slept through the shoot?", from: RIP VAN WINKLE}
    - {answer: GRUMP ROAST, clue: "Comedy tribute to Oscar the Grouch?", from: RUMP ROAST}

- id: added-an-extra-h
  title: "An Extra H"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: SHOCK PUPPET, clue: "Foul-mouthed marionette?", from: SOCK PUPPET}
    - {answer: CHAT BURGLAR, clue: "One who steals the conversation?", from: CAT BURGLAR}
    - {answer: SHELF CONTROL, clue: "Librarian's discipline?", from: SELF CONTROL}
    - {answer: WHINE CELLAR, clue: "Where complainers are sent?", from: WINE CELLAR}
    - {answer: SHORE LOSER, clue: "Eroding beach town?", from: SORE LOSER}
    - {answer: SHAVE THE DATE, clue: "Give one's prom partner a trim?", from: SAVE THE DATE}
    - {answer: CHEST LA VIE, clue: "Pirate's shrug over lost treasure?", from: CEST LA VIE}

- id: added-i-got-in
  title: "I Got In"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: MAIN OF STEEL, clue: "Sturdy water pipe?", from: MAN OF STEEL}
    - {answer: WAITER POLO, clue: "Sport played with trays on horseback?", from: WATER POLO}
    - {answer: BRAIN MUFFIN, clue: "Zombie's breakfast?", from: BRAN MUFFIN}
    - {answer: MAID SCIENTIST, clue: "Researcher of dust?", from: MAD SCIENTIST}
    - {answer: STAIR WARS, clue: "Fights over who gets the top step?", from: STAR WARS}
    - {answer: CLAIM CHOWDER, clue: "Tell the server \"That soup's mine\"?", from: CLAM CHOWDER}
    - {answer: PAINT SUIT, clue: "Legal action against Sherwin-Williams?", from: PANTSUIT}

- id: added-cereal-bonus
  title: "Cereal Bonus"
  difficulty: medium
  mechanism: added
  revealer: {answer: SPECIAL K, clue: "Kellogg's cereal, or the extra ingredient in {entries}"}
  entries:
    - {answer: KNIGHT OWL, clue: "Sir Hoots-a-Lot?", from: NIGHT OWL}
    - {answer: PINK CUSHION, clue: "Throw pillow in Barbie's house?", from: PIN CUSHION}
    - {answer: THINK ICE, clue: "Advice for staying cool in August?", from: THIN ICE}
    - {answer: KNOT GUILTY, clue: "Verdict on a tangled shoelace?", from: NOT GUILTY}
    - {answer: MONKEY ORDER, clue: "Bananas, bananas and more bananas?", from: MONEY ORDER}
    - {answer: PLANK AHEAD, clue: "Road sign on a pirate ship?", from: PLAN AHEAD}
    - {answer: BARK EXAM, clue: "Final at obedience school?", from: BAR EXAM}

- id: added-taking-the-l
  title: "Taking the L"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: BLAND LEADER, clue: "Boss with no charisma?", from: BAND LEADER}
    - {answer: CLASH COW, clue: "Bovine in stripes and plaid?", from: CASH COW}
    - {answer: FLIGHT CLUB, clue: "Frequent flier lounge?", from: FIGHT CLUB}
    - {answer: PLANTS ON FIRE, clue: "Greenhouse emergency?", from: PANTS ON FIRE}
    - {answer: FLAT CHANCE, clue: "Odds of a blowout?", from: FAT CHANCE}
    - {answer: SPLICE GIRLS, clue: "Female film editors?", from: SPICE GIRLS}
    - {answer: PLEA SOUP, clue: "What Oliver Twist begged for?", from: PEA SOUP}
    - {answer: BLANK ROBBER, clue: "Thief who forgot his lines?", from: BANK ROBBER}

- id: added-m-is-for-more
  title: "M Is for More"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: MARCH ENEMY, clue: "Brutus, to Caesar?", from: ARCH ENEMY}
    - {answer: MEAT AND RUN, clue: "What a dog does at an unwatched barbecue?", from: EAT AND RUN}
    - {answer: MICE CUBES, clue: "Workstations for lab rodents?", from: ICE CUBES}
    - {answer: MORAL EXAM, clue: "Test on Aesop?", from: ORAL EXAM}
    - {answer: MALL STAR GAME, clue: "Contest for top shoppers?", from: ALL STAR GAME}
    - {answer: MOLD FAITHFUL, clue: "Blue cheese devotees?", from: OLD FAITHFUL}
    - {answer: MOTHERWORLDLY, clue: "Like a mom who's been everywhere?", from: OTHERWORLDLY}

- id: added-n-zone
  title: "N Zone"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: PAWN PRINT, clue: "Clue left by a chess piece?", from: PAW PRINT}
    - {answer: LAWN AND ORDER, clue: "Homeowners association's motto?", from: LAW AND ORDER}
    - {answer: BARN EXAM, clue: "Test for a farm vet?", from: BAR EXAM}
    - {answer: HERON WORSHIP, clue: "Birder's devotion?", from: HERO WORSHIP}
    - {answer: DEMON TAPE, clue: "Recording that's scary played backward?", from: DEMO TAPE}
    - {answer: RAVEN REVIEWS, clue: "Critiques that all say \"Nevermore\"?", from: RAVE REVIEWS}
    - {answer: CROWN BAR, clue: "Royal watering hole?", from: CROW BAR}

- id: added-oh-and-another-thing
  title: "Oh, and Another Thing"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: BINGO CROSBY, clue: "Crooner who calls \"B-9\"?", from: BING CROSBY}
    - {answer: HELLO ON WHEELS, clue: "Welcome Wagon?", from: HELL ON WHEELS}
    - {answer: COMBO OVER, clue: "Sign that the jazz trio has finished?", from: COMB OVER}
    - {answer: PESTO CONTROL, clue: "Restraint with the basil?", from: PEST CONTROL}
    - {answer: RINGO TONE, clue: "Starr quality?", from: RING TONE}
    - {answer: TEMPO AGENCY, clue: "Where to hire a metronome?", from: TEMP AGENCY}
    - {answer: RODEO SHOTGUN, clue: "Annie Oakley's prop?", from: RODE SHOTGUN}

- id: added-sweet-p
  title: "Sweet P"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: PLUCK OF THE IRISH, clue: "Dublin harpist's technique?", from: LUCK OF THE IRISH}
    - {answer: PRICE PUDDING, clue: "Put stickers on the tapioca?", from: RICE PUDDING}
    - {answer: PIRATE CUSTOMER, clue: "Buyer of eye patches?", from: IRATE CUSTOMER}
    - {answer: PRANK AND FILE, clue: "Play a joke, then do the paperwork?", from: RANK AND FILE}
    - {answer: PINK JET PRINTER, clue: "Barbie's office machine?", from: INK JET PRINTER}
    - {answer: PLUMBER JACK, clue: "Nimble fellow who fixes leaks?", from: LUMBER JACK}
    - {answer: PAIR FORCE ONE, clue: "Noah's official plane?", from: AIR FORCE ONE}
    - {answer: PREACH FOR THE SKY, clue: "Give a sermon on a mountaintop?", from: REACH FOR THE SKY}

- id: added-talk-like-a-pirate-r
  title: "Pirate's Favorite Letter"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: BRAKE SALE, clue: "Midas promotion?", from: BAKE SALE}
    - {answer: CRASH COW, clue: "Dummy in a tractor safety test?", from: CASH COW}
    - {answer: CRAB DRIVER, clue: "Motorist who only goes sideways?", from: CAB DRIVER}
    - {answer: GRIN RUMMY, clue: "Card game with no poker faces?", from: GIN RUMMY}
    - {answer: FROG HORN, clue: "Instrument in a swamp band?", from: FOG HORN}
    - {answer: STRING OPERATION, clue: "Surgery for a marionette?", from: STING OPERATION}
    - {answer: DRILL PICKLE, clue: "Dentist's predicament?", from: DILL PICKLE}
    - {answer: PRAY PHONE, clue: "Direct line to heaven?", from: PAY PHONE}

- id: added-starting-with-an-s
  title: "Starting With an S"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: SWORD OF MOUTH, clue: "Sharp tongue?", from: WORD OF MOUTH}
    - {answer: SPARK RANGER, clue: "Smokey Bear, in a way?", from: PARK RANGER}
    - {answer: SNAIL POLISH, clue: "Shine for a slow mover's shell?", from: NAIL POLISH}
    - {answer: STABLE MANNERS, clue: "Not neighing with your mouth full?", from: TABLE MANNERS}
    - {answer: SLUMBER YARD, clue: "Place for a hammock?", from: LUMBER YARD}
    - {answer: SWEAR AND TEAR, clue: "What you do when your jacket snags?", from: WEAR AND TEAR}
    - {answer: SMILE HIGH CITY, clue: "Denver, to dentists?", from: MILE HIGH CITY}

- id: added-adding-a-little-t
  title: "Adding a Little T"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: TRUST BELT, clue: "Go without suspenders?", from: RUST BELT}
    - {answer: TWITCH HUNT, clue: "Poker player's search for a tell?", from: WITCH HUNT}
    - {answer: TRASH DECISION, clue: "Recycle or toss?", from: RASH DECISION}
    - {answer: TROLL CALL, clue: "\"Who's that on my bridge?\"", from: ROLL CALL}
    - {answer: TAX TO GRIND, clue: "Levy on coffee mills?", from: AX TO GRIND}
    - {answer: TRACK OF LAMB, clue: "Hoofprint behind Mary?", from: RACK OF LAMB}
    - {answer: TWINE CELLAR, clue: "Where to store vintage string?", from: WINE CELLAR}

- id: added-all-because-of-u
  title: "All Because of U"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: SHOUT GLASS, clue: "Tumbler for a noisy toast?", from: SHOT GLASS}
    - {answer: FAUST FOOD, clue: "Deviled eggs?", from: FAST FOOD}
    - {answer: POUT ROAST, clue: "Dinner for sulkers?", from: POT ROAST}
    - {answer: JAMES BOUND, clue: "007, tied to a chair again?", from: JAMES BOND}
    - {answer: BUOY MEETS GIRL, clue: "Plot of a harbor romance?", from: BOY MEETS GIRL}
    - {answer: AUNT FARM, clue: "Where Dorothy lived with Em?", from: ANT FARM}

- id: added-chalk-up-a-w
  title: "Chalk Up a W"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: SWEAT BELT, clue: "Sauna accessory?", from: SEAT BELT}
    - {answer: WHEAT WAVE, clue: "Amber sight in \"America the Beautiful\"?", from: HEAT WAVE}
    - {answer: WART GALLERY, clue: "Exhibit of toad portraits?", from: ART GALLERY}
    - {answer: WRAP MUSIC, clue: "Songs for covering presents?", from: RAP MUSIC}
    - {answer: WHALE AND HEARTY, clue: "Like a humpback in its prime?", from: HALE AND HEARTY}
    - {answer: SWINGING LESSON, clue: "Class on the playground?", from: SINGING LESSON}
    - {answer: WARM WRESTLING, clue: "Sumo in a sauna?", from: ARM WRESTLING}
    - {answer: TWIN FOIL, clue: "Scheme-spoiling sibling?", from: TIN FOIL}

- id: added-y-not
  title: "Y Not?"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: FAIRY SHAKE, clue: "Tinker Bell's malt shop order?", from: FAIR SHAKE}
    - {answer: PARTY TIME JOB, clue: "Gig for a birthday clown?", from: PART TIME JOB}
    - {answer: ARMY WRESTLING, clue: "West Point sport?", from: ARM WRESTLING}
    - {answer: RUBY THE WRONG WAY, clue: "Upside-down gem?", from: RUB THE WRONG WAY}
    - {answer: STUDY POKER, clue: "Cram for Las Vegas?", from: STUD POKER}
    - {answer: COUNTY DRACULA, clue: "Local tax collector, to grumblers?", from: COUNT DRACULA}
    - {answer: PITY STOP, clue: "Visit to a kid's lonely lemonade stand?", from: PIT STOP}
    - {answer: BUSY STOP, clue: "Times Square, on the subway?", from: BUS STOP}

- id: added-er
  title: "Er, One More Thing"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: CORNER ON THE COB, clue: "Monopoly in the maize market?", from: CORN ON THE COB}
    - {answer: FLOWER CHART, clue: "Florist's wall poster?", from: FLOW CHART}
    - {answer: SHOWER BUSINESS, clue: "Selling curtains and caps?", from: SHOW BUSINESS}
    - {answer: TOWER TRUCK, clue: "Rapunzel's ride?", from: TOW TRUCK}
    - {answer: PETER PEEVE, clue: "Captain Hook, to Pan?", from: PET PEEVE}
    - {answer: BUTTER HEADS, clue: "State fair dairy sculptures?", from: BUTT HEADS}

- id: added-put-it-in
  title: "Put It In"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: BANDIT LEADER, clue: "Robin Hood, to the Merry Men?", from: BAND LEADER}
    - {answer: PULPIT FICTION, clue: "Tall tale in a sermon?", from: PULP FICTION}
    - {answer: GRAVITY TRAIN, clue: "Roller coaster?", from: GRAVY TRAIN}
    - {answer: POLITE VAULT, clue: "Leap preceded by \"Excuse me\"?", from: POLE VAULT}
    - {answer: BRITAIN FREEZE, clue: "London cold snap?", from: BRAIN FREEZE}
    - {answer: FINITE PRINT, clue: "Limited edition?", from: FINE PRINT}

- id: added-come-on-in
  title: "Come On In"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: CABIN DRIVER, clue: "One at the wheel of a log motor home?", from: CAB DRIVER}
    - {answer: BASIN RELIEF, clue: "Drano?", from: BAS RELIEF}
    - {answer: PUFFIN PASTRY, clue: "Seabird's croissant?", from: PUFF PASTRY}
    - {answer: INJURY DUTY, clue: "Team medic's shift?", from: JURY DUTY}
    - {answer: INFANCY PANTS, clue: "Diapers?", from: FANCY PANTS}
    - {answer: INTENT POLE, clue: "Very focused Warsaw native?", from: TENT POLE}

- id: added-extra-baggage
  title: "Extra Baggage"
  difficulty: medium
  mechanism: added
  revealer: {answer: CARRY ON, clue: "Overhead bin item, or what {entries} do"}
  entries:
    - {answer: BARON EXAM, clue: "Test for aspiring nobles?", from: BAR EXAM}
    - {answer: DRAGON RACE, clue: "Contest with a lot of heats?", from: DRAG RACE}
    - {answer: WAGON THE DOG, clue: "Give Rover a ride in the Radio Flyer?", from: WAG THE DOG}
    - {answer: CANON OF WORMS, clue: "Great books for night crawlers?", from: CAN OF WORMS}
    - {answer: COUPON DETAT, clue: "Government discount in Paris?", from: COUP DETAT}
    - {answer: SURGEON PRICING, clue: "Operating costs?", from: SURGE PRICING}
    - {answer: CARTON WHEEL, clue: "Part of a cardboard car?", from: CARTWHEEL}
    - {answer: BATON MITZVAH, clue: "Drum majorette's coming of age?", from: BAT MITZVAH}

- id: added-paul-simons-request
  title: "Paul Simon's Request"
  difficulty: medium
  mechanism: added
  revealer: {answer: YOU CAN CALL ME AL, clue: "Paul Simon hit, and a hint to the name added to {entries}"}
  entries:
    - {answer: PETAL PEEVE, clue: "\"He loves me not\"?", from: PET PEEVE}
    - {answer: CANAL OPENER, clue: "Lock keeper?", from: CAN OPENER}
    - {answer: MEDAL SCHOOL, clue: "Olympic training center?", from: MED SCHOOL}
    - {answer: SANDAL CASTLE, clue: "Birkenstock headquarters?", from: SAND CASTLE}
    - {answer: SIGNAL LANGUAGE, clue: "Semaphore?", from: SIGN LANGUAGE}
    - {answer: METAL OPERA, clue: "\"Carmen\" as sung by Iron Maiden?", from: MET OPERA}
    - {answer: SPINAL DOCTOR, clue: "Chiropractor?", from: SPIN DOCTOR}

- id: added-first-st
  title: "First St."
  difficulty: medium
  mechanism: added
  entries:
    - {answer: STRANGE ROVER, clue: "Oddball dog?", from: RANGE ROVER}
    - {answer: STARCH ENEMY, clue: "Low-carb dieter?", from: ARCH ENEMY}
    - {answer: STAGE LIMIT, clue: "Footlights?", from: AGE LIMIT}
    - {answer: STRING BEARER, clue: "Kid with a kite?", from: RING BEARER}
    - {answer: STRAP MUSIC, clue: "Snapping of suspenders?", from: RAP MUSIC}
    - {answer: STAIR GUITAR, clue: "Instrument for playing step by step?", from: AIR GUITAR}
    - {answer: STOUT OF ORDER, clue: "Sign on a broken Guinness tap?", from: OUT OF ORDER}

- id: added-ch-ch-changes
  title: "Ch-Ch-Changes"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: CHAIR GUITAR, clue: "What a seated rocker plays?", from: AIR GUITAR}
    - {answer: CHART GALLERY, clue: "Museum of graphs?", from: ART GALLERY}
    - {answer: CHILL WILL, clue: "Laid-back last testament?", from: ILL WILL}
    - {answer: CHARM WRESTLING, clue: "Contest to be the most gracious?", from: ARM WRESTLING}
    - {answer: CHEAT AND RUN, clue: "Take a shortcut in a marathon?", from: EAT AND RUN}
    - {answer: CHANT FARM, clue: "Where monks raise their voices?", from: ANT FARM}
    - {answer: CHAMBER WAVES, clue: "Sounds from a string quartet?", from: AMBER WAVES}

- id: added-sh
  title: "Sh!"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: SHOUT OF ORDER, clue: "Judge's cry?", from: OUT OF ORDER}
    - {answer: SHRED CARPET, clue: "What a bored kitten may do?", from: RED CARPET}
    - {answer: SHRED ALERT, clue: "Warning that the auditors are coming?", from: RED ALERT}
    - {answer: ROLLER SHRINK, clue: "Therapist on skates?", from: ROLLER RINK}
    - {answer: FLUSH SHOT, clue: "Photo of five hearts?", from: FLU SHOT}
    - {answer: SHARK OF THE COVENANT, clue: "Great white that keeps its promises?", from: ARK OF THE COVENANT}
    - {answer: SHALE HOUSE, clue: "Home of layered rock?", from: ALE HOUSE}
    - {answer: SHAPE SUIT, clue: "Girdle?", from: APE SUIT}

- id: added-happy-end-ing
  title: "Happy End-ing"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: STOCKING MARKET, clue: "Where to buy mantel hangings?", from: STOCK MARKET}
    - {answer: BOXING LUNCH, clue: "Knuckle sandwich?", from: BOX LUNCH}
    - {answer: PARKING RANGER, clue: "Meter reader in a Smokey hat?", from: PARK RANGER}
    - {answer: SEASONING TICKET, clue: "Citation for too much salt?", from: SEASON TICKET}
    - {answer: TRAINING WRECK, clue: "Disastrous first day of boot camp?", from: TRAIN WRECK}
    - {answer: IRONING MAN, clue: "Superhero who fights wrinkles?", from: IRON MAN}
    - {answer: DRESSING CODE, clue: "Secret recipe for vinaigrette?", from: DRESS CODE}

- id: added-add-a-french-le
  title: "The French Addition"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: PICKLE POCKET, clue: "Where to keep a gherkin for later?", from: PICK POCKET}
    - {answer: STABLE IN THE DARK, clue: "Barn during a blackout?", from: STAB IN THE DARK}
    - {answer: CHUCKLE ROAST, clue: "Mildly funny tribute dinner?", from: CHUCK ROAST}
    - {answer: BEETLE SALAD, clue: "Entomologist's lunch?", from: BEET SALAD}
    - {answer: SPARKLE PLUG, clue: "Ad for glitter?", from: SPARK PLUG}
    - {answer: TRICKLE OR TREAT, clue: "Choice on a drizzly Halloween?", from: TRICK OR TREAT}
    - {answer: COUPLE DETAT, clue: "President and first lady, in Paris?", from: COUP DETAT}

- id: added-e-t-drops-in
  title: "E.T. Drops In"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: BALLET BEARING, clue: "Dancer's posture?", from: BALL BEARING}
    - {answer: WALLET STREET, clue: "Pickpocket's favorite address?", from: WALL STREET}
    - {answer: PLANET AHEAD, clue: "Starship lookout's cry?", from: PLAN AHEAD}
    - {answer: ROCKET AND ROLL, clue: "Astronaut's ride and snack?", from: ROCK AND ROLL}
    - {answer: MARKET TWAIN, clue: "Promote \"Tom Sawyer\"?", from: MARK TWAIN}
    - {answer: SOCKET PUPPET, clue: "Electrician's toy?", from: SOCK PUPPET}
    - {answer: CORNET BREAD, clue: "Brass player's earnings?", from: CORN BREAD}

- id: added-i-see-ic
  title: "Oh, I See"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: TOPIC SECRET, clue: "Note on a blank agenda?", from: TOP SECRET}
    - {answer: CLASSIC CLOWN, clue: "Bozo?", from: CLASS CLOWN}
    - {answer: CUBIC SCOUT, clue: "Square kid in a den?", from: CUB SCOUT}
    - {answer: LOGIC CABIN, clue: "Mr. Spock's woodland retreat?", from: LOG CABIN}
    - {answer: RUSTIC BELT, clue: "Length of rope holding up overalls?", from: RUST BELT}
    - {answer: TONIC OF BRICKS, clue: "Very heavy mixer?", from: TON OF BRICKS}
    - {answer: PANIC HANDLE, clue: "Passenger's grab bar?", from: PANHANDLE}
    - {answer: ANTIC FARM, clue: "Where pranks are raised?", from: ANT FARM}

- id: added-older-and-wiser
  title: "Older and Wiser"
  difficulty: medium
  mechanism: added
  revealer: {answer: COMING OF AGE, clue: "Reaching adulthood, and a hint to what's arrived in {entries}"}
  entries:
    - {answer: MESSAGE HALL, clue: "Room full of answering machines?", from: MESS HALL}
    - {answer: BANDAGE LEADER, clue: "Head mummy?", from: BAND LEADER}
    - {answer: MASSAGE TRANSIT, clue: "Bus with vibrating seats?", from: MASS TRANSIT}
    - {answer: POSTAGE OFFICE, clue: "Where stamps go to work?", from: POST OFFICE}
    - {answer: PACKAGE RAT, clue: "Rodent in the mailroom?", from: PACK RAT}
    - {answer: FORAGE SALE, clue: "Where squirrels find bargains?", from: FOR SALE}
    - {answer: SHORTAGE STORY, clue: "News item on empty shelves?", from: SHORT STORY}

- id: added-a-list
  title: "A-List"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: AMEN AT WORK, clue: "Office prayer's ending?", from: MEN AT WORK}
    - {answer: ACORN ON THE COB, clue: "Squirrel's picnic fare?", from: CORN ON THE COB}
    - {answer: ABRIDGE CLUB, clue: "Reader's Digest editors?", from: BRIDGE CLUB}
    - {answer: ATOLL BOOTH, clue: "Kiosk on a coral island?", from: TOLL BOOTH}
    - {answer: ALONE RANGER, clue: "Masked man on Tonto's day off?", from: LONE RANGER}
    - {answer: AHEAD OF LETTUCE, clue: "Outselling romaine?", from: HEAD OF LETTUCE}

- id: added-extra-credit-add-an-a
  title: "Getting an A"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: PITA STOP, clue: "Gyro stand along the highway?", from: PIT STOP}
    - {answer: PUPA TENT, clue: "Cocoon?", from: PUP TENT}
    - {answer: BETA THE FARM, clue: "Test an early version of the ranch?", from: BET THE FARM}
    - {answer: CHINA STRAPS, clue: "Tie-downs for the good dishes?", from: CHIN STRAPS}
    - {answer: CUBA SCOUT, clue: "Talent spotter in Havana?", from: CUB SCOUT}
    - {answer: PASTA MASTER, clue: "Top chef at a trattoria?", from: PAST MASTER}
    - {answer: SODA HOUSE, clue: "Pop shop?", from: SOD HOUSE}
    - {answer: PASTA TENSE, clue: "Verb form for \"I will have had the linguine\"?", from: PAST TENSE}

- id: added-marks-the-spot
  title: "Marks the Spot"
  difficulty: medium
  mechanism: added
  revealer: {answer: X FACTOR, clue: "Special something, and what's been added to {entries}"}
  entries:
    - {answer: LATEX BLOOMER, clue: "Rubber flower?", from: LATE BLOOMER}
    - {answer: FLUX SHOT, clue: "Photo of a river in motion?", from: FLU SHOT}
    - {answer: CODEX RED, clue: "Ink shade in an old manuscript?", from: CODE RED}
    - {answer: LATEX NIGHT, clue: "Balloon artists' evening out?", from: LATE NIGHT}
    - {answer: ANNEX HATHAWAY, clue: "Add an actress to one's territory?", from: ANNE HATHAWAY}
    - {answer: GREAT APEX, clue: "Everest's summit?", from: GREAT APE}
    - {answer: LATEX SHOW, clue: "Balloon animal act?", from: LATE SHOW}

- id: added-catching-a-z
  title: "Catching a Z"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: ZONE HIT WONDER, clue: "Band that's famous in just one area?", from: ONE HIT WONDER}
    - {answer: WALTZ DISNEY, clue: "Animator in three-quarter time?", from: WALT DISNEY}
    - {answer: ZANY OLD TIME, clue: "What was had at the clowns' reunion?", from: ANY OLD TIME}
    - {answer: LAZY OF THE LAND, clue: "Nation's couch potatoes?", from: LAY OF THE LAND}
    - {answer: MAZE WEST, clue: "Star who said \"Come up and find me sometime\"?", from: MAE WEST}
    - {answer: QUARTZ OF MILK, clue: "Creamy white crystal?", from: QUART OF MILK}

- id: added-v-for-victory
  title: "V for Victory"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: LIVE DETECTOR, clue: "Device that exposes lip-synching?", from: LIE DETECTOR}
    - {answer: VICE CREAM, clue: "Guilty pleasure in a cone?", from: ICE CREAM}
    - {answer: GARAGE SALVE, clue: "Balm for a mechanic's knuckles?", from: GARAGE SALE}
    - {answer: CARVE BEAR, clue: "Whittle a grizzly?", from: CARE BEAR}
    - {answer: SOLVE SURVIVOR, clue: "Figure out who'll win a reality show?", from: SOLE SURVIVOR}
    - {answer: DIVE HARD FAN, clue: "Devotee of belly flops?", from: DIE HARD FAN}

- id: added-co-stars
  title: "And Company"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: COPILOT LIGHT, clue: "Reading lamp on the cockpit's right side?", from: PILOT LIGHT}
    - {answer: COSIGN LANGUAGE, clue: "Fine print for a loan's guarantor?", from: SIGN LANGUAGE}
    - {answer: COMEDIAN STRIP, clue: "Row of stand-up clubs?", from: MEDIAN STRIP}
    - {answer: COSTAR WARS, clue: "Fights over top billing?", from: STAR WARS}
    - {answer: COWARD CLEAVER, clue: "Beaver's timid dad?", from: WARD CLEAVER}
    - {answer: COBRA STRAP, clue: "Snake charmer's leash?", from: BRA STRAP}
    - {answer: COPAY PHONE, clue: "Hotline for insurance bills?", from: PAY PHONE}

- id: added-re-re-re
  title: "Re: Re: Re:"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: RESIGN LANGUAGE, clue: "\"I quit!\" and such?", from: SIGN LANGUAGE}
    - {answer: RETIRE SWING, clue: "Shelve the big band records?", from: TIRE SWING}
    - {answer: REPEAT MOSS, clue: "Ground cover that keeps coming back?", from: PEAT MOSS}
    - {answer: REPORT WINE, clue: "Tell on a merlot?", from: PORT WINE}
    - {answer: RELAY OF THE LAND, clue: "Coast-to-coast baton race?", from: LAY OF THE LAND}
    - {answer: REPAIR OF JACKS, clue: "Job for a playing card mender?", from: PAIR OF JACKS}
    - {answer: REFUSE BOX, clue: "Trash can?", from: FUSE BOX}
    - {answer: REBEL AIR, clue: "James Dean's attitude?", from: BEL AIR}
    - {answer: REPRESS PASS, clue: "Decide not to flirt after all?", from: PRESS PASS}

- id: added-a-little-extra-de
  title: "A Little Extra \"De\""
  difficulty: medium
  mechanism: added
  entries:
    - {answer: DELIGHT BULB, clue: "Make a tulip happy?", from: LIGHT BULB}
    - {answer: DEBUG SPRAY, clue: "Programmer's dream in a can?", from: BUG SPRAY}
    - {answer: DETAIL WIND, clue: "Describe a breeze at length?", from: TAIL WIND}
    - {answer: DEFINE PRINT, clue: "Dictionary type?", from: FINE PRINT}
    - {answer: DEVICE SQUAD, clue: "Tech support team?", from: VICE SQUAD}
    - {answer: DEMOTION PICTURE, clue: "Photo of a boss moving to a cubicle?", from: MOTION PICTURE}
    - {answer: DEFENDER BENDER, clue: "Goalie's wild night out?", from: FENDER BENDER}

- id: added-going-for-the-paycheck
  title: "Amateurs No More"
  difficulty: medium
  mechanism: added
  revealer: {answer: TURN PRO, clue: "Give up amateur status, and a hint to how {entries} were formed"}
  entries:
    - {answer: PROFILE CABINET, clue: "Write up the president's advisers?", from: FILE CABINET}
    - {answer: PROTEST TUBE, clue: "All-demonstration TV channel?", from: TEST TUBE}
    - {answer: PROLONG ISLAND, clue: "Extend a tropical vacation?", from: LONG ISLAND}
    - {answer: PROFIT AS A FIDDLE, clue: "Make money, Stradivarius-style?", from: FIT AS A FIDDLE}
    - {answer: PROTRACTOR PULL, clue: "Tug-of-war in geometry class?", from: TRACTOR PULL}
    - {answer: PRODUCT TAPE, clue: "Infomercial recording?", from: DUCT TAPE}
    - {answer: PROFOUND MONEY, clue: "Deep pockets?", from: FOUND MONEY}

- id: added-the-long-game
  title: "The Long Game"
  difficulty: medium
  mechanism: added
  revealer: {answer: CON ARTIST, clue: "Swindler, or whoever added three letters to {entries}"}
  entries:
    - {answer: CONSOLE SURVIVOR, clue: "Last Atari still working?", from: SOLE SURVIVOR}
    - {answer: CONTOUR GUIDE, clue: "Makeup tutorial?", from: TOUR GUIDE}
    - {answer: CONTEXT MESSAGE, clue: "Note that explains the previous note?", from: TEXT MESSAGE}
    - {answer: CONFUSE BOX, clue: "Baffling cable device?", from: FUSE BOX}
    - {answer: CONCAVE MAN, clue: "Fellow sucking in his stomach?", from: CAVE MAN}
    - {answer: CONFRONT DOOR, clue: "Knock angrily?", from: FRONT DOOR}
    - {answer: CONTRACTOR PULL, clue: "Builder's clout?", from: TRACTOR PULL}

- id: added-bring-your-ma
  title: "Bring Your Ma"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: DOGMA PADDLE, clue: "Swim strictly by the book?", from: DOG PADDLE}
    - {answer: MALADY LUCK, clue: "Getting the sniffles on exam day?", from: LADY LUCK}
    - {answer: MASCOT FREE, clue: "Like a team with no one in a fur suit?", from: SCOT FREE}
    - {answer: MASON IN LAW, clue: "Bricklayer who married into the family?", from: SON IN LAW}
    - {answer: HOOVER MADAM, clue: "Lady who sells vacuums?", from: HOOVER DAM}

- id: added-or-else
  title: "Or Else"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: MAYOR FLOWERS, clue: "Bouquet for city hall?", from: MAY FLOWERS}
    - {answer: TAILOR WIND, clue: "Breeze through a fitting room?", from: TAIL WIND}
    - {answer: MANOR OF STEEL, clue: "Andrew Carnegie's mansion?", from: MAN OF STEEL}
    - {answer: RUMOR PUNCH, clue: "Drink passed around by gossips?", from: RUM PUNCH}
    - {answer: ARMOR WRESTLING, clue: "Knights' clanky sport?", from: ARM WRESTLING}
    - {answer: TENOR GALLON HAT, clue: "Pavarotti's Stetson?", from: TEN GALLON HAT}
    - {answer: RAPTOR ATTENTION, clue: "What a field mouse hopes to avoid?", from: RAPT ATTENTION}

- id: added-ar-matey
  title: "Ar, Matey!"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: CELLAR PHONE, clue: "Line to the sommelier?", from: CELL PHONE}
    - {answer: DOLLAR HOUSE, clue: "Ultimate fixer-upper?", from: DOLL HOUSE}
    - {answer: HANGAR TEN, clue: "Where to park the plane after nine are full?", from: HANG TEN}
    - {answer: ALTAR ROCK, clue: "Wedding diamond?", from: ALT ROCK}
    - {answer: SONAR IN LAW, clue: "Submariner's relative who hears everything?", from: SON IN LAW}

- id: added-catching-the-el
  title: "Catching the El"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: BAGEL OF TRICKS, clue: "Magician's breakfast?", from: BAG OF TRICKS}
    - {answer: PANEL FRIED, clue: "Like judges after a long day of auditions?", from: PAN FRIED}
    - {answer: MODEL SQUAD, clue: "Runway team?", from: MOD SQUAD}
    - {answer: LABEL COAT, clue: "Get a kid's parka ready for camp?", from: LAB COAT}
    - {answer: HOTEL POTATO, clue: "Guest who never leaves the room?", from: HOT POTATO}
    - {answer: LAPEL OF LUXURY, clue: "Mink collar?", from: LAP OF LUXURY}
    - {answer: CHAPEL STICK, clue: "Choirmaster's baton?", from: CHAP STICK}

- id: added-sort-of-ish
  title: "Ish"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: MOVING VANISH, clue: "Magic trick that brings a tear?", from: MOVING VAN}
    - {answer: TOTALLY RADISH, clue: "Like a one-ingredient salad?", from: TOTALLY RAD}
    - {answer: WHEAT FLOURISH, clue: "Baker's showy gesture?", from: WHEAT FLOUR}
    - {answer: STEELY DANISH, clue: "Very stale pastry?", from: STEELY DAN}
    - {answer: UP TO PARISH, clue: "For the congregation to decide?", from: UP TO PAR}
    - {answer: TAIL FINISH, clue: "Last touch on a show poodle?", from: TAIL FIN}

- id: added-ant-invasion
  title: "Ant Invasion"
  difficulty: medium
  mechanism: added
  entries:
    - {answer: PAGEANT TURNER, clue: "Beauty queen doing a twirl?", from: PAGE TURNER}
    - {answer: FONDANT MEMORIES, clue: "What a retired cake decorator has?", from: FOND MEMORIES}
    - {answer: TENANT GALLON HAT, clue: "Renter's Stetson?", from: TEN GALLON HAT}
    - {answer: DORMANT ROOM, clue: "Guest quarters between guests?", from: DORM ROOM}
    - {answer: PENNANT STATION, clue: "Where to buy team flags?", from: PENN STATION}

- id: dropped-b-gone
  title: "B Gone"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: RAIN SURGEON, clue: "Specialist who operates on clouds?", from: BRAIN SURGEON}
    - {answer: LACK SHEEP, clue: "Have Bo Peep's problem?", from: BLACK SHEEP}
    - {answer: RANCH OFFICE, clue: "Where cowhands do paperwork?", from: BRANCH OFFICE}
    - {answer: LAST FROM THE PAST, clue: "Old cobbler's form?", from: BLAST FROM THE PAST}
    - {answer: RUSH YOUR TEETH, clue: "Hurry through flossing?", from: BRUSH YOUR TEETH}
    - {answer: OWL OF CHERRIES, clue: "Hooter made of fruit?", from: BOWL OF CHERRIES}
    - {answer: LOCK PARTY, clue: "Hairdressers' bash?", from: BLOCK PARTY}

- id: dropped-man-overboard
  title: "Sunk Without a Trace"
  difficulty: medium
  mechanism: dropped
  revealer: {answer: LOST AT SEA, clue: "Adrift, and a sound-alike hint to what's missing from {entries}"}
  entries:
    - {answer: RASH COURSE, clue: "Dermatology class?", from: CRASH COURSE}
    - {answer: LOVE OF GARLIC, clue: "Rare trait in a vampire?", from: CLOVE OF GARLIC}
    - {answer: HARM SCHOOL, clue: "Where villains study?", from: CHARM SCHOOL}
    - {answer: OLD SHOULDER, clue: "Veteran pitcher's complaint?", from: COLD SHOULDER}
    - {answer: HOPPING BLOCK, clue: "Street full of nightclubs?", from: CHOPPING BLOCK}
    - {answer: OAT OF ARMS, clue: "Quaker family crest?", from: COAT OF ARMS}
    - {answer: HAIR LIFT, clue: "Pompadour?", from: CHAIR LIFT}

- id: dropped-d-minus
  title: "D-Minus"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: RIVERS LICENSE, clue: "Permit for the Mississippi and Missouri?", from: DRIVERS LICENSE}
    - {answer: EAR JOHN LETTER, clue: "Breakup note left as a voice mail?", from: DEAR JOHN LETTER}
    - {answer: ANGER ZONE, clue: "Complaint department?", from: DANGER ZONE}
    - {answer: RAFT PICK, clue: "Huck Finn's choice of vessel?", from: DRAFT PICK}
    - {answer: RUG STORE, clue: "Toupee shop?", from: DRUG STORE}
    - {answer: RIP COFFEE, clue: "Give a latte one star?", from: DRIP COFFEE}

- id: dropped-e-free
  title: "E-Free"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: HUG MISTAKE, clue: "Embracing the wrong person at the airport?", from: HUGE MISTAKE}
    - {answer: WIN CELLAR, clue: "Where old trophies are stored?", from: WINE CELLAR}
    - {answer: TAP MEASURE, clue: "Bar of music for Fred Astaire?", from: TAPE MEASURE}
    - {answer: STAG FRIGHT, clue: "Deer-in-the-headlights feeling?", from: STAGE FRIGHT}
    - {answer: RAT OF RETURN, clue: "Rodent that keeps coming back?", from: RATE OF RETURN}
    - {answer: CAP CANAVERAL, clue: "Put a hat on a launch site?", from: CAPE CANAVERAL}
    - {answer: SPIN TINGLING, clue: "Feeling after a Tilt-A-Whirl ride?", from: SPINE TINGLING}
    - {answer: DUD RANCH, clue: "Disappointing salad dressing?", from: DUDE RANCH}

- id: dropped-no-more-fs
  title: "No More F's"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: LYING SAUCER, clue: "Dish that can't be trusted?", from: FLYING SAUCER}
    - {answer: LIGHT ATTENDANT, clue: "Keeper of a beacon?", from: FLIGHT ATTENDANT}
    - {answer: EAR FACTOR, clue: "Dumbo's advantage?", from: FEAR FACTOR}
    - {answer: LASH DRIVE, clue: "Mascara collection for charity?", from: FLASH DRIVE}
    - {answer: ARM TO TABLE, clue: "Start of an etiquette violation?", from: FARM TO TABLE}
    - {answer: LOCK OF SHEEP, clue: "Tuft of wool?", from: FLOCK OF SHEEP}
    - {answer: RIGHT NIGHT, clue: "Perfect evening for it?", from: FRIGHT NIGHT}

- id: dropped-weightless
  title: "Weightless"
  difficulty: medium
  mechanism: dropped
  revealer: {answer: ZERO GRAVITY, clue: "Astronaut's condition, and a hint to the letter missing from {entries}"}
  entries:
    - {answer: RAIN ELEVATOR, clue: "Evaporation?", from: GRAIN ELEVATOR}
    - {answer: LOVE COMPARTMENT, clue: "Heart?", from: GLOVE COMPARTMENT}
    - {answer: HOST WRITER, clue: "Monologue supplier for late-night TV?", from: GHOST WRITER}
    - {answer: LASS CEILING, clue: "Limit for a Scottish girl's career?", from: GLASS CEILING}
    - {answer: ROUND BEEF, clue: "Meatball?", from: GROUND BEEF}
    - {answer: ROWING PAINS, clue: "Crew team's blisters?", from: GROWING PAINS}
    - {answer: RAY MATTER, clue: "Sunbeam stuff?", from: GRAY MATTER}

- id: dropped-dropping-your-aitches
  title: "Dropping Your Aitches"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: AIR STYLIST, clue: "Skywriter?", from: HAIR STYLIST}
    - {answer: OWL AT THE MOON, clue: "Silhouette on a Halloween card?", from: HOWL AT THE MOON}
    - {answer: ITCH HIKER, clue: "One who strayed into poison ivy?", from: HITCH HIKER}
    - {answer: ALL OF FAME, clue: "What a glory hog wants?", from: HALL OF FAME}
    - {answer: ARBOR MASTER, clue: "Expert on trellises?", from: HARBOR MASTER}
    - {answer: EDGE CLIPPERS, clue: "Barely beat an L.A. team?", from: HEDGE CLIPPERS}

- id: dropped-count-me-out
  title: "Count Me Out"
  difficulty: medium
  mechanism: dropped
  revealer: {answer: IM OUTTA HERE, clue: "\"Bye!\", or what the missing letter said to {entries}"}
  entries:
    - {answer: MAN COURSE, clue: "Class on grilling and grunting?", from: MAIN COURSE}
    - {answer: BRAN SURGEON, clue: "One who operates on muffins?", from: BRAIN SURGEON}
    - {answer: NOSE POLLUTION, clue: "Too much cologne?", from: NOISE POLLUTION}
    - {answer: BAT AND SWITCH, clue: "Hit righty, then lefty?", from: BAIT AND SWITCH}
    - {answer: CLAM TO FAME, clue: "Shell in Botticelli's \"Venus\"?", from: CLAIM TO FAME}
    - {answer: FAR AND SQUARE, clue: "Like Wyoming, to a Mainer?", from: FAIR AND SQUARE}
    - {answer: MAD SERVICE, clue: "Tennis by John McEnroe?", from: MAID SERVICE}

- id: dropped-k-rations-cut
  title: "Cutting Back on K"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: THIN TANK, clue: "Aquarium for a flounder?", from: THINK TANK}
    - {answer: SIN OR SWIM, clue: "Choice at a Las Vegas resort?", from: SINK OR SWIM}
    - {answer: PAR RANGER, clue: "Golf course marshal?", from: PARK RANGER}
    - {answer: SPAR PLUG, clue: "Ad for a boxing gym?", from: SPARK PLUG}
    - {answer: PIN FLAMINGO, clue: "Win a wrestling match with a wading bird?", from: PINK FLAMINGO}
    - {answer: WALK THE PLAN, clue: "Pace off a blueprint?", from: WALK THE PLANK}
    - {answer: MONEY BUSINESS, clue: "Banking?", from: MONKEY BUSINESS}

- id: dropped-r-you-missing
  title: "R You Missing?"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: FIEND REQUEST, clue: "Facebook message from the devil?", from: FRIEND REQUEST}
    - {answer: TICK OR TREAT, clue: "What a dog may get after a walk in the woods?", from: TRICK OR TREAT}
    - {answer: CASH COURSE, clue: "Economics 101?", from: CRASH COURSE}
    - {answer: BAKE PEDAL, clue: "Control on a foot-powered oven?", from: BRAKE PEDAL}
    - {answer: PAYING MANTIS, clue: "Insect that picks up the check?", from: PRAYING MANTIS}
    - {answer: DILL SERGEANT, clue: "Officer in charge of pickles?", from: DRILL SERGEANT}
    - {answer: FOG PRINCE, clue: "Royal of misty London?", from: FROG PRINCE}
    - {answer: BOOM CLOSET, clue: "Where the fireworks are kept?", from: BROOM CLOSET}

- id: dropped-losing-the-lead-s
  title: "Losing the Lead S"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: PEAK OF THE DEVIL, clue: "Satan's best years?", from: SPEAK OF THE DEVIL}
    - {answer: WORD FIGHT, clue: "Scrabble dispute?", from: SWORD FIGHT}
    - {answer: TICKER SHOCK, clue: "Reaction to a market plunge?", from: STICKER SHOCK}
    - {answer: NAIL MAIL, clue: "Package from the hardware store?", from: SNAIL MAIL}
    - {answer: MALL TALK, clue: "Food court chatter?", from: SMALL TALK}
    - {answer: LUMBER PARTY, clue: "Loggers' bash?", from: SLUMBER PARTY}
    - {answer: WITCH HITTER, clue: "Dorothy's house?", from: SWITCH HITTER}
    - {answer: PIN DOCTOR, clue: "Acupuncturist?", from: SPIN DOCTOR}

- id: dropped-first-hole
  title: "First Hole"
  difficulty: medium
  mechanism: dropped
  revealer: {answer: TEEING OFF, clue: "Starting a round of golf, and a hint to the letter missing from {entries}"}
  entries:
    - {answer: RAIN STATION, clue: "Weather channel in Seattle?", from: TRAIN STATION}
    - {answer: RUST FUND, clue: "Savings for an old car's bodywork?", from: TRUST FUND}
    - {answer: HANK YOU NOTE, clue: "Thoughtful message to Mr. Aaron?", from: THANK YOU NOTE}
    - {answer: RASH TALK, clue: "Dermatologists' lecture?", from: TRASH TALK}
    - {answer: AX RETURN, clue: "Lumberjack's errand after a bad purchase?", from: TAX RETURN}
    - {answer: WEED JACKET, clue: "Gardener's blazer?", from: TWEED JACKET}
    - {answer: RAVEL AGENT, clue: "Booker for the \"Bolero\" composer?", from: TRAVEL AGENT}
    - {answer: RACK AND FIELD, clue: "Where to find a deer's antlers, and the deer?", from: TRACK AND FIELD}

- id: dropped-hold-the-ps
  title: "Hold the P's"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: ARK RANGER, clue: "Noah, as a game warden?", from: PARK RANGER}
    - {answer: LEDGE DRIVE, clue: "Scary mountain road?", from: PLEDGE DRIVE}
    - {answer: IRATE SHIP, clue: "The Bounty, just before the mutiny?", from: PIRATE SHIP}
    - {answer: RIDE AND JOY, clue: "Beloved convertible?", from: PRIDE AND JOY}
    - {answer: RESIDENT ELECT, clue: "One who's just signed a lease?", from: PRESIDENT ELECT}
    - {answer: ITCH PERFECT, clue: "Like a well-aimed back scratcher?", from: PITCH PERFECT}
    - {answer: AGE TURNER, clue: "Birthday?", from: PAGE TURNER}

- id: dropped-without-a-w
  title: "Without a W"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: ITCH DOCTOR, clue: "Dermatologist?", from: WITCH DOCTOR}
    - {answer: EIGHT LIFTER, clue: "Crane for a rowing crew?", from: WEIGHT LIFTER}
    - {answer: RAPPING PAPER, clue: "Sheet of hip-hop lyrics?", from: WRAPPING PAPER}
    - {answer: HEEL OF FORTUNE, clue: "Rich cad?", from: WHEEL OF FORTUNE}
    - {answer: HOLE WHEAT, clue: "Flour for the middle of a bagel?", from: WHOLE WHEAT}
    - {answer: HEAT THINS, clue: "What summer does to a crowd?", from: WHEAT THINS}
    - {answer: OMENS RIGHTS, clue: "Cause for a soothsayers' union?", from: WOMENS RIGHTS}

- id: dropped-y-bother
  title: "Y Bother?"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: FAIR GODMOTHER, clue: "Baptism sponsor with no favorites?", from: FAIRY GODMOTHER}
    - {answer: PART ANIMAL, clue: "Like a centaur?", from: PARTY ANIMAL}
    - {answer: BELL DANCER, clue: "Quasimodo, in a ballet?", from: BELLY DANCER}
    - {answer: ARM SURPLUS, clue: "Octopus's problem when buying shirts?", from: ARMY SURPLUS}
    - {answer: RUB SLIPPERS, clue: "Polish one's bedroom footwear?", from: RUBY SLIPPERS}
    - {answer: STUD HALL, clue: "Room full of hunks?", from: STUDY HALL}
    - {answer: COUNT FAIR, clue: "Festival for Dracula and his peers?", from: COUNTY FAIR}
    - {answer: PIT PARTY, clue: "Celebration for a racing crew?", from: PITY PARTY}
    - {answer: FORT WINKS, clue: "Sentry's nap?", from: FORTY WINKS}

- id: dropped-n-less
  title: "N-less"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: CROW JEWELS, clue: "Shiny things in a black bird's nest?", from: CROWN JEWELS}
    - {answer: LAW MOWER, clue: "Legislator bent on cutting rules?", from: LAWN MOWER}
    - {answer: BROW SUGAR, clue: "Sweet sweat?", from: BROWN SUGAR}
    - {answer: TOW CRIER, clue: "One weeping at the impound lot?", from: TOWN CRIER}
    - {answer: LINE CLOSET, clue: "Where an actor stores old dialogue?", from: LINEN CLOSET}
    - {answer: TEE SPIRIT, clue: "Golfer's enthusiasm?", from: TEEN SPIRIT}
    - {answer: PAW SHOP, clue: "Pet manicure salon?", from: PAWN SHOP}

- id: dropped-missing-m
  title: "Missing M"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: OTHER NATURE, clue: "Mr. Hyde, to Dr. Jekyll?", from: MOTHER NATURE}
    - {answer: ASKING TAPE, clue: "Recording of a marriage proposal?", from: MASKING TAPE}
    - {answer: ARCH MADNESS, clue: "Craze in St. Louis?", from: MARCH MADNESS}
    - {answer: ORAL SUPPORT, clue: "Braces?", from: MORAL SUPPORT}
    - {answer: EMBERS ONLY, clue: "Sign at a dying campfire?", from: MEMBERS ONLY}
    - {answer: ALE MODEL, clue: "Poser in a beer ad?", from: MALE MODEL}
    - {answer: ARK TWAIN, clue: "Any pair aboard with Noah?", from: MARK TWAIN}

- id: dropped-discharged-from-the-er
  title: "Discharged From the ER"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: CORN OFFICE, clue: "Where an Iowa farmer does the books?", from: CORNER OFFICE}
    - {answer: MOTH NATURE, clue: "Attraction to porch lights?", from: MOTHER NATURE}
    - {answer: SHOW CURTAIN, clue: "It rises on Broadway?", from: SHOWER CURTAIN}
    - {answer: TOW OF LONDON, clue: "Job for a British wrecker?", from: TOWER OF LONDON}
    - {answer: CENT OF GRAVITY, clue: "Very serious penny?", from: CENTER OF GRAVITY}
    - {answer: NUMB CRUNCHER, clue: "Chip eater just back from the dentist?", from: NUMBER CRUNCHER}
    - {answer: BROTH IN LAW, clue: "Distant relative of soup?", from: BROTHER IN LAW}
    - {answer: BUMP STICKER, clue: "Band-Aid?", from: BUMPER STICKER}

- id: dropped-lose-it
  title: "Lose It"
  difficulty: medium
  mechanism: dropped
  revealer: {answer: LEAVE IT OUT, clue: "\"Skip that part,\" or the instruction that produced {entries}"}
  entries:
    - {answer: ZERO GRAVY, clue: "Thanksgiving disaster?", from: ZERO GRAVITY}
    - {answer: CENTER OF GRAVY, clue: "Crater in the mashed potatoes?", from: CENTER OF GRAVITY}
    - {answer: BULLY PULP, clue: "Pick on the orange juice?", from: BULLY PULPIT}
    - {answer: LEARNERS PERM, clue: "Beauty school hairdo?", from: LEARNERS PERMIT}
    - {answer: EMERGENCY EX, clue: "Old flame to call in a pinch?", from: EMERGENCY EXIT}
    - {answer: GREAT BRAIN, clue: "Einstein's asset?", from: GREAT BRITAIN}
    - {answer: POLE SOCIETY, clue: "Club for Santa's elves?", from: POLITE SOCIETY}

- id: dropped-furloughed
  title: "Furloughed"
  difficulty: medium
  mechanism: dropped
  revealer: {answer: ON LEAVE, clue: "Away from the base, or a two-word order that shaped {entries}"}
  entries:
    - {answer: DRAG SLAYER, clue: "One who livens up a dull party?", from: DRAGON SLAYER}
    - {answer: WAG TRAIN, clue: "Line of happy dogs?", from: WAGON TRAIN}
    - {answer: CARB COPY, clue: "Second helping of pasta?", from: CARBON COPY}
    - {answer: LESS PLAN, clue: "Minimalist's strategy?", from: LESSON PLAN}
    - {answer: SURGE GENERAL, clue: "Officer in charge of power spikes?", from: SURGEON GENERAL}
    - {answer: BAT TWIRLER, clue: "Showboating slugger?", from: BATON TWIRLER}

- id: dropped-al-has-left
  title: "Al's Day Off"
  difficulty: medium
  mechanism: dropped
  entries:
    - {answer: DENT FLOSS, clue: "Body shop string?", from: DENTAL FLOSS}
    - {answer: FAT ATTRACTION, clue: "Bacon's appeal?", from: FATAL ATTRACTION}
    - {answer: TOT RECALL, clue: "Memory of preschool?", from: TOTAL RECALL}
    - {answer: MINER WATER, clue: "Drink in a prospector's canteen?", from: MINERAL WATER}
    - {answer: PERSON TRAINER, clue: "Cat, in its own opinion?", from: PERSONAL TRAINER}
    - {answer: FIN ANSWER, clue: "Shark's reply?", from: FINAL ANSWER}

- id: dropped-commercial-free
  title: "Commercial-Free"
  difficulty: medium
  mechanism: dropped
  revealer: {answer: AD BLOCKER, clue: "Browser add-on that's been applied to {entries}"}
  entries:
    - {answer: VICE COLUMN, clue: "Newspaper feature on bad habits?", from: ADVICE COLUMN}
    - {answer: MISSION FEE, clue: "Spy's charge?", from: ADMISSION FEE}
    - {answer: DRESS BOOK, clue: "Bridal catalog?", from: ADDRESS BOOK}
    - {answer: RIO STATION, clue: "Brazilian train stop?", from: RADIO STATION}
    - {answer: VERSE REACTION, clue: "Applause at a poetry slam?", from: ADVERSE REACTION}
    - {answer: VENT CALENDAR, clue: "Schedule for airing complaints?", from: ADVENT CALENDAR}
    - {answer: OPTION AGENCY, clue: "Firm for the indecisive?", from: ADOPTION AGENCY}

- id: changed-from-b-to-p
  title: "From B to P"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: PEACH BALL, clue: "Georgia gala?", from: BEACH BALL}
    - {answer: PULL MARKET, clue: "Where to buy influence?", from: BULL MARKET}
    - {answer: PIG BANG THEORY, clue: "Idea that it all began with an oink?", from: BIG BANG THEORY}
    - {answer: PARKING DOG, clue: "Valet's best friend?", from: BARKING DOG}
    - {answer: PRIDE AND GROOM, clue: "Lion king's wedding party?", from: BRIDE AND GROOM}
    - {answer: PLANK CHECK, clue: "Pirate ship safety inspection?", from: BLANK CHECK}
    - {answer: PILL OF RIGHTS, clue: "Tiresome civil libertarian?", from: BILL OF RIGHTS}

- id: changed-from-p-to-b
  title: "From P to B"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: BARKING LOT, clue: "Dog park?", from: PARKING LOT}
    - {answer: BIG LATIN, clue: "Caesar's words, in a huge font?", from: PIG LATIN}
    - {answer: BEACH COBBLER, clue: "Mender of flip-flops?", from: PEACH COBBLER}
    - {answer: BUMPKIN PIE, clue: "Yokel's dessert?", from: PUMPKIN PIE}
    - {answer: BEER PRESSURE, clue: "What keeps a keg flowing?", from: PEER PRESSURE}
    - {answer: BALM READER, clue: "One studying a ChapStick label?", from: PALM READER}
    - {answer: BUNCH LINE, clue: "Queue for bananas?", from: PUNCH LINE}
    - {answer: BET PEEVE, clue: "Gambler's gripe?", from: PET PEEVE}

- id: changed-t-turns-to-d
  title: "T Turns to D"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: DIME MACHINE, clue: "Very old gumball dispenser?", from: TIME MACHINE}
    - {answer: DRAIN STATION, clue: "Plumber's post?", from: TRAIN STATION}
    - {answer: DOWN CRIER, clue: "One who weeps into a feather pillow?", from: TOWN CRIER}
    - {answer: DRIED AND TRUE, clue: "Like a faithful raisin?", from: TRIED AND TRUE}
    - {answer: DUCK EVERLASTING, clue: "Immortal mallard?", from: TUCK EVERLASTING}
    - {answer: DOLL BOOTH, clue: "Where Barbie pays to cross the bridge?", from: TOLL BOOTH}

- id: changed-a-becomes-o
  title: "A Becomes O"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: COT BURGLAR, clue: "Thief at summer camp?", from: CAT BURGLAR}
    - {answer: SOCK LUNCH, clue: "Puppy's midday meal?", from: SACK LUNCH}
    - {answer: STOMP COLLECTOR, clue: "Dance floor, at a hoedown?", from: STAMP COLLECTOR}
    - {answer: MOTH TEACHER, clue: "Instructor in Flame Avoidance 101?", from: MATH TEACHER}
    - {answer: FOX MACHINE, clue: "Sly office device?", from: FAX MACHINE}
    - {answer: BOND LEADER, clue: "M, to 007?", from: BAND LEADER}
    - {answer: TOP DANCER, clue: "Whirling dervish?", from: TAP DANCER}
    - {answer: MOP READER, clue: "Janitor who tells fortunes?", from: MAP READER}
    - {answer: BLOCK SHEEP, clue: "Minecraft flock?", from: BLACK SHEEP}

- id: changed-i-out-o-in
  title: "I Out, O In"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: SHOP OF FOOLS, clue: "Store selling jesters' caps?", from: SHIP OF FOOLS}
    - {answer: CLOCK BAIT, clue: "Snooze button?", from: CLICK BAIT}
    - {answer: FLOP PHONE, clue: "Device nobody bought?", from: FLIP PHONE}
    - {answer: DOLL PICKLE, clue: "Barbie's predicament?", from: DILL PICKLE}
    - {answer: POCKET FENCE, clue: "Dealer in stolen wallets?", from: PICKET FENCE}
    - {answer: BLOND DATE, clue: "Evening out with Goldilocks?", from: BLIND DATE}

- id: changed-o-its-u
  title: "O, It's U"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: HUT POTATO, clue: "Gilligan, when he won't leave his hammock?", from: HOT POTATO}
    - {answer: STUCK MARKET, clue: "Wall Street on a flat day?", from: STOCK MARKET}
    - {answer: RUBBER BARON, clue: "Tire tycoon?", from: ROBBER BARON}
    - {answer: GULF COURSE, clue: "Shipping route to Galveston?", from: GOLF COURSE}
    - {answer: CLUCK TOWER, clue: "High-rise henhouse?", from: CLOCK TOWER}
    - {answer: FUND MEMORIES, clue: "Retired banker's nostalgia?", from: FOND MEMORIES}
    - {answer: DULL HOUSE, clue: "Home where nothing happens?", from: DOLL HOUSE}
    - {answer: PUP CULTURE, clue: "Chew toys, fetch and such?", from: POP CULTURE}

- id: changed-trading-e-for-a
  title: "Trading E for A"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: BATTER HALF, clue: "Bottom of the inning, for the home team?", from: BETTER HALF}
    - {answer: LATTER CARRIER, clue: "The second of two airlines?", from: LETTER CARRIER}
    - {answer: TAN COMMANDMENTS, clue: "\"Thou shalt wear sunscreen\" and others?", from: TEN COMMANDMENTS}
    - {answer: PAST CONTROL, clue: "Time traveler's power?", from: PEST CONTROL}
    - {answer: VAST POCKET, clue: "Where Paul Bunyan keeps his keys?", from: VEST POCKET}
    - {answer: MASS HALL, clue: "Cathedral?", from: MESS HALL}
    - {answer: PAT PEEVE, clue: "Annoyance at airport security?", from: PET PEEVE}

- id: changed-u-turn-to-a
  title: "U-Turn to A"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: CAB SCOUT, clue: "Doorman with a whistle?", from: CUB SCOUT}
    - {answer: BATTER KNIFE, clue: "Tool for leveling cake mix?", from: BUTTER KNIFE}
    - {answer: STAMP SPEECH, clue: "Philatelist's keynote?", from: STUMP SPEECH}
    - {answer: RAMP ROAST, clue: "Comedy tribute to a freeway exit?", from: RUMP ROAST}
    - {answer: DAMP TRUCK, clue: "Pickup fresh from the car wash?", from: DUMP TRUCK}
    - {answer: PADDLE JUMPER, clue: "Ping-Pong ball?", from: PUDDLE JUMPER}
    - {answer: BAG SPRAY, clue: "Luggage freshener?", from: BUG SPRAY}

- id: changed-gee-no-c
  title: "Gee, No C"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: GOLD SHOULDER, clue: "Epaulet?", from: COLD SHOULDER}
    - {answer: GLASS CLOWN, clue: "Fragile circus figurine?", from: CLASS CLOWN}
    - {answer: GRAB CAKES, clue: "Raid the bakery?", from: CRAB CAKES}
    - {answer: GOAT OF ARMS, clue: "Billy on a family crest?", from: COAT OF ARMS}
    - {answer: GRIME SCENE, clue: "Teenager's bathroom?", from: CRIME SCENE}
    - {answer: GLAM CHOWDER, clue: "Soup with edible glitter?", from: CLAM CHOWDER}
    - {answer: GRAFT BEER, clue: "Brew offered as a bribe?", from: CRAFT BEER}

- id: changed-m-moves-up-to-n
  title: "M Moves Up to N"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: NAIL CARRIER, clue: "Tool belt?", from: MAIL CARRIER}
    - {answer: NEAT LOAF, clue: "Tidily sliced bread?", from: MEAT LOAF}
    - {answer: NOTION PICTURE, clue: "Light bulb over a cartoon head?", from: MOTION PICTURE}
    - {answer: NAP READER, clue: "One who dozes off by page two?", from: MAP READER}
    - {answer: NINE FIELD, clue: "Baseball diamond?", from: MINE FIELD}
    - {answer: NOD SQUAD, clue: "Yes-men?", from: MOD SQUAD}
    - {answer: NILE HIGH CITY, clue: "Cairo at flood stage?", from: MILE HIGH CITY}

- id: changed-draculas-accent
  title: "Dracula's Accent"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: VINE CELLAR, clue: "Tarzan's basement?", from: WINE CELLAR}
    - {answer: VET BLANKET, clue: "Cover at the animal hospital?", from: WET BLANKET}
    - {answer: VIPER BLADES, clue: "Fangs?", from: WIPER BLADES}
    - {answer: VOW FACTOR, clue: "What makes a wedding moving?", from: WOW FACTOR}
    - {answer: VEST SIDE STORY, clue: "Musical about rival tailors?", from: WEST SIDE STORY}
    - {answer: VISE CRACK, clue: "Flaw in a workbench clamp?", from: WISE CRACK}

- id: changed-d-turns-to-t
  title: "D Turns to T"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: CART SHARK, clue: "Ruthless supermarket shopper?", from: CARD SHARK}
    - {answer: BET AND BREAKFAST, clue: "Las Vegas inn?", from: BED AND BREAKFAST}
    - {answer: COLT SHOULDER, clue: "Where a young horse's harness rests?", from: COLD SHOULDER}
    - {answer: MAT SCIENTIST, clue: "Yoga researcher?", from: MAD SCIENTIST}
    - {answer: SQUAT CAR, clue: "Low rider?", from: SQUAD CAR}
    - {answer: BOLT MOVE, clue: "Sprint by Usain?", from: BOLD MOVE}
    - {answer: KIT GLOVES, clue: "Mittens for a baby fox?", from: KID GLOVES}

- id: changed-n-backs-up-to-m
  title: "N Backs Up to M"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: MAIL POLISH, clue: "Knight's armor cleaner?", from: NAIL POLISH}
    - {answer: MEAT FREAK, clue: "Devoted carnivore?", from: NEAT FREAK}
    - {answer: MEW YORK TIMES, clue: "Cat's daily paper?", from: NEW YORK TIMES}
    - {answer: MICE TO MEET YOU, clue: "Butler's announcement to Cinderella?", from: NICE TO MEET YOU}
    - {answer: MARROW ESCAPE, clue: "Soup bone's getaway?", from: NARROW ESCAPE}
    - {answer: MOW OR NEVER, clue: "Ultimatum about the lawn?", from: NOW OR NEVER}

- id: changed-o-becomes-a
  title: "O Becomes A"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: SACK PUPPET, clue: "Paper bag with a face?", from: SOCK PUPPET}
    - {answer: HAT POTATO, clue: "Spud in a fedora?", from: HOT POTATO}
    - {answer: STACK MARKET, clue: "Where to buy pancakes?", from: STOCK MARKET}
    - {answer: LAST AND FOUND, clue: "Like the final hider in hide-and-seek?", from: LOST AND FOUND}
    - {answer: BATTLE OPENER, clue: "\"Charge!\"?", from: BOTTLE OPENER}
    - {answer: JAMES BAND, clue: "Group for a rock-and-roll 007?", from: JAMES BOND}
    - {answer: FARM LETTER, clue: "Note from Old MacDonald?", from: FORM LETTER}

- id: changed-an-i-for-an-a
  title: "An I for an A"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: FIST FOOD, clue: "Knuckle sandwich?", from: FAST FOOD}
    - {answer: CLIP YOUR HANDS, clue: "Give yourself a manicure?", from: CLAP YOUR HANDS}
    - {answer: BLINK CHECK, clue: "Referee's job in a staring contest?", from: BLANK CHECK}
    - {answer: TRICK AND FIELD, clue: "Magicians' sports meet?", from: TRACK AND FIELD}
    - {answer: SLIM DUNK, clue: "Quick dip for a biscotto?", from: SLAM DUNK}
    - {answer: WORLD CHIMP, clue: "Globe-trotting ape?", from: WORLD CHAMP}

- id: changed-its-not-i-its-u
  title: "It's Not I, It's U"
  difficulty: medium
  mechanism: changed
  entries:
    - {answer: TRUCK OR TREAT, clue: "Choice offered by an ice cream vendor?", from: TRICK OR TREAT}
    - {answer: BUG BANG THEORY, clue: "Explanation for a spattered windshield?", from: BIG BANG THEORY}
    - {answer: DUSK JOCKEY, clue: "Rider in the day's last race?", from: DISK JOCKEY}
    - {answer: CLUCK BAIT, clue: "Chicken feed?", from: CLICK BAIT}
    - {answer: STUCK FIGURE, clue: "Weight on a dieter's plateau?", from: STICK FIGURE}
    - {answer: BULL OF RIGHTS, clue: "Ferdinand, as an activist?", from: BILL OF RIGHTS}
    - {answer: BUTTER PILL, clue: "Dairy supplement?", from: BITTER PILL}
    - {answer: PUG LATIN, clue: "Ancient tongue for a flat-faced dog?", from: PIG LATIN}
