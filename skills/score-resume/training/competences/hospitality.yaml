# Model-written. The README beside this folder has the format.
- asks: ["line cooking", "cooking in a high-volume kitchen", "preparing dishes to order", "working kitchen stations"]
  titles: ["Line Cook", "Chef de Partie", "Short Order Cook", "Grill Cook"]
  lines:
    - "Held down saute on 300-cover Saturdays"
    - "Fired steaks to temp and plated off the ticket rail"
    - "Flipped eggs and pancakes through the breakfast rush"
    - "Rotated among grill, fry and pantry"
    - "Cooked on the line at a busy bistro"
    - "Kept ticket times under twelve minutes on the broiler"
    - "Ran two woks through dinner service"
    - "Made burgers and wings as fast as servers rang them in"
    - "Prepared seafood dishes to order"
    - "Worked the sauce section in a brigade of nine"
- asks: ["food preparation", "knife skills", "prepping ingredients", "washing, cutting and portioning food"]
  titles: ["Prep Cook", "Kitchen Assistant", "Commis Chef", "Deli Clerk"]
  lines:
    - "Diced 50 pounds of onions before lunch"
    - "Set up mise en place for four stations"
    - "Peeled, chopped and weighed vegetables each morning"
    - "Made dressings, stocks and marinades from the daily list"
    - "Prepped ingredients for 400 meals"
    - "Julienned, brunoised and chiffonaded to chef's spec"
    - "Sliced meats and cheeses for the sandwich bar"
    - "Trimmed chicken and deveined shrimp ahead of service"
    - "Cut fruit and portioned salads"
    - "Got everything chopped and ready before the cooks came in"
- asks: ["food safety", "safe food handling", "kitchen sanitation standards", "knowledge of HACCP and health codes"]
  titles: ["Food Safety Manager", "Health Inspector", "Kitchen Manager"]
  lines:
    - "Logged cooler and hot-well temperatures every two hours"
    - "Labeled, dated and rotated everything in the walk-in"
    - "Scored 99 on the county restaurant inspection"
    - "Kept raw chicken away from ready-to-eat items"
    - "Maintained the HACCP plan for sous vide"
    - "Cooled soups from 135 to 70 within two hours"
    - "Tested quat buckets and enforced glove changes"
    - "Probed every batch and tossed anything in the danger zone"
    - "Trained crew on food safety"
    - "Earned the cafe a five-star hygiene rating"
- asks: ["menu development", "creating recipes", "menu planning", "designing seasonal dishes"]
  titles: ["Executive Chef", "Chef de Cuisine", "Recipe Developer", "Research Chef"]
  lines:
    - "Came up with nightly specials from the farmers market"
    - "Rewrote the dinner card every quarter"
    - "Invented a short rib taco that became our best seller"
    - "Built a four-week cycle of lunches for a school district"
    - "Developed 60 recipes for a meal kit company"
    - "Conceived a nine-course tasting with vegan alternatives"
    - "Tested and standardized limited-time offers for 40 locations"
    - "Decided what we would serve when the bistro opened"
    - "Designed wedding menus for a vineyard"
    - "Introduced a brunch lineup of my own plates"
- asks: ["food cost control", "managing food and beverage costs", "recipe costing", "reducing kitchen waste"]
  titles: ["Executive Chef", "Kitchen Manager", "Food and Beverage Controller"]
  lines:
    - "Brought restaurant COGS from 35% to 29%"
    - "Priced every plate down to the garnish"
    - "Ran yield tests on proteins and tightened portions"
    - "Compared theoretical with actual usage each week at the grill"
    - "Held food cost at 28%"
    - "Turned trim and leftovers into specials, saving $900 monthly"
    - "Lowered pour percentage by weighing bottles and requiring jiggers"
    - "Tracked what went in the bin and trimmed prep pars"
    - "Costed 120 recipes before reopening"
    - "Switched produce vendors to widen margin per cover"
- asks: ["baking", "pastry production", "making breads and desserts", "scratch baking"]
  titles: ["Baker", "Pastry Chef", "Pastry Cook", "Bakery Assistant"]
  lines:
    - "Mixed, shaped and proofed 400 sourdough loaves a night"
    - "Laminated croissant dough from 3 a.m."
    - "Turned out pies, muffins and scones before opening"
    - "Tempered chocolate and piped macarons"
    - "Baked cakes from scratch"
    - "Loaded and steamed baguettes in a deck oven"
    - "Boiled and finished 90 dozen bagels daily"
    - "Scaled formulas for brioche and choux"
    - "Produced plated desserts for a hotel"
    - "Made the rolls and cookies for 600 schoolchildren"
- asks: ["kitchen management", "supervising kitchen staff", "running back-of-house operations", "leading a culinary team"]
  titles: ["Executive Chef", "Sous Chef", "Kitchen Manager", "Head Cook"]
  lines:
    - "Directed twelve cooks and three dishwashers"
    - "Called the pass and wrote the BOH schedule"
    - "Hired and trained a brigade for a hotel opening"
    - "Took charge of the line on the chef's days off"
    - "Managed a kitchen doing $3M a year"
    - "Assigned stations, checked prep and tasted everything before service"
    - "Boss of the galley crew feeding 200 sailors"
    - "Coached commis and disciplined late cooks"
    - "Supervised culinary staff at two outlets"
    - "Answered for ordering, labor and every plate that left the window"
- asks: ["restaurant management", "managing front-of-house operations", "running restaurant shifts", "food service leadership"]
  titles: ["Restaurant Manager", "Restaurant General Manager", "Food and Beverage Manager", "Dining Room Manager"]
  lines:
    - "Oversaw 35 servers, hosts and bussers at a steakhouse"
    - "Held pre-meal lineup, touched tables and cut the floor"
    - "Owned the P&L of a $2.4M bistro"
    - "Opened and closed a burger franchise as person in charge"
    - "Managed a 160-seat restaurant"
    - "Wrote FOH schedules and approved comps and voids"
    - "Owned and ran a diner for nine years"
    - "GM of a pizzeria with 22 employees"
    - "Led shifts at a taco chain"
    - "Turned around a failing cafe's staffing, sales and reviews"
- asks: ["waiting tables", "table service", "serving food and drinks to guests", "restaurant serving experience"]
  titles: ["Server", "Waiter", "Waitress", "Food Server"]
  lines:
    - "Handled a seven-top section on Friday nights"
    - "Took orders, ran plates and dropped checks"
    - "Recited specials and timed courses with the kitchen"
    - "Kept coffee topped up and breakfasts coming at a truck stop"
    - "Waited tables through college"
    - "Looked after 60 covers a shift, averaging 22% tips"
    - "Carried trays and split bills for large parties"
    - "Rang in orders by seat number and checked back after two bites"
    - "Served lunch in a country club dining room"
    - "Worked the patio from greeting to dessert and payment"
- asks: ["fine dining experience", "upscale restaurant service", "formal dining standards", "high-end culinary setting"]
  titles: ["Fine Dining Server", "Captain", "Maitre d'", "Chef de Rang"]
  lines:
    - "Presented a twelve-course tasting menu in a Michelin-starred room"
    - "Carved duck and filleted Dover sole tableside"
    - "Crumbed, marked and cleared in sync with the back waiters"
    - "Four years at a white-tablecloth steakhouse with $180 checks"
    - "Fine dining server at a resort"
    - "Cooked at a James Beard Award-winning chef's counter"
    - "Performed silver and French style at a private club"
    - "Offered caviar and cheese from the gueridon"
    - "Upheld Forbes five-star dining standards"
    - "Plated amuse-bouches with tweezers in a three-rosette kitchen"
- asks: ["bartending", "mixing cocktails", "preparing alcoholic drinks", "bar experience"]
  titles: ["Bartender", "Mixologist", "Bar Manager", "Head Bartender"]
  lines:
    - "Shook and stirred 250 martinis and margaritas a night"
    - "Worked the service well for a 200-seat restaurant"
    - "Pulled pints and poured shots at a neighborhood pub"
    - "Free-poured accurately three deep at a nightclub"
    - "Tended bar at weddings"
    - "Built old fashioneds, negronis and house sours to spec"
    - "Six years behind the stick"
    - "Made syrups and infusions for my own tiki list"
    - "Mixed cocktails in a hotel lounge"
    - "Ran tabs and blended daiquiris poolside"
- asks: ["responsible alcohol service", "knowledge of liquor laws", "checking IDs and preventing over-service", "alcohol compliance"]
  titles: ["Bartender", "Bar Manager", "Cocktail Server"]
  lines:
    - "Carded everyone who looked under 35"
    - "Cut off intoxicated patrons and called them cabs"
    - "Passed every underage sting by the state ABC"
    - "Confiscated fake licenses at the club door"
    - "Served alcohol responsibly with no violations"
    - "Counted rounds and slowed heavy drinkers with water and food"
    - "Applied Challenge 25 and kept the refusals log"
    - "Enforced last call and the two-beer limit at the stadium"
    - "Trained staff on liquor laws"
    - "Refused beer sales to minors and visibly drunk customers"
- asks: ["wine knowledge", "recommending wine pairings", "wine service", "managing a wine program"]
  titles: ["Sommelier", "Wine Director", "Wine Steward", "Tasting Room Associate"]
  lines:
    - "Curated a 400-label list strong in Burgundy and Piedmont"
    - "Matched a glass to each course of the tasting menu"
    - "Decanted old Bordeaux and opened Champagne tableside"
    - "Talked visitors through flights of pinot and chardonnay"
    - "Suggested wine pairings to guests"
    - "Taught servers grapes, regions and vintages every Tuesday"
    - "Tasted with importers and stocked a $200K cellar"
    - "Helped shoppers pick a red for dinner"
    - "Doubled wine sales by the glass"
    - "Blind-tasted weekly to choose new Rieslings and Riojas"
- asks: ["barista experience", "preparing espresso drinks", "making specialty coffee", "coffee shop experience"]
  titles: ["Barista", "Lead Barista", "Coffee Bar Attendant"]
  lines:
    - "Pulled shots and steamed milk through the morning rush"
    - "Dialed in the grinder by dose, yield and taste"
    - "Poured rosettas and tulips on flat whites"
    - "Made 200 lattes and mochas a shift"
    - "Prepared espresso drinks at a drive-through"
    - "Brewed pour-overs and batches of cold brew"
    - "Worked hot bar and cold bar at Starbucks"
    - "Knew regulars' cappuccino orders and had them ready"
    - "Ran a mobile coffee cart"
    - "Frothed, tamped and backflushed on a three-group La Marzocco"
- asks: ["hosting and seating guests", "managing restaurant reservations", "running the host stand", "managing the waitlist"]
  titles: ["Host", "Hostess", "Maitre d'", "Restaurant Greeter"]
  lines:
    - "Welcomed diners and walked them to their tables"
    - "Quoted wait times and paged parties on busy Saturdays"
    - "Plotted the night's book in OpenTable"
    - "Rotated sections so no server got slammed"
    - "Seated 400 guests per brunch"
    - "Worked the door at a bistro, handing out menus"
    - "Juggled walk-ins against bookings to maximize turns"
    - "Confirmed large dinner parties by phone and assigned booths"
    - "Took reservations for a steakhouse"
    - "Kept the floor chart and pacing in Resy"
- asks: ["quick-service restaurant experience", "fast food experience", "counter and drive-thru service", "fast-casual dining"]
  titles: ["Crew Member", "Fast Food Worker", "Sandwich Artist", "Drive-Thru Cashier"]
  lines:
    - "Took orders on the headset while bagging at the window"
    - "Dropped fries and assembled burgers at McDonald's"
    - "Rolled burritos on the line at Chipotle"
    - "Built subs while customers picked toppings"
    - "Kept drive-thru times under three minutes"
    - "Rang up combos and filled sodas through lunch rush"
    - "Breaded chicken and boxed meals at KFC"
    - "Closed a Taco Bell five nights a week"
    - "Two years in fast food"
    - "Handed out value meals to 100 cars an hour"
- asks: ["dishwashing", "washing dishes, pots and utensils", "kitchen stewarding", "operating a commercial dish machine"]
  titles: ["Dishwasher", "Kitchen Porter", "Steward", "Utility Worker"]
  lines:
    - "Scraped, racked and ran plates for 300 covers"
    - "Scrubbed pans in the three-compartment sink"
    - "Kept the cooks supplied with clean saute pans all night"
    - "Worked the pit and delimed the Hobart"
    - "Washed dishes at a diner"
    - "Soaked, sorted and polished silverware after banquets"
    - "Sprayed down trays on the hospital conveyor"
    - "Got every glass and plate clean before close"
    - "Cleaned pots and utensils by hand"
    - "Did the washing-up for a summer camp of 200"
- asks: ["catering", "banquet service", "serving at large functions", "off-site catered events"]
  titles: ["Banquet Server", "Catering Assistant", "Banquet Captain", "Caterer"]
  lines:
    - "Passed hors d'oeuvres and cleared courses at weddings"
    - "Set up chafers and buffets from the BEO"
    - "Plated 600 dinners in 20 minutes for a gala"
    - "Loaded hot boxes and fed guests in tents and barns"
    - "Catered corporate lunches for law firms"
    - "Dressed 50 rounds with linen and place settings"
    - "Poured the champagne toast and cut the cake at receptions"
    - "Delivered and laid out food for office parties"
    - "Captained banquets of up to 800"
    - "Staffed the carving station in a hotel ballroom"
- asks: ["institutional food service", "cafeteria experience", "large-batch cooking", "preparing meals in schools or hospitals"]
  titles: ["Cafeteria Worker", "School Cook", "Dietary Aide", "Institutional Cook"]
  lines:
    - "Fed 700 students across three lunch periods"
    - "Made chili by the 40-gallon steam kettle"
    - "Assembled patient trays on the belt line"
    - "Put out three squares a day for 1,200 inmates"
    - "Cooked in a hospital cafeteria"
    - "Worked the hot line in a college dining hall"
    - "Scaled recipes for 500 soldiers at the DFAC"
    - "Kept production records for reimbursable lunches"
    - "Prepared meals for 120 nursing home residents"
    - "Dinner lady dishing up for 300 pupils"
- asks: ["accommodating special diets", "food allergen awareness", "preparing therapeutic diets", "handling dietary restrictions"]
  titles: ["Dietary Cook", "Dietary Manager", "Diet Aide"]
  lines:
    - "Made pureed, renal and low-sodium trays from tickets"
    - "Kept a separate fryer and boards for celiac guests"
    - "Thickened liquids to IDDSI levels"
    - "Checked labels for nuts, dairy and soy before serving children"
    - "Prepared special diets for 40 residents"
    - "Cooked kosher, halal and vegan versions of each entree"
    - "Steered diners with shellfish reactions to safe choices"
    - "Swapped desserts for diabetic residents"
    - "Maintained the allergen matrix"
    - "Baked gluten-free orders on dedicated equipment"
- asks: ["meat cutting", "butchery", "breaking down meat and fish", "trimming and portioning proteins"]
  titles: ["Butcher", "Meat Cutter", "Fishmonger"]
  lines:
    - "Turned primals into steaks, chops and roasts"
    - "Boned out whole hogs and lambs"
    - "Filleted 200 pounds of salmon and halibut daily"
    - "Ran the band saw and ground chuck for the case"
    - "Cut meat to customer order"
    - "Frenched racks and tied rib roasts"
    - "Deboned chickens at 30 a minute on a team line"
    - "Skinned and quartered deer for hunters"
    - "Butchered sides of beef"
    - "Seamed out rounds and denuded tenderloins"
- asks: ["ordering food and supplies", "kitchen inventory management", "maintaining par levels", "receiving and rotating food stock"]
  titles: ["Kitchen Manager", "Sous Chef", "Storeroom Clerk", "Bar Manager"]
  lines:
    - "Counted the walk-in Sunday night and called in the Sysco truck"
    - "Checked produce deliveries against invoices and sent back bad cases"
    - "Made sure we never ran out of buns or fryer oil"
    - "Tallied bottles and kegs weekly and bought from distributors"
    - "Ordered $12K of food a week"
    - "Shelved dry goods first in, first out"
    - "Bought fish, dairy and paper goods from nine purveyors"
    - "Forecast covers to decide how much meat to bring in"
    - "Did month-end kitchen inventory"
    - "Ran the hotel storeroom and filled chefs' requisitions"
- asks: ["hotel front desk experience", "checking guests in and out", "hotel guest services", "front office operations"]
  titles: ["Front Desk Agent", "Hotel Receptionist", "Guest Service Agent", "Front Office Manager"]
  lines:
    - "Welcomed 120 arrivals a night, assigning rooms and cutting keys"
    - "Settled folios and posted incidentals in Opera"
    - "Handled walk-ins, late departures and room moves at a motel"
    - "Took card authorizations and explained breakfast hours to arriving travelers"
    - "Checked in guests at a 300-room hotel"
    - "Walked oversold bookings to a sister property"
    - "Ran reception alone at a country inn"
    - "Pre-blocked rooms and made key packets for tour buses"
    - "Worked the front desk at a beach resort"
    - "Recognized loyalty elites on arrival and offered suite upgrades"
- asks: ["night audit", "performing hotel night audit", "balancing daily hotel revenue", "overnight front desk accounting"]
  titles: ["Night Auditor", "Night Manager", "Night Audit Supervisor"]
  lines:
    - "Posted room and tax and rolled the business date"
    - "Reconciled outlet sales and card batches at 3 a.m."
    - "Charged no-shows and ran end of day in the PMS"
    - "Left the GM an occupancy and ADR report each morning"
    - "Completed night audit for 180 rooms"
    - "Fixed folio errors from earlier shifts while the inn slept"
    - "Tied out the guest ledger and city ledger on graveyard"
    - "Closed the motel's books from eleven to seven"
    - "Balanced hotel revenue nightly"
    - "Checked rate variances and printed express bills before dawn"
- asks: ["hotel operations management", "managing a lodging property", "hospitality management", "overseeing rooms division"]
  titles: ["Hotel General Manager", "Innkeeper", "Director of Rooms", "Resort Manager"]
  lines:
    - "Ran a 140-key Hampton Inn with 38 staff"
    - "Led front desk, housekeeping and engineering heads"
    - "Lifted GOP four points and passed brand QA"
    - "Owned and ran a twelve-bedroom bed and breakfast"
    - "Managed a boutique hotel"
    - "Served as MOD for a 500-key resort"
    - "Opened a new Courtyard, from hiring to first arrivals"
    - "Answered to owners for occupancy, budget and guest scores"
    - "Oversaw rooms division at a casino"
    - "In charge of a 90-bed hostel and its crew"
- asks: ["hotel revenue management", "room pricing and yield", "forecasting occupancy", "managing rates and distribution channels"]
  titles: ["Revenue Manager", "Director of Revenue Management", "Hotel Revenue Analyst"]
  lines:
    - "Grew RevPAR 14% against the comp set"
    - "Moved BAR daily on pickup and pace"
    - "Set minimum stays and closed discounts on sellout weekends"
    - "Kept parity across Expedia and Booking.com"
    - "Led revenue management for three hotels"
    - "Presented the weekly STR report and strategy"
    - "Ran displacement analyses on group blocks"
    - "Raised and lowered nightly charges for 60 vacation rentals with demand"
    - "Forecast occupancy within two points"
    - "Decided overbooking levels from no-show history"
- asks: ["concierge services", "arranging guest requests", "recommending local dining and attractions", "VIP guest assistance"]
  titles: ["Concierge", "Guest Relations Agent", "Butler", "Lifestyle Manager"]
  lines:
    - "Landed last-minute tables and theater seats for visitors"
    - "Booked cars, tours and spa times from the lobby desk"
    - "Told travelers where to eat and how to get there"
    - "Organized proposals, flowers and birthday surprises in suites"
    - "Concierge at a luxury condo tower"
    - "Unpacked for penthouse occupants and planned their days"
    - "Tracked down hard-to-get tickets for cardmembers"
    - "Sorted out babysitters, tee times and yacht charters"
    - "Arranged amenities for VIP guests"
    - "Kept a black book of maitre d's and florists for residents' wishes"
- asks: ["hotel housekeeping", "cleaning guest rooms", "making beds and changing linens", "room attendant experience"]
  titles: ["Room Attendant", "Hotel Housekeeper", "Chambermaid", "Cabin Steward"]
  lines:
    - "Turned 16 checkouts and stayovers a shift"
    - "Stripped sheets, scrubbed tubs and restocked towels at a motel"
    - "Flipped Airbnb units between eleven and three"
    - "Did evening turndown on the suite floors"
    - "Cleaned guest rooms at a resort"
    - "Serviced 20 staterooms twice daily on a cruise ship"
    - "Pushed my cart down two floors, leaving each unit ready for arrivals"
    - "Vacuumed, dusted and replaced amenities to Marriott standard"
    - "Made 30 beds a day"
    - "Got rental cabins spotless for the next visitors"
- asks: ["janitorial work", "commercial cleaning", "custodial experience", "cleaning offices and restrooms"]
  titles: ["Janitor", "Custodian", "Office Cleaner", "Porter"]
  lines:
    - "Mopped halls, emptied trash and scrubbed toilets nightly"
    - "Kept 22 classrooms and a gym spotless"
    - "Vacuumed and dusted four floors of a bank after hours"
    - "Refilled soap and paper and wiped down stalls hourly"
    - "Cleaned offices on an evening route"
    - "Swept the concourse and hauled garbage after games"
    - "Washed windows, lobbies and elevators in an apartment tower"
    - "Disinfected desks, door handles and break areas"
    - "Provided custodial service at a church"
    - "Handled spills and washrooms at a shopping mall"
- asks: ["floor care", "stripping and waxing floors", "operating buffers and scrubbers", "carpet cleaning"]
  titles: ["Floor Technician", "Carpet Cleaner", "Floor Care Specialist"]
  lines:
    - "Burnished hospital corridors to a wet-look shine"
    - "Took VCT down to bare tile and laid five coats of finish"
    - "Ran a truck-mount extractor on rugs and hallways"
    - "Drove the ride-on Tennant through store aisles overnight"
    - "Stripped and waxed classrooms every summer"
    - "Screened and recoated the gym hardwood"
    - "Honed and polished lobby marble and terrazzo"
    - "Shampooed and bonneted stains out of hotel corridors"
    - "Operated a propane buffer"
    - "Swung a side-by-side machine and resealed linoleum"
- asks: ["hospital environmental services", "healthcare cleaning", "disinfecting patient rooms", "terminal cleaning"]
  titles: ["Environmental Services Technician", "Hospital Housekeeper", "EVS Aide"]
  lines:
    - "Turned over discharge beds within 45 minutes"
    - "Bleached C. diff isolation areas, observing dwell times"
    - "Mopped and wiped down operating suites between cases"
    - "Removed red-bag waste and sharps boxes from the wards"
    - "Performed terminal cleans in the ICU"
    - "Ran the UV robot after scrubbing high-touch surfaces"
    - "Passed ATP swab audits on bed rails and call buttons"
    - "Ward domestic keeping bays and sluice spotless"
    - "Disinfected patient rooms daily"
    - "Three years in EVS at a medical center"
- asks: ["supervising housekeeping staff", "housekeeping management", "inspecting rooms for cleanliness", "leading a cleaning crew"]
  titles: ["Housekeeping Supervisor", "Executive Housekeeper", "Custodial Supervisor", "EVS Manager"]
  lines:
    - "Assigned morning boards to 18 attendants"
    - "Checked 60 finished suites a day and sent back misses"
    - "Scheduled and trained night janitors across seven buildings"
    - "Cut minutes per checkout by retraining the maids"
    - "Supervised 25 housekeepers at a resort"
    - "Walked buildings with a checklist and coached custodians on gaps"
    - "Ran the EVS second shift of 30"
    - "Hired and dispatched four maid teams"
    - "Inspected rooms before release"
    - "Directed housemen, laundry and public area attendants"
- asks: ["laundry operations", "washing and folding linens", "operating commercial laundry equipment", "pressing and finishing garments"]
  titles: ["Laundry Attendant", "Presser", "Linen Room Attendant", "Dry Cleaning Worker"]
  lines:
    - "Ran 2,000 pounds of sheets and towels a shift"
    - "Fed the flatwork ironer and stacked pillowcases"
    - "Sorted soiled loads and pretreated stains"
    - "Steamed and ironed 60 shirts an hour"
    - "Did laundry for a 200-room hotel"
    - "Loaded 100-pound extractors and gas dryers"
    - "Got residents' clothes clean, labeled and back in their closets"
    - "Spotted and dry-cleaned suits and gowns"
    - "Washed and folded linens for a spa"
    - "Kept team uniforms clean between games"
- asks: ["event planning", "coordinating events", "organizing conferences and meetings", "managing event logistics"]
  titles: ["Event Planner", "Event Coordinator", "Wedding Planner", "Conference Manager"]
  lines:
    - "Pulled off 30 weddings a year from venue search to send-off"
    - "Booked the hall, caterer and AV for a 600-person summit"
    - "Wrote the run of show and directed load-in"
    - "Put on the annual gala and golf outing"
    - "Planned 45 corporate events yearly"
    - "Handled room blocks, badges and speakers for our convention"
    - "Threw the company holiday party for 900"
    - "Produced a street festival with permits, stages and 80 vendors"
    - "Organized a three-day conference"
    - "Built timelines and seating charts for bar mitzvahs and quinceaneras"
- asks: ["event setup and teardown", "setting up meeting rooms", "arranging tables, chairs and staging", "venue changeovers"]
  titles: ["Banquet Houseman", "Event Setup Crew", "Conversion Crew Member", "Stagehand"]
  lines:
    - "Flipped the ballroom from classroom to rounds in an hour"
    - "Laid dance floors and hung pipe and drape"
    - "Converted the arena from ice to basketball overnight"
    - "Put up tents and risers and struck them after midnight"
    - "Set up meeting rooms from diagrams"
    - "Worked load-in and load-out for touring concerts"
    - "Built trade show booths and packed them away"
    - "Hauled 500 seats into place for graduation"
    - "Tore down after weddings"
    - "Placed podiums, easels and skirting per the BEO"
- asks: ["group and catering sales", "selling event space", "hotel sales", "booking banquets and room blocks"]
  titles: ["Catering Sales Manager", "Hotel Sales Manager", "Group Sales Coordinator", "Venue Sales Manager"]
  lines:
    - "Closed $1.3M in weddings and corporate meetings"
    - "Answered Cvent RFPs and negotiated attrition clauses"
    - "Toured couples through the barn and got contracts signed"
    - "Landed youth sports teams and reunions for slow weekends"
    - "Exceeded group sales goal by 18%"
    - "Filled the private dining calendar with holiday parties"
    - "Won 4,000 annual nights from airline crew accounts"
    - "Pitched associations on holding conventions at our resort"
    - "Sold event space at a museum"
    - "Prospected the SMERF market and turned tentatives definite"
- asks: ["security patrols", "patrolling premises", "guarding property", "conducting foot and vehicle rounds"]
  titles: ["Security Guard", "Security Officer", "Patrol Officer", "Night Watchman"]
  lines:
    - "Walked the fence line hourly, checking doors and locks"
    - "Scanned 40 checkpoints per tour of a warehouse campus"
    - "Drove between six sites overnight looking for break-ins"
    - "Kept watch over a construction yard and ran off trespassers"
    - "Patrolled a mall and its garages"
    - "Swept stairwells and parking decks for suspicious activity"
    - "Stood sentry and roving watch on a naval base"
    - "Circled the dorms by bike after dark, reporting hazards"
    - "Guarded a hospital campus"
    - "Checked the perimeter and responded to door alarms"
- asks: ["access control", "screening visitors", "verifying credentials at entry points", "controlling building entry"]
  titles: ["Gate Guard", "Access Control Officer", "Security Screener", "Lobby Security Officer"]
  lines:
    - "Checked badges and signed in contractors at the lobby desk"
    - "Ran the metal detector and bag X-ray at a courthouse"
    - "Logged trucks and seals at the gatehouse"
    - "Turned away anyone not on the list"
    - "Controlled access to a data center"
    - "Issued and deactivated key cards"
    - "Wanded fans and searched purses at stadium gates"
    - "Matched IDs to the roster before raising the barrier"
    - "Screened 500 visitors daily"
    - "Buzzed people through the mantrap and escorted vendors"
- asks: ["monitoring surveillance cameras", "CCTV operation", "video surveillance", "monitoring alarm systems"]
  titles: ["CCTV Operator", "Surveillance Agent", "Security Control Room Operator", "Alarm Dispatcher"]
  lines:
    - "Watched 120 live feeds and radioed officers to trouble"
    - "Pulled and exported footage for police"
    - "Followed suspects across the store with PTZ controls"
    - "Eye in the sky over blackjack and baccarat pits"
    - "Monitored CCTV overnight at a depot"
    - "Verified burglar and fire signals at a central station"
    - "Scrubbed through recordings to find who took the pallet"
    - "Staffed the GSOC screens for 30 sites"
    - "Operated surveillance cameras at a port"
    - "Spotted a car break-in on screen and sent a guard"
- asks: ["loss prevention", "preventing retail theft", "asset protection", "apprehending shoplifters"]
  titles: ["Loss Prevention Officer", "Asset Protection Specialist", "Store Detective"]
  lines:
    - "Cut shrink from 2.4% to 1.1%"
    - "Walked the floor in plain clothes and stopped people concealing goods"
    - "Caught cashiers sweethearting through exception reports"
    - "Built cases on organized booster crews with police"
    - "Apprehended 140 shoplifters in a year"
    - "Interviewed dishonest employees and obtained admissions"
    - "Audited EAS tagging and checked receipts at the exit"
    - "Recovered $60K of stolen merchandise"
    - "Led loss prevention for five stores"
    - "Uncovered a fake refund ring"
- asks: ["writing incident reports", "documenting security incidents", "maintaining daily activity logs", "report writing"]
  titles: ["Security Officer", "Police Officer", "Correctional Officer"]
  lines:
    - "Wrote up thefts, injuries and trespasses before end of shift"
    - "Recorded who, what, when and where after every altercation"
    - "Kept a DAR and pass-down book at my post"
    - "Took witness statements and typed narratives used in court"
    - "Filed detailed incident reports"
    - "Put slip-and-falls on paper with photos for the insurer"
    - "Completed use-of-force paperwork the same day"
    - "Entered each alarm and its outcome in TrackTik"
    - "Documented disturbances for property management"
    - "Noted times and descriptions of everything unusual overnight"
- asks: ["crowd control", "event security", "managing disruptive patrons", "maintaining order at venues"]
  titles: ["Bouncer", "Event Security Guard", "Door Supervisor", "Crowd Steward"]
  lines:
    - "Broke up fights and walked drunks out of a nightclub"
    - "Held the stage barricade at sold-out concerts"
    - "Kept 20,000 fans moving safely through the exits"
    - "Counted capacity and kept the queue calm at the door"
    - "Provided crowd control at parades"
    - "Ejected unruly spectators from the bleachers"
    - "Stopped pitch invasions as a match-day steward"
    - "Separated rival groups at a street festival"
    - "Worked event security at an arena"
    - "Cleared the dance floor and sidewalk at closing time"
- asks: ["booking travel", "making travel arrangements", "planning itineraries", "travel agency experience"]
  titles: ["Travel Agent", "Travel Consultant", "Corporate Travel Coordinator", "Cruise Consultant"]
  lines:
    - "Ticketed and reissued international fares in Sabre"
    - "Put together honeymoons with flights, resorts and transfers"
    - "Rerouted stranded executives during snowstorms"
    - "Sold $900K of cruises and escorted tours"
    - "Booked travel for 200 employees"
    - "Lined up visas, hotels and trains for a touring orchestra"
    - "Designed custom two-week safaris"
    - "Got the CEO's flights, cars and rooms sorted for every trip"
    - "Planned itineraries across Europe"
    - "Built PNRs and worked queues in Amadeus"
- asks: ["leading tours", "tour guiding", "guiding visitor groups", "providing interpretive commentary"]
  titles: ["Tour Guide", "Docent", "Tour Director", "Park Interpreter"]
  lines:
    - "Walked 25 sightseers through the old town three times daily"
    - "Narrated harbor cruises over the microphone"
    - "Showed prospective students around campus"
    - "Took coachloads across Italy for ten days at a time"
    - "Led brewery tours and tastings"
    - "Told ghost stories on a nightly lantern walk"
    - "Explained cave geology to families along the trail"
    - "Brought school parties through the galleries, talking about each painting"
    - "Guided rafting groups through the canyon"
    - "Pointed out wildlife and history from the trolley"
- asks: ["airline passenger service", "airport customer service", "checking in and boarding passengers", "in-flight service"]
  titles: ["Flight Attendant", "Gate Agent", "Passenger Service Agent", "Ticket Counter Agent"]
  lines:
    - "Worked the gate for eight departures a day"
    - "Tagged bags and verified passports at the counter"
    - "Gave safety demos and ran the cart on 737s"
    - "Rebooked misconnects and cleared standbys"
    - "Boarded 180 passengers in 25 minutes"
    - "Looked after the business cabin on transatlantic routes"
    - "Solicited volunteers on oversold departures and issued vouchers"
    - "Traced lost luggage for arriving travelers"
    - "Five years of airline customer service"
    - "Escorted unaccompanied minors down the jet bridge"
- asks: ["taking reservations", "handling room bookings", "hotel reservations experience", "processing booking changes and cancellations"]
  titles: ["Reservations Agent", "Reservations Manager", "Central Reservations Representative"]
  lines:
    - "Quoted rates and confirmed stays on 80 calls a day"
    - "Entered rooming lists for wedding blocks"
    - "Moved dates and refunded deposits for cabin renters"
    - "Converted 45% of inquiries into paid nights"
    - "Took reservations for a ski resort"
    - "Keyed OTA arrivals into the PMS and fixed duplicates"
    - "Checked availability and held campsites by phone"
    - "Sent confirmation numbers and took card guarantees"
    - "Handled bookings for 12 hotels"
    - "Found callers a suite for their dates and locked it in"
- asks: ["resolving guest complaints", "service recovery", "handling guest concerns", "improving guest satisfaction"]
  titles: ["Guest Relations Manager", "Guest Experience Manager", "Duty Manager"]
  lines:
    - "Moved unhappy couples to quieter rooms and followed up next morning"
    - "Made it right when a steak came out wrong"
    - "Answered every bad TripAdvisor review and phoned the writer"
    - "Calmed angry travelers during a power outage with refunds and breakfast"
    - "Resolved guest complaints on the spot"
    - "Raised problem-handling scores from 61 to 84"
    - "Won back upset diners with an apology and a remade meal"
    - "Took the escalations the desk clerks could not settle"
    - "Led service recovery on a cruise ship"
    - "Used the LEARN model on billing and noise gripes"
- asks: ["bussing tables", "clearing and resetting tables", "dining room support", "running food"]
  titles: ["Busser", "Food Runner", "Server Assistant", "Dining Room Attendant"]
  lines:
    - "Hauled tubs of dirty plates back to the dish pit"
    - "Wiped down booths and laid fresh silverware in under two minutes"
    - "Carried hot entrees from the window to the right seat"
    - "Refilled water and bread so waiters could take orders"
    - "Bussed a 40-table restaurant"
    - "Pulled empty glasses and changed linens between seatings"
    - "Back waiter crumbing and relaying covers"
    - "Picked up trays and tidied after diners at a buffet"
    - "Ran food on weekend nights"
    - "Got each four-top ready for the next party"
- asks: ["residential cleaning", "house cleaning", "housekeeping in private homes", "deep cleaning homes and apartments"]
  titles: ["House Cleaner", "Maid", "Private Housekeeper", "Domestic Cleaner"]
  lines:
    - "Did kitchens, baths and floors for four families a day"
    - "Scrubbed ovens, fridges and baseboards after tenants moved out"
    - "Kept a 9,000-square-foot estate dusted and polished"
    - "Had 22 weekly regulars who trusted me with their keys and vacuuming"
    - "Cleaned houses with a two-person team"
    - "Worked for Merry Maids, mopping and dusting on a suburban route"
    - "Changed beds and scoured showers for a busy household"
    - "Got condos sparkling before real estate showings"
    - "Deep cleaned apartments between leases"
    - "Cared for a family's marble, silver and antique furniture"
- asks: ["lifeguarding", "supervising swimmers", "pool and water safety", "performing water rescues"]
  titles: ["Lifeguard", "Head Lifeguard", "Beach Patrol Officer", "Pool Attendant"]
  lines:
    - "Scanned my zone from the chair using the 10/20 standard"
    - "Pulled three people out of rip currents"
    - "Whistled down running and diving in the shallow end"
    - "Jumped in with a tube for a struggling child"
    - "Lifeguarded at a city pool for four summers"
    - "Backboarded a suspected spinal injury from the deep end"
    - "Manned a beach tower and set the surf flags"
    - "Gave campers deep-end tests and ran buddy checks at the lake"
    - "Watched over 200 swimmers at a time"
    - "Rotated among slide towers and the lazy river, making two saves"
