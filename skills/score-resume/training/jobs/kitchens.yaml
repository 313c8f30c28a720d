jobs:
  hospital_cook:
    title: "Cook II, Patient and Cafe Services"
    duties:
      - "Cook patient meals and cafe entrees in batches"
      - "Prepare modified diets as ordered"
      - "Record temperatures and keep the station sanitary"
      - "Guide food service workers on the shift"
    requirements:
      - { text: "High school diploma or equivalent", required: true }
      - { text: "Two (2) years of cooking experience in a restaurant, institutional, military or other commercial kitchen", required: true }
      - { text: "Able to follow standardized recipes and extend or reduce them for quantity food production", required: true }
      - { text: "Knowledge of therapeutic and texture modified diets (renal, cardiac, diabetic, pureed etc.)", required: true }
      - { text: "Operates commercial kitchen equipment such as steam kettles, combi or convection ovens, slicers, fryers and mixers", required: true }
      - { text: "Safe food handling practices including temperature logs, labeling, dating and rotation", required: true }
      - { text: "Current food handler card or ServSafe certificate", required: true }
      - { text: "Experience showing new employees how to do the job", required: true }
      - { text: "Food service in a hospital or long term care facility: 1 year (Preferred)", required: false }
      - { text: "Culinary school diploma or ACF certification is desirable", required: false }
      - { text: "Scratch baking", required: false }
      - { text: "Can cover the cafe register; cash handling experience helpful", required: false }
  school_director:
    title: "Assistant Food Service Director, K-12"
    duties:
      - "Oversee the kitchens of eight schools"
      - "Plan menus and keep meal program records ready for review"
      - "Manage purchasing, labor and food cost"
      - "Hire and train kitchen staff and work with principals and parents"
    requirements:
      - { text: "3-5 years in food service management or supervision", required: true }
      - { text: "Associate's degree or higher in nutrition, culinary arts, hospitality, business or a related field", required: true }
      - { text: "Thorough knowledge of USDA National School Lunch and Breakfast Program requirements, meal patterns and production records", required: true }
      - { text: "Experience with hiring, scheduling, evaluating and disciplining hourly employees", required: true }
      - { text: "Financial accountability for a budget or P&L", required: true }
      - { text: "Food purchasing and inventory control", required: true }
      - { text: "Menu planning", required: true }
      - { text: "Certified Food Protection Manager (ServSafe Manager or equivalent), must be current", required: true }
      - { text: "Computer skills to include Microsoft Word and Excel", required: true }
      - { text: "Nutrikids, Mosaic, Titan or PrimeroEdge experience preferred", required: false }
      - { text: "Has been responsible for several kitchens at the same time (multi-unit)", required: false }
      - { text: "Experience supervising in a union environment a plus", required: false }
  catering_chef:
    title: "Catering Sous Chef"
    duties:
      - "Produce food for weddings and corporate events from event orders"
      - "Lead cooks in the commissary and on site"
      - "Cost recipes, order and receive product"
      - "Join client tastings and help write seasonal menus"
    requirements:
      - { text: "Minimum 4 years professional cooking, with some of that time as a lead cook, sous chef or kitchen manager", required: true }
      - { text: "Banquet or catering kitchen production for events of 200 or more guests", required: true }
      - { text: "Strong from-scratch technique - stocks, sauces, meat and fish butchery", required: true }
      - { text: "Can read and execute from a BEO", required: true }
      - { text: "Has created dishes, specials or menus", required: true }
      - { text: "Accommodates food allergies and dietary restrictions", required: true }
      - { text: "Ordering, receiving and/or taking inventory", required: true }
      - { text: "Ability to lead a team and delegate, we are a small company and you will often be the most senior person on site", required: true }
      - { text: "At ease dealing directly with clients and guests", required: true }
      - { text: "Off-premise events experience (load outs, tents, field kitchens) highly desired", required: false }
      - { text: "Kosher kitchen experience", required: false }
      - { text: "Conversational Spanish helpful", required: false }
resumes:
  - text: |
      LINE COOK / SAUTE
      Summary
      Fast, clean and shows up. Over ten years on the line in all kinds of places from bar food to white table cloth. Can work any station and dont get rattled on a Saturday night. Looking for a kitchen with steady hours and insurance.
      Highlights
      Saute, grill, fry, pantry, knife skills, mother sauces, fish butchery, fresh pasta, FIFO, mise en place, expo, specials, kitchen Spanish, high volume, team player, closing, deep cleaning
      Experience
      Lead Line Cook, 04/2022 to Current
      Osteria Fennimore - City, State
      Work saute five nights a week in a 120 seat scratch restaurant doing 250 to 300 covers on weekends. Set up station, make stocks, ragus and pan sauces and break down whole fish and chickens. Cook meat and fish to temp. Come up with one or two specials a week to use up product. Follow the recipe book and scale up batches for private parties. Handle allergy tickets with clean pans and separate water for gluten free. Run the line and call tickets on the sous chefs days off. Show new cooks and externs the stations. Label, date and rotate the walk in and fill out the cooling log. Let chef know what we are low on.
      Grill Cook, 08/2018 to 03/2022
      Brannock's Chop House - City, State
      Ran a 1600 degree broiler and wood grill. Cut and portioned steaks by weight. Very few send backs. Helped plate banquets upstairs for up to 150. Checked in the meat order and refused anything not right. Was laid off for 4 months in 2020 and came back to do family meal take out boxes. Scrubbed hoods and mats every Sunday.
      Cook, 01/2016 to 07/2018
      The Rusty Oar Tavern - City, State
      Burgers, wings, fish fry and Sunday brunch eggs. Usually only cook on week nights so did my own prep and dishes. Made soup of the day. Filtered and changed fryer oil. Ran food out and talked with regulars when the bartender was slammed. Had keys and locked up.
      Landscape Laborer, 04/2014 to 11/2015
      Greenstitch Lawn & Snow - City, State
      Mowed, trimmed, mulched and laid pavers. Pulled trailer. Shoveled walks overnight in the winter. Sharpened blades and did basic upkeep on the equipment.
      Dishwasher / Prep, 06/2011 to 03/2014
      Mama Lucetta's - City, State
      Started in the dish pit in high school. Moved up to peeling, chopping, portioning pasta and making salads and dough. Used slicer and 60 qt mixer. Put away trucks, swept, mopped and took out trash and grease.
      Education
      Culinary Arts, 2015 to 2016, Fennimore County Community College. Finished sanitation, skills 1 and baking, left to work full time.
      Diploma, 2012, Southside High School
      Certifications
      Food Handler card good thru 05/2027. ServSafe Manager 2016 (expired).
      Other
      Own my own knives. Took second in a local chili cook off and did a two night ramen pop up with a friend that sold out. Into fermenting hot sauce and foraging mushrooms. Available any shift, would like one weekend day off if possible since I have a daughter now.
      Additional Skills
      banquets, broiler, brunch, cleaning, cooking, dishes, equipment, fast, food prep, fryer, grill, landscaping, mixer, portioning, recipes, salads, sauces, slicer, soups, stocking
    labels:
      hospital_cook: { grade: 3, met: "YYYNYYYYNN?N" }
      school_director: { grade: 1, met: "?NNNNNNNNNNN" }
      catering_chef: { grade: 2, met: "Y?YNYYYY?NN?" }
  - text: |
      CHILD NUTRITION SITE LEADER
      Professional Summary
      Dedicated and caring individual who believes no child can learn on an empty stomach. Organized, dependable and gets along with everyone. Proven ability to run an efficient operation and meet all guidelines.
      Skills
      NSLP, offer vs serve, production records, HACCP, commodities, batch cooking, combi oven, tilt skillet, steam kettle, inventory, ordering, point of sale, Mosaic, Google Sheets, email, leadership, bulletin boards
      Work History
      Cafeteria Manager, 08/2017 to Current
      Hollis Creek School District, Hollis Creek Middle
      - In charge of breakfast and lunch for 780 students with a staff of 7.
      - Make work assignments, approve time sheets and do yearly evaluations.
      - Forecast from the district cycle menu and place grocery, milk, bread and produce orders.
      - Count inventory the last day of the month.
      - Complete daily production records and make sure each tray has the components to be reimbursable.
      - Take and log temperatures at recieving, cooking, holding and cooling.
      - Work with the nurse on 31 students with diet orders (peanut, gluten, dairy, carb counts and one puree).
      - Count down two registers and make the deposit.
      - Keep meals per labor hour at district target.
      - Scored 98 or better on all health inspections and had no findings in the 2024 state administrative review.
      - Train subs and new hires for other buildings.
      - Call parents about negative balances.
      Cook, 09/2011 to 06/2017
      Hollis Creek School District, Orchard Elementary
      - Prepared main dish and vegetable for 420 using USDA standardized recipes, adjusting for the days count.
      - Baked yeast rolls and cinnamon rolls from scratch.
      - Served on the line with correct scoops and spoodles.
      - Washed pots and pans and tested the sanitizer.
      - Worked the summer feeding program packing sack lunches for five parks.
      Home Daycare Provider, 02/2005 to 08/2011
      Self Employed
      - Cared for six children in my licensed home.
      - Planned and fixed meals and snacks and turned in menus and counts to the food program.
      - Kept my own books and collected weekly fees.
      - Did preschool activities, potty training and naps.
      Deli Clerk, 05/2001 to 01/2005
      Varney's Market
      - Sliced meat and cheese, fried chicken and made salads.
      - Made up party trays for customer orders.
      - Waited on the counter and cleaned the cases at close.
      Education
      High School Diploma, 1999
      Hollis Creek High School
      Early Childhood classes, 12 hours, Tri-Valley College
      Certifications
      ServSafe Food Protection Manager, exp. 07/2028. School nutrition association Level 2 certificate. Civil rights training yearly. CPR (expired).
      Accomplishments
      Raised breakfast participation from 22 to 47 percent with a grab and go cart by the bus doors. Started Try It Tuesday taste tests with a local orchard. Support Staff Person of the Year 2022. Put on the teacher back to school luncheon and the Veterans Day breakfast each year.
      Additional Information
      My kids are grown now so I am looking for year round work. Have current fingerprint clearance. I enjoy baking, camping and going to flea markets with my sister.
      Additional Skills
      baking, cash, child care, cleaning, cooking, counts, customer service, deposits, evaluations, inspections, menus, ordering, planning, receiving, recipes, records, sanitation, serving, time sheets
    labels:
      hospital_cook: { grade: 3, met: "YYY?YYYYNNYY" }
      school_director: { grade: 3, met: "YNY?NY?YNYNN" }
      catering_chef: { grade: 1, met: "YNNN?YYYYNNN" }
  - text: |
      DIRECTOR OF CULINARY EXPERIENCE
      Executive Summary
      Innovative hospitality leader passionate about elevating the dining journey. Change agent with a history of exceeding expectations in quality, satisfaction and financial performance. Servant leader and builder of people.
      Core Competencies
      Senior living, budgeting, PPD, labor management, therapeutic diets, IDDSI, MDS section K, survey readiness, menu engineering, vendor relations, MealTracker, PointClickCare, Microsoft Office, special events, resident engagement
      Professional Experience
      Director of Culinary Experience, 10/2019 to Current
      Ashgrove Commons Retirement Community, City, State
      Oversee three meals a day, 365 days a year for 210 residents across independent, assisted and a 60 bed skilled nursing unit. Hire, schedule, evaluate and discipline 34 associates. Own a $1.6M budget and explain variances to the executive director monthly, food cost has been at or under plan five of six years. Write five week seasonal menus which are approved by the consulting dietitian. Visit new admissions for preferences, attend care conferences and weight meetings. Audit trays for correct diet and texture. Purchase through group contract and take monthly inventory. Give monthly in-services on hand washing, temperatures and thickened liquids. Deficiency free in dietary on last three state surveys. Chair resident food committee, satisfaction up from 71 to 89. Put on family holiday buffets for 300 and marketing luncheons. Still jump on the line when a cook calls off.
      Food Service Supervisor, 03/2013 to 09/2019
      Mercer Plains Hospital, City, State
      Supervised evening tray line and call center for a 180 bed hospital, 14 union employees. Checked renal, cardiac and consistent carb trays against tickets. Rounded on patients. Maintained HACCP logs and prepared for Joint Commission. Closed out cafeteria registers and safe. Helped roll out room service style ordering. Answered first step grievances.
      Kitchen Manager, 06/2007 to 02/2013
      Tumbleweed Jack's Grill, City, State
      Managed back of house in a $2.8M casual chain unit. Line checks, prep sheets, truck orders and weekly food cost. Worked all stations. Certified trainer, traveled to open three new stores. Lowered waste by two points.
      Cook, 09/2002 to 05/2007
      Plainsman Motor Inn, City, State
      Cooked breakfast and lunch to order and prepared prime rib and chicken dinners for wedding receptions and service clubs. Made soups and gravies. Carved on the Sunday buffet. Cleaned and closed kitchen.
      Education
      Dietary Manager Training Program (online), 2015
      Mercer Plains Technical College
      Hotel and Restaurant Management, 2001 to 2002, attended
      Credentials
      CDM, CFPP current. ServSafe Manager and proctor through 2029.
      Honors
      Company wide Dining Program of the Year 2023. Featured in the local paper for our molded puree program. Mentor to two cooks who have since become directors at sister communities.
      Leadership Philosophy
      I believe food is the one thing every resident looks forward to and that a happy team makes happy guests. My door is always open and I would never ask some one to do a job that I would not do myself. Willing to relocate for the right opportunity. Salary history and references furnished upon request.
      Additional Skills
      audits, budget, buffets, catering, coaching, cooking, cost control, hiring, hospital, in-services, inventory, kitchen manager, marketing, menus, mentoring, purchasing, safety, sanitation, scheduling, supervisor, training, union
    labels:
      hospital_cook: { grade: 2, met: "YY?Y?YYYYNNY" }
      school_director: { grade: 2, met: "YNNYYYYYYN?Y" }
      catering_chef: { grade: 2, met: "Y??NYYYYYNNN" }
  - text: |
      OWNER / EXECUTIVE CHEF / CHIEF EVERYTHING OFFICER
      About Me
      Creative entrepreneur and classically trained chef with a flair for presentation. After ten wonderful and exhausting years I have sold my business and am excited to bring my talents to an established team.
      Skills
      Off premise catering, weddings, menu design, costing, proposals, tastings, BEOs, hors d'oeuvres, charcuterie, vegan and gluten free, rentals, staffing, Caterease, QuickBooks, Excel, Instagram, networking, van driving
      Experience
      Owner / Executive Chef, 05/2016 to 08/2026
      Fig & Thimble Catering
      Built a full service catering company from my church kitchen to $780,000 in annual sales. Did about 140 events a year from boxed lunches to plated weddings for 350 in barns, tents and museums. Met with couples and corporate clients, wrote custom menus and priced every recipe to hold a 29% food cost. Did all purchasing from two broadliners and local farms. Hired, trained and scheduled 4 full time and about 25 on call staff and ran payroll. Made prep and pack lists, loaded the vans, drove, and set up field kitchens with hot boxes and propane ovens. Accomodated allergies and religious diets at nearly every event. Held county permit with A ratings throughout. Made the annual budget and went over the P&L with my accountant quarterly. Pivoted to home delivered dinners in 2020.
      Banquet Sous Chef, 02/2011 to 04/2016
      The Grand Larchmont Hotel
      Second in command of banquet kitchen serving 22,000 sq ft of meeting space. Produced from event orders for groups up to 900, converting recipes to volume and timing plate ups. Directed 8 cooks and stewards. Attended daily BEO meeting. Made soups and sauces in 60 gallon kettles and roasted in combi ovens. Did the cold displays and action stations. Took part in month end inventory.
      Garde Manger / Tournant, 07/2008 to 01/2011
      Restaurant Sabine
      Salads, terrines, raw bar and desserts in a 60 seat French restaurant, later covering all hot stations on cooks nights off. Butchered ducks and lamb. Everything made in house.
      Paralegal, 09/2001 to 08/2006
      Dunphy, Roake & Lisle
      Drafted discovery, summarized depositions and kept the calendar for two litigation partners. Organized trial exhibits. Brought in so many baked goods that they told me to go to cooking school.
      Education
      A.O.S. Culinary Arts, 2008, Larchmont Culinary Institute
      B.A. English, 2001, St. Brannock College
      Certifications
      Certified Food Protection Manager (renewed 2024). Alcohol server training, lapsed. Clean driving record.
      Recognition
      Readers choice Best Caterer 2019, 2022 and 2023. Preferred vendor at eleven venues. Guest chef for the annual farmland trust dinner. Occasional cooking segment on the local morning show.
      Community
      Teach a kids pizza class at the library each summer. Donated leftovers weekly to the womens shelter. Member of a women in business round table.
      What I Am Looking For
      A place where I can cook and lead without also being the plumber, the bookkeeper and the collections department. I have a non compete for social catering within the county until 08/2027 but it does not apply to hotels, clubs or institutions.
      Additional Skills
      banquet, budget, calendar, catering, clients, cooking, French, hiring, inventory, litigation, marketing, menus, payroll, pricing, purchasing, sales, sauces, scheduling, television, vendors
    labels:
      hospital_cook: { grade: 2, met: "YYYNY?YYNY?N" }
      school_director: { grade: 2, met: "YYNYYYYY?NNN" }
      catering_chef: { grade: 3, met: "YYYYYYYYYYNN" }
  - text: |
      DIETARY COOK
      Objective
      Seeking a full time postion where I can use my experience and be a asset to the company. I am hard worker, on time, and respectful to all.
      Skills
      Cooking, tray line, cleaning, sanitizing, special diets, puree, dish machine, stocking, follow directions, lifting 50 lb, Haitian Creole, French, English, patient, flexible, team work
      Experience
      Cook (AM), 06/2021 to Current
      Briarwood Nursing and Rehabilitation, City, State
      I cook breakfast and lunch for 110 residents. Follow the menu spreadsheet and recipe book and make the amount according to census. Prepare regular, no added salt, diabetic and renal and do the ground and puree in the Robot Coupe. Take temperature of all food before service and write in the book, also the fridge and freezer. Serve the steam table while aides call the tickets and watch for allergy and dislikes. Pull meat to thaw for next days. Use convection oven, steamer, flat top and slicer. Clean my area and sign the cleaning schedule. On weekend when manager is not there I call for replacement if somebody is out. State surveyor watched my meal two times with no problem. Residents ask for my rice and beans so manager put it on the menu.
      Dietary Aide, 02/2018 to 05/2021
      Briarwood Nursing and Rehabilitation, City, State
      Set up trays with silverware, drinks, dessert and supplements. Thicken liquids nectar and honey. Push carts to the floors and serve in dining room, talk with residents and get them something else if they do not like. Scrape and run dish machine and check the chemical with strip. Put away delivery with old in front and date everything. Sweep and mop. Show new aides the routine.
      Room Attendant, 09/2014 to 01/2018
      Harborgate Suites, City, State
      Clean 16 rooms a day to hotel standard. Change linen, scrub bathroom and kitchenette, vacuum and restock. Report anything broken and turn in lost and found. Greet guests in hallway. Help in laundry and put out the breakfast bar when attendant was off. Employee of month two times.
      Packer, 03/2012 to 08/2014
      Sunfield Produce Packing (through agency), City, State
      Sort and pack tomatoes and peppers by size and color. Make boxes and stack on pallet. Wear hairnet and gloves and follow the safety rules. Work long hours in season.
      Market Seller, 01/2004 to 12/2010
      Self employed, Haiti
      Buy and sell rice, oil and dry goods. Cook and sell lunch plates to workers. Handle the money and keep customers coming back.
      Education
      Secondary school in Haiti, through 10th year
      English classes level 1 to 4, Harborgate Adult School, 2012 to 2015
      GED preparation, attending now, passed 2 of 4 tests
      Certificates
      Food handler certificate, renewed 03/2026. In-service on resident rights, fire safety, abuse and infection control every year.
      Other Information
      I can work weekend and holiday and can start early 5am. I take the bus so the job need to be near bus line. I sing in church choir and help cook for the church anniversary. Reference from my manager and the director of nursing is available.
      Additional Skills
      breakfast, cleaning, cook, delivery, dining room, housekeeping, laundry, lunch, menu, money, oven, packing, recipe, safety, selling, serving, sorting
    labels:
      hospital_cook: { grade: 3, met: "NYYYYYYYYNN?" }
      school_director: { grade: 0, met: "NNNNNNNNNNNN" }
      catering_chef: { grade: 1, met: "NNNN?Y??YNNN" }
  - text: |
      RESTAURANT GENERAL MANAGER
      Summary
      High energy multi million dollar operator with a passion for people, product and profit. Started as crew and worked my way up. Ready for a better work life balance.
      Highlights
      P&L, labor control, food cost, drive thru speed, hiring, training, cash control, inventory, guest satisfaction, local store marketing, HotSchedules, Crunchtime, Excel, Outlook, bilingual Spanish, food safety audits
      Experience
      General Manager, 01/2019 to Current
      Cluckhouse Chicken (Delmar Foods franchise) - City, State
      - Total responsibility for a $2.4 million quick service restaurant with 38 crew and 5 shift managers.
      - Interview, hire, onboard, review and terminate.
      - Write weekly schedule to sales forecast, holding labor at 24%.
      - Order truck three times a week, count inventory every Sunday night and chase down variance between actual and ideal.
      - Review profit and loss with district manager each period and write action plans.
      - Make sure temperature checklists are done every day part. 96% on last third party audit and no critical violations from the county.
      - Safe counts, deposits and cashier over/short.
      - Answer guest complaints within 24 hours.
      - Grew drop off catering pans to schools and offices by 30%.
      - Training store for the franchise, have certified 11 assistant managers.
      Assistant Manager, 05/2014 to 12/2018
      Pizza Piazza - City, State
      - Ran closing shifts with up to 12 insiders and drivers.
      - Made dough and sauce by the spec chart, stretched, topped and tended ovens during rush.
      - Checked out drivers and did nightly paperwork.
      - Coordinated Friday pizza day deliveries to four private schools.
      - Filled in at other locations as acting manager.
      Wireless Sales Rep, 08/2012 to 04/2014
      TalkTree Mobile - City, State
      - Sold phones, plans and accessories on commission.
      - Transferred contacts and explained bills.
      - Top seller in the kiosk for five months.
      - Did opening counts of all devices.
      Crew / Shift Leader, 06/2007 to 07/2012
      Burger Barrel - City, State
      - Worked grill, fryer, sandwich board, front counter and window.
      - Filtered vats, broke down the shake machine and cleaned lobby and restrooms.
      - Promoted at 18 to run breakfast shift.
      - Trained new crew using station guides.
      Education
      High School Diploma, 2009, Delmar Central High
      Business Administration, 2009 to 2011, Delmar Community College, 40 credits towards associates
      Cluckhouse Leadership Academy, 2019
      Certifications
      ServSafe Manager, valid to 02/2029. First aid. Valid drivers license and insurance.
      Accomplishments
      Manager of the Year for the 14 store group in 2022. Cut crew turnover from 160% to 95%. Took average window time from 4:50 to 3:25. Managed through a six week remodel and the launch of kiosks and three delivery apps with sales up the whole time. Raised the most money in the region for the childrens charity round up two years in a row.
      Personal
      Play in an adult soccer league and DJ family parties. First in my family to manage a business. I plan to go back and finish my degree once I have a more predictable schedule and would value tuition assistance.
      Additional Skills
      action plans, cashier, closing, coaching, customer complaints, delivery, deposits, forecasting, general manager, interviewing, marketing, ordering, paperwork, profit and loss, sales, scheduling, Spanish, wireless
    labels:
      hospital_cook: { grade: 1, met: "Y??NYYYYNN?Y" }
      school_director: { grade: 2, met: "YNNYYYNYYNNN" }
      catering_chef: { grade: 1, met: "?NNNNNYYYNNY" }
  - text: |
      CAKE ARTIST AND BAKERY LEAD
      Summary
      Artistic and self motivated with an eye for detail and many years of early mornings. Provides legendary customer service. Able to juggle multiple orders and deadlines in a busy retail setting.
      Skills
      Buttercream, fondant, airbrush, scratch baking, laminated dough, bakers math, proofing, rack oven, spiral mixer, sheeter, merchandising, shrink, ordering, allergen labeling, sanitation, register, creativity
      Experience
      Bakery Lead / Decorator, 03/2018 to Current
      Hartwell's Fresh Market, City, State
      Decorate 25-40 case and custom cakes a day and many more at graduation time. Take orders in person and by phone and sit down with brides for tiered cakes. Write the daily bake list for four clerks and keep them on task when the department manager is off. Order icing, frozen dough and packaging on the handheld and help count quarterly inventory. Scan out stales for donation. Make sure ingredient and allergen labels are right and keep nut items on separate pans. Record cooler temps twice a day and rotate by date. Teach new clerks to write on cakes and do borders. Build holiday displays. Get called up front to run a register when lines are long.
      Baker, 09/2012 to 02/2018
      Morning Dove Bakehouse, City, State
      Came in at 3am to mix, shape and bake breads, croissants, scones and muffins for the shop and 15 wholesale accounts. Scaled formulas up or down depending on orders. Made quiche and one soup daily for the lunch counter. Maintained the starter. Packed orders and sometimes drove the delivery van. Cleaned mixers, benches and floors. Worked the Saturday farmers market booth and handled the cash box. Developed a cardamom bun that became the best seller.
      Floral Designer, 04/2007 to 08/2012
      Petal Pushers, City, State
      Designed everyday, sympathy and wedding arrangements. Processed incoming flowers and kept the cooler clean. Took wire orders. Set up at churches and reception halls and came back for tear down. Worked 14 hour days for Valentines and Mothers Day.
      Cashier / Framer, 10/2003 to 03/2007
      Crafty Corner, City, State
      Rang up customers, cut fabric and mats and put together custom frames. Taught the beginner cake decorating class on Tuesday nights. Stocked seasonal aisles and did price changes.
      Education
      Fine Arts, 2002 to 2004, Hartwell College of Art, left for financial reasons
      High School Diploma, 2002, Linden Park High School
      Weekend workshops in sugar flowers and chocolate
      Certifications
      State food handler, current. Cottage food permit 2020 to 2023.
      Awards
      First place in the company wide decorating contest 2021 and third in 2024. Blue ribbon for gingerbread house at the festival of trees. Several mystery shop scores of 100.
      Additional Information
      Photos of my work are available on request. I volunteer making birthday cakes for kids in foster care. Starting to have some trouble with my wrist from piping all day so I am interested in more general kitchen work or something with more variety. Prefer mornings. Non smoker with reliable transportation and a very good attendance record.
      Additional Skills
      art, baking, bread, cakes, cash register, cleaning, color, customer orders, decorating, delivery, design, displays, floral, framing, inventory, labels, packaging, pastry, phone, teaching, weddings, wholesale
    labels:
      hospital_cook: { grade: 2, met: "Y?YNYYYYNNYY" }
      school_director: { grade: 1, met: "?NNNNYNNNNNN" }
      catering_chef: { grade: 1, met: "?NNNYYYYYNNN" }
  - text: |
      BANQUET CAPTAIN
      Profile
      Polished front of house professional with two decades of anticipating guest needs. Gracious, quick thinking and impeccably groomed. Known as the person you want in the room when the VIPs arrive.
      Skills
      Banquet event orders, plated, buffet and French service, room sets, wine, bartending, Micros, Delphi, Word and Excel, gratuity reports, staff line ups, timelines, upselling, guest recovery, napkin folds, basic AV
      Work Experience
      Banquet Captain, 08/2016 to Current
      Stonehaven Golf & Country Club
      Run the floor for weddings, outings and galas from 20 to 400 guests. Read the BEO, assign sections and hold pre shift for up to 22 servers and bartenders. Act as the hosts point of contact all night and present the final bill. Coordinate firing of courses with the chef and make sure that vegetarian and allergy plates get to the right seat. Train new servers on sequence of service. Draft the weekly schedule for the F&B director. Count linen, china and liquor monthly and put in the linen order. Issue and reconcile cash bar banks. Help on the plating line when the kitchen is behind. Walk couples through the room at their tasting.
      Catering Server / Driver, 03/2012 to 07/2016
      Silver Ladle Events
      Loaded trucks from the pack list and drove to homes, offices and tents all over the metro. Set up buffets, chafers and coffee. Passed hors d'oeuvres, served and bussed. Garnished platters and assembled salads on site. Broke down, scraped and returned rentals. Was party lead on smaller jobs. Always left the clients kitchen cleaner than we found it.
      Bartender, 11/2006 to 02/2012
      McArdle's Public House
      High volume bar near the arena. Mixed drinks, changed kegs, served food at the rail and checked IDs. Rang $2,500 on game nights with accurate drawer. Cut fruit and stocked. Cut people off diplomatically. Built a following of regulars.
      Actor / Waiter, 06/2002 to 10/2006
      Candlewick Dinner Theatre
      Performed in 19 musicals and comedies and waited on a six table section before the show and at intermission. Helped build and strike sets. Toured elementary schools with the childrens show in the daytime.
      Education
      B.F.A. Theatre, 2002
      Candlewick State University
      Introductory sommelier course, 2018
      Certifications
      TIPS alcohol certification current. Food handler card 2015, expired. CPR/AED through the club, 2025. Valid drivers license.
      Accomplishments
      Mentioned by name in more than 60 online wedding reviews. Captained a dinner for the governor. Moved an outdoor reception for 240 indoors in 25 minutes during a storm. Created a photo binder of standard set ups that cut down on mistakes by the housemen.
      Interests
      Community theatre director, trivia host, travel and collecting vintage cocktail books. Enthusiastic home cook. I am seeking a salaried role with benefits as club business drops off sharply from January to March. Own my own tuxedo. Excellent references from members, planners and past general managers can be supplied at the interview.
      Additional Skills
      acting, banquets, bar, billing, buffets, cash, catering, coordinating, customer service, directing, driver, events, inventory, linen, liquor, meetings, ordering, scheduling, server, set up, supervising, theatre, training, VIP, weddings, wine, working under pressure
    labels:
      hospital_cook: { grade: 1, met: "YNNNNNNYNNNY" }
      school_director: { grade: 1, met: "YNN?N?NNYNNN" }
      catering_chef: { grade: 1, met: "N?NYNYYYYYNN" }
  - text: |
      NUTRITION CARE SPECIALIST (DTR)
      Summary
      Registered dietetic technician with clinical and community background. Evidence based, culturally sensitive and a life long learner. Interested in moving in to a leadership role.
      Highlights
      Nutrition screening, diet education, modified diets, IDDSI, food allergies, nutrient analysis, CBORD, Cerner, Nutrikids, Excel, PowerPoint, calorie counts, tray audits, motivational interviewing, HIPAA, interdisciplinary team
      Experience
      Dietetic Technician, 01/2020 to Current
      Kessler Memorial Hospital - City, State
      - Screen 25 to 30 patients daily for nutrition risk and refer to the RD.
      - Teach heart healthy, diabetic and warfarin diets at bedside.
      - Write individual menus for patients with multiple allergies or restrictions.
      - Maintain recipes and diet restrictions in the diet office software.
      - Do test trays for temperature and accuracy and monthly kitchen sanitation walk throughs for regulatory readiness.
      - Present in-services to hosts and cooks on textures and cross contact.
      - Round on patients about meal satisfaction and follow up on complaints.
      - Mix infant formulas using aseptic technique.
      Menu and Compliance Assistant, 08/2016 to 12/2019
      Kessler City Schools, Food Service Office
      - Planned K-8 cycle menus with the director and ran nutrient analysis to meet the USDA lunch and breakfast meal pattern.
      - Processed free and reduced applications and verification.
      - Checked production records sent in by nine kitchens and compiled the monthly claim.
      - Kept special diet forms on file and posted carb counts for nurses.
      - Did on site monitoring visits.
      - Made flyers and ran a smoothie bike at health fairs.
      WIC Nutrition Assistant, 06/2013 to 07/2016
      Kessler County Health Department
      - Weighed and measured mothers and children and did hemoglobin checks.
      - Determined eligibility and issued benefits.
      - Led group classes on infant feeding and shopping on a budget.
      - Made reminder calls and kept charts in order.
      Pharmacy Cashier, 09/2008 to 05/2013
      Dell's Drug
      - Rang out prescriptions and front store items and balanced register.
      - Answered phones and took refill numbers.
      - Pulled outdated products and faced shelves.
      - Worked around my class schedule.
      Education
      A.A.S. Dietetic Technology, 2013, Kessler Community College
      Included 450 hours supervised practice with a rotation in quantity food production at a nursing home.
      B.S. Nutrition, online, in progress, expected 2028
      Credentials
      Dietetic Technician, Registered, since 2013. ServSafe Manager, 2023 to 2028. Lactation counselor certificate (not maintained).
      Projects
      Member of the malnutrition quality team, which raised screening within 24 hours from 82 to 97 percent. Redid 30 patient handouts at a sixth grade reading level. Helped select new supplement formulary by running a taste panel. Precept one or two students each spring.
      Volunteer and Interests
      Give grocery store tours for a diabetes support group. Pack boxes at the mobile pantry. Half marathon runner and keep a small blog of freezer meal ideas for busy families. I am comfortable with a rotating weekend and holiday schedule and am willing to obtain any additional certifications that the position may require.
      Additional Skills
      audits, cashier, charts, claims, classes, compliance, counseling, diabetic, diets, eligibility, flyers, hospital, menus, nutrition, patient education, phones, presentations, quality, recipes, sanitation, screening, software, teaching, USDA, WIC
    labels:
      hospital_cook: { grade: 1, met: "YN?YN?YYYNNY" }
      school_director: { grade: 2, met: "NYYNNNYY?Y?N" }
      catering_chef: { grade: 0, met: "NNNNYYNNYNNN" }
  - text: |
      LOGISTICS TEAM LEAD / FORMER NAVY CULINARY SPECIALIST
      Summary
      Disciplined veteran with a strong background in operations, supply and team building. Adaptable, mission focused and used to long hours. Looking to get back in to something I enjoy.
      Skills
      Leadership, inventory control, receiving, RF scanner, reach truck, WMS, cold chain, safety, quantity cooking, sanitation, records, Microsoft Office, training, time management, attention to detail, integrity
      Experience
      Inbound Team Lead, 04/2019 to Current
      Northgate Foodservice Distribution, City, State
      Lead 12 receivers and lift operators on the cooler and freezer dock of a warehouse supplying restaurants, schools and hospitals. Assign doors and keep the unloading on schedule. Probe and record product temperatures under the HACCP plan and reject loads that are out of range. Check counts and code dates against the PO. Enforce first in first out. Pull and quarantine recalls. Certify new operators. Report cases per hour to the shift manager. Take part in cycle counts and the annual third party food safety audit.
      Security Officer, 10/2016 to 03/2019
      Ironwood Protective, City, State
      Patrolled an office park overnight on foot and by vehicle. Monitored cameras, signed in visitors and contractors and wrote incident reports. Escorted employees to their cars. Responded to alarms and water leaks. Attended school during the day.
      Culinary Specialist Second Class (E-5), 07/2008 to 07/2016
      United States Navy
      Galley watch captain on a destroyer, directing 6 cooks and 10 attendants in four meals a day for a crew of 300. Prepared meats, starches, soups and sauces from Armed Forces recipe cards converted to head count, using steam jacketed kettles, griddles and convection ovens. Night baker for one deployment. As records keeper ordered provisions, did breakouts and quarterly inventories of $250,000 in stores and kept the mess within its daily allowance. Passed all medical department sanitation inspections. Cooked for the wardroom including receptions for foreign dignitaries in port. Trained junior sailors and wrote their evaluation input. Shore tour managing barracks front desk. Member of the ships fire party.
      Bagger / Stocker, 05/2006 to 06/2008
      Save Barn, City, State
      Bagged groceries, collected carts and stocked dairy after school. Helped customers to their cars. Cleaned up spills and baled cardboard.
      Education
      Associate of Science, General Studies, 2019
      Northgate Community College
      Navy Culinary Specialist "A" School, 2008
      High School Diploma, 2008
      Certifications
      ServSafe Manager 2014 (expired, willing to retake). Powered industrial truck trainer. OSHA 10. Guard card expired. Drivers license.
      Awards
      Navy Achievement Medal (3), Good Conduct Medal (2), Enlisted Surface Warfare pin. Ship was runner up for the fleet food service award in 2013. Warehouse safety champion 2022.
      Additional Information
      I compete in a few backyard barbecue contests each summer and cook the Thanksgiving meal at my veterans post. Five years in a freezer has been enough. Can work any shift, lift 75 lbs and pass a background check. Eligible for veterans preference. DD-214 and evaluations are available on request, as well as civilian references.
      Additional Skills
      audit, baking, cameras, cooking, cycle counts, evaluations, forklift, front desk, HACCP, incident reports, inspections, inventory, logistics, Navy, ordering, patrol, receiving, recipes, security, shipping, stocking, team lead, warehouse
    labels:
      hospital_cook: { grade: 3, met: "YYYNYYNYN?YN" }
      school_director: { grade: 1, met: "Y?N?YYNNYNNN" }
      catering_chef: { grade: 2, met: "Y??NNNYY?NNN" }
  - text: |
      KITCHEN SPECIALIST / SHOWROOM MANAGER
      Summary
      Award winning kitchen professional with 17 years of turning dreams in to reality. Consultative seller with strong product knowledge and project management skills. Consistent top producer.
      Skills
      Kitchen design, 2020 Design, Chief Architect, cabinetry, countertops, ranges, ventilation, refrigeration, estimating, ordering, budgets, vendor relations, scheduling, inspections, Microsoft Office, CRM, closing, catering to high end clientele
      Experience
      Showroom Manager / Senior Kitchen Designer, 02/2017 to Current
      Alcott Kitchen & Bath Gallery - City, State
      Manage a showroom with three designers and a coordinator, including hiring, training, schedules and reviews. Personally sell $1.3 million a year. Meet with home owners to learn how they cook and entertain, measure, and produce layouts and renderings. Prepare quotes holding a 38% margin. Place orders with six manufacturers and check acknowledgements line by line. Schedule deliveries and installers and walk the punch list. Responsible for the showroom operating budget and yearly display inventory. Host monthly evenings where a guest chef demonstrates the steam and induction ovens. Have also designed two church kitchens and a break room for a hospital. Resolve service issues and warranty claims.
      Kitchen Department Specialist, 06/2011 to 01/2017
      BuildRight Home Centers - City, State
      Sold stock and special order cabinets, tops and appliances. Drew 8 to 10 kitchens a week. Followed up on leads and offered store financing. Rang sales and took deposits. Down stocked and kept aisle safe and shoppable. Taught Saturday do it yourself clinics. Department was first in the district three years.
      Appliance Sales Associate, 09/2007 to 05/2011
      Voss TV & Appliance - City, State
      Commission sales of cooking, laundry and refrigeration products and extended warranties. Attended factory trainings. Set up deliveries and handled damaged unit exchanges. Tagged the floor for weekly ads. Baked cookies in the display ovens on weekends to draw traffic.
      Administrative Assistant, 08/2002 to 08/2007
      Penhallow Builders - City, State
      Answered phones, typed contracts and change orders and pulled permits. Kept the selection sheets for each house. Ordered lunches for meetings and planned the company picnic. Filed lien waivers and matched invoices. Sat in the model home on Sundays.
      Education
      Associate of Applied Science, Interior Design, 2010
      Alcott Technical College
      Penhallow High School, 2001
      Certifications
      Associate Kitchen and Bath Designer, 2014. Aging in place specialist, 2019 (not renewed). Valid drivers license.
      Awards
      Chapter design competition, first place medium kitchen 2021 and peoples choice 2023. Project published in a regional home magazine. Million Dollar Club six years in a row. Five star average on over 80 client reviews.
      Personal
      Avid home cook and dinner party hostess who has remodeled two of her own kitchens. Volunteer on the selection committee for an affordable housing charity and coordinate donated cabinets for their resale store. Enjoy pickleball, antiques and trips to the lake. Looking for a management position with a base salary rather then commission, and open to related industries where my knowledge of kitchens and people would be a fit.
      Additional Skills
      administrative, appliances, budget, cabinets, CAD, change orders, clients, contracts, cooking, design, financing, hiring, inventory, invoices, kitchens, layouts, measuring, merchandising, permits, quotes, sales, showroom, warranty
    labels:
      hospital_cook: { grade: 0, met: "YNNNNNNYNNNY" }
      school_director: { grade: 0, met: "NNNYYNNNYNNN" }
      catering_chef: { grade: 0, met: "NNNNNNYYYNNN" }
  - text: |
      DEVOPS ENGINEER (CHEF)
      Summary
      Automation focused engineer who likes boring, repeatable systems. Comfortable across the stack and on call. Strong believer in documentation and blameless culture.
      Technical Skills
      Chef, cookbooks, recipes, Test Kitchen, Knife, InSpec, Ruby, Bash, Python, Terraform, AWS, Docker, Jenkins, Git, Linux, Nagios, Datadog, Jira, Confluence, batch processing, production support, inventory, cost control
      Experience
      Senior DevOps Engineer, 05/2020 to 09/2026
      Platewise (online ordering software for restaurants)
      - Maintained 70 cookbooks and several hundred recipes configuring 900 servers in production.
      - Standardized recipes across teams and required Test Kitchen runs before merge.
      - Scaled the menu and ordering services for lunch and dinner rush, peaking at 40,000 orders an hour.
      - Supported the kitchen display and catering modules used by 3,000 locations.
      - Cut cloud spend 27% through rightsizing and reserved capacity.
      - Automated evidence collection for PCI and SOC 2 inspections.
      - Mentored three junior engineers and ran onboarding workshops.
      - Incident commander one week in five. Position eliminated after acquisition.
      Systems Engineer, 08/2015 to 04/2020
      Corvid Analytics
      - Built the first configuration management setup, replacing hand built hosts.
      - Baked machine images nightly and managed the build pipeline.
      - Set up temperature and power monitoring in the colocation cage.
      - Kept hardware inventory and ordered parts from vendors.
      - Migrated batch jobs to containers with no customer downtime.
      - Wrote runbooks and led post incident reviews.
      Support Analyst, 06/2012 to 07/2015
      Ledgerleaf Software
      - Answered phone and email tickets from small business customers.
      - Reproduced bugs and wrote SQL to repair data.
      - Wrote 60 knowledge base articles.
      - Highest satisfaction rating on the team in 2014.
      - Scripted a log collector which is how I got moved in to operations.
      Student Lab Monitor, 09/2009 to 05/2012
      Wexcombe University
      - Opened and closed the library computer lab.
      - Cleared printer jams and helped students log in.
      - Reimaged machines between semesters.
      - Enforced the no food or drink policy.
      Education
      B.S. Information Systems, 2012
      Wexcombe University
      Minor in music. Capstone was a room booking system for the student union.
      Certifications
      AWS Solutions Architect Associate (2019, expired). Certified Chef Developer (2018). Kubernetes administrator, studying.
      Open Source and Talks
      Maintainer of two community cookbooks with about 400 stars between them. Gave a lightning talk called Too Many Cooks on managing shared code ownership. Help organize the local infrastructure meetup, including finding speakers and sponsors and ordering the pizza.
      Other
      Home lab with more machines than is reasonable. Sourdough and home brewing since before it was fashionable. Play upright bass in a jazz trio. Prefer remote or hybrid work, no relocation. Authorized to work without sponsorship. I am most interested in small teams where I can own a problem from end to end and see the effect on real users, and I am open to contract to hire arrangements.
      Additional Skills
      agile, automation, build, capacity planning, Chef, cloud, configuration management, containers, cookbooks, customer support, debugging, deployment, hardware, incident response, inventory, kitchen, mentoring, menu, monitoring, ordering, pipelines, production, recipes, release, scaling, scripting, servers, SQL, testing, training, vendors, workshops
    labels:
      hospital_cook: { grade: 0, met: "YNNNNNNYNNNN" }
      school_director: { grade: 0, met: "NNNNNNNNNNNN" }
      catering_chef: { grade: 0, met: "NNNNNNY?YNNN" }
  - text: |
      BATCH COOK OPERATOR / PRODUCTION LEAD
      Summary
      Experienced operator with a good safety and attendance record. Mechanically inclined. Takes pride in making a quality product right the first time. Plant is closing in January and I am available after that or sooner.
      Skills
      Batching, cook kettles, recipes, scaling ingredients, mixers, ovens, temperature control, viscosity, pH, SAP, lockout tagout, confined space, forklift, 5S, HazCom, ISO 9001, shift reports, troubleshooting, clean in place
      Work History
      Resin Cook / Lead Operator, 07/2014 to Current
      Halvard Adhesives & Coatings, City, State
      Work in the glue kitchen cooking industrial starch adhesives and resins in 2,000 gallon steam jacketed reactors. Weigh up and charge raw materials per the recipe and adjust for batch size. Bring up to temperature, hold and cool down, logging readings every 15 minutes. Pull samples for solids and viscosity and make corrections. Filter and pump to totes. Boil out kettles with caustic between products. As lead I line up the work for five operators on nights, do the hand off meeting and train all new cooks, which takes about six months. Count raw materials at month end and use oldest lots first. Member of the spill team. First pass quality is 98.6% on my shift.
      Oven Operator, Powder Coat Line, 02/2009 to 06/2014
      Strake Metal Finishing, City, State
      Set bake times and temperatures for different parts. Hung and unloaded racks. Titrated the wash tanks. Checked film thickness and cure. Did color changes and cleaned the booth. Prepped and masked parts to print. Filled out travelers and scrap tags. Helped maintenance with chain and burner problems on weekends.
      Custodian, 08/2005 to 01/2009
      Halvard Township Schools, City, State
      Cleaned classrooms, restrooms and gym on second shift. Set up and took down cafeteria tables and ran the floor scrubber. Mixed cleaning chemicals per label. Stripped and waxed in summer. Opened building for scouts and ball teams and locked up after. Shoveled snow and changed light bulbs.
      Farm Hand, 05/2001 to 07/2005
      Oberlin Dairy Farm, City, State
      Milked 140 head twice a day, mixed feed rations and scraped barns. Washed down the parlor and pipeline. Baled hay and fixed fence. Operated tractors and skid steer. Took care of calves.
      Education
      High School Diploma, 2001
      Halvard Township High School, vocational agriculture
      Industrial Maintenance certificate, started 2018, completed 3 of 8 classes
      Training
      Forklift license current. HAZWOPER 24 hour. Respirator fit tested. First aid and CPR 2025. Low pressure boiler license, let it lapse in 2020. Lean yellow belt.
      Accomplishments
      Twelve years no recordable injury. Came up with a change in order of addition that took 40 minutes off our biggest running product, got a $1,000 suggestion award. Was sent to the sister plant for three weeks to help them start up a new reactor.
      Personal
      Volunteer fire fighter for 15 years and help flip pancakes at our yearly fundraiser. Deer hunting, small engine repair, and following my daughters softball team. Willing to learn a new trade and start at the bottom if there is a future in it.
      Additional Skills
      batch, blending, boiler, chemicals, cleaning, cook, custodial, forklift, inspection, inventory, kettles, lead, logs, machine operator, maintenance, mixing, ovens, production, pumps, quality, recipes, safety, sampling, training, weighing
    labels:
      hospital_cook: { grade: 0, met: "YNNNNNNYNNNN" }
      school_director: { grade: 0, met: "NNNNNNNNNNNN" }
      catering_chef: { grade: 0, met: "NNNNNNYYNNNN" }
  - text: |
      ENVIRONMENTAL SERVICES MANAGER
      Professional Summary
      Healthcare support services manager with a focus on patient experience, infection prevention and employee engagement. Bilingual. Track record of improving scores and controlling costs in both contract and in house settings.
      Areas of Expertise
      Housekeeping, laundry, floor care, sanitation, infection control, Joint Commission, HCAHPS, OSHA, budgets, scheduling, collective bargaining agreements, purchasing, par levels, Kronos, Excel, Word, PowerPoint, English and Spanish
      Experience
      EVS Manager, 06/2018 to Current
      Calloway Support Services at Pemberton General Hospital
      Manage 52 FTEs and three supervisors over three shifts in a 240 bed facility. Responsible for recruiting, orientation, corrective action and payroll in a union shop. Prepare and track a $2.3M budget and present monthly results to the client. Order chemicals, paper and equipment and keep inventory at par. Round on 15 patients a day and do service recovery. Inspect rooms with fluorescent marker and ATP testing. Cleanliness scores rose from the 41st to the 78th percentile. Reduced bed turn time by 19 minutes. Department cleans the cafeteria seating area and sets up rooms for catered meetings, and I sit on the environment of care committee along with the food service director. Conduct monthly safety training in two languages.
      Housekeeping and Laundry Supervisor, 01/2013 to 05/2018
      Maple Terrace Nursing Center
      Supervised 11 housekeepers and laundry aides in a 120 bed home. Made schedules and deep clean calendar. Kept safety data sheets current. Attended resident council and tracked down missing clothing. Took part in annual state survey with no tags for my department in four of five years. Served as weekend manager on duty in rotation, which included helping to pass trays at lunch.
      Assistant Executive Housekeeper, 04/2007 to 12/2012
      The Pemberton Plaza Hotel
      Opened the house, assigned boards and inspected up to 60 rooms a day. Handled guest requests and complaints. Did monthly linen counts. Trained room attendants. Coordinated with front desk and engineering on out of order rooms and a full renovation of six floors.
      Office Cleaner, 10/2002 to 03/2007
      Nightingale Building Care
      Cleaned offices, break rooms and restrooms in three buildings in the evening. Became crew leader with keys and alarm codes. Drove the company van and delivered supplies to other crews.
      Education
      Associate in Business Management, 2016
      Pemberton Community College
      GED, 2004
      Certifications
      Certified Health Care Environmental Services Professional, 2021, current. Six Sigma yellow belt. Carpet care technician (expired).
      Achievements
      Regional account of the year 2023. Led the department through COVID with no unit ever left uncovered. Converted to microfiber and a dilution control system saving $46,000 annually. Started an English class on site with the adult school, nine employees have been promoted since.
      Objective
      The contract at my hospital is going out to bid and I would like to broaden in to other support departments or a multi service director role. I learn quickly, I am visible on the floor, and my people know I will pick up a mop next to them. Open to travel up to 25 percent.
      Additional Skills
      budget, chemicals, cleaning, committees, customer service, hiring, hospital, hotel, inspections, inventory, laundry, long term care, ordering, orientation, payroll, presentations, safety, scheduling, Spanish, supervision, training, union
    labels:
      hospital_cook: { grade: 0, met: "YNNNNNNYNNNN" }
      school_director: { grade: 1, met: "NYNYYNNNYNNY" }
      catering_chef: { grade: 0, met: "NNNNNNYYYNNY" }
