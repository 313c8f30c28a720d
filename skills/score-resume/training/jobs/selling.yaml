jobs:
  assistant_store_manager:
    title: Assistant Store Manager
    duties:
      - "Run the sales floor and act as manager on duty in a home goods store"
      - "Hire, schedule and coach a team of 20 associates"
      - "Open and close the building and prepare deposits"
      - "Oversee freight flow, floor sets and inventory counts"
      - "Review weekly results with the Store Manager and act on them"
    requirements:
      - { text: "High school diploma or equivalent", required: true }
      - { text: "Minimum of 2 years of supervisory experience in a retail, restaurant, hospitality or similar customer facing environment", required: true }
      - { text: "Knowledge of cash handling procedures including register accountability, safe counts, deposits, etc.", required: true }
      - { text: "Demonstrated ability to recruit, interview and select hourly associates", required: true }
      - { text: "Working knowledge of merchandising standards and product presentation", required: true }
      - { text: "Experience with inventory control and/or loss prevention practices", required: true }
      - { text: "Ability to read and interpret operating statements and financial reports such as P&L, payroll and sales reports and use them to make business decisions", required: false }
      - { text: "Kronos or similar workforce scheduling software a plus", required: false }
      - { text: "Bilingual English/Spanish (Preferred)", required: false }
  inside_sales:
    title: Inside Sales Representative
    duties:
      - "Sell maintenance and shop supplies to contractors and plants by phone and email"
      - "Prepare quotes, enter orders and follow them through to delivery"
      - "Call on new and lapsed accounts every day"
      - "Keep customer and opportunity records current"
    requirements:
      - { text: "2+ years of experience in sales, customer service or a related field", required: true }
      - { text: "Comfortable prospecting for new business, including cold calling and following up on leads", required: true }
      - { text: "Experience preparing price quotations, bids and/or proposals for customers", required: true }
      - { text: "Proven track record of meeting or exceeding sales goals", required: true }
      - { text: "Strong computer skills", required: true }
      - { text: "Must be able to process customer orders from start to finish and research and resolve issues such as backorders, returns, shipping errors and billing discrepancies", required: true }
      - { text: "B2B sales: 2 years (Preferred)", required: false }
      - { text: "Prior use of a CRM (Salesforce, HubSpot, Dynamics, etc.)", required: false }
      - { text: "Background in industrial, construction, electrical or automotive products is helpful", required: false }
  key_account_manager:
    title: Key Account Manager
    duties:
      - "Own the relationship with regional grocery chains and distributors for a snack maker"
      - "Negotiate annual programs, pricing and promotions"
      - "Present line reviews and quarterly business reviews"
      - "Forecast volume and manage the trade budget"
      - "Direct brokers in the region"
    requirements:
      - { text: "Bachelor's degree in Business, Marketing or related field", required: true }
      - { text: "At least five (5) years of progressive account management, outside sales or business development experience with responsibility for growing an assigned book of business or territory", required: true }
      - { text: "Experience negotiating pricing, terms and contracts with customers", required: true }
      - { text: "Ability to develop and deliver presentations to buyers and senior level decision makers", required: true }
      - { text: "Sales forecasting and budgeting experience", required: true }
      - { text: "Food, beverage or other consumer packaged goods industry experience", required: true }
      - { text: "Proficient in Excel and PowerPoint", required: true }
      - { text: "Familiarity with syndicated data (Nielsen, IRI/Circana, SPINS)", required: false }
      - { text: "Has managed broker and/or distributor partners", required: false }
      - { text: "Understanding of trade promotion planning and post-event analysis preferred", required: false }
resumes:
  - text: |
      STORE MANAGER

      Summary
      Energetic professional with more than ten years of experience in fast paced settings. Known for building strong teams and keeping customers coming back. Looking for a company where I can continue to grow and make a difference every day.

      Skills
      Team building, Customer service, Visual standards, Goal setting, Conflict resolution, Microsoft Office, Time management, Opening and closing, Multitasking

      Experience
      Store Manager, Juniper Lane Clothing, Apr 2021 - Present
      - Responsible for all daily operations of a $1.9 million women's apparel store with 14 employees.
      - Held open house job fairs each fall and brought on 10 to 12 seasonal staff.
      - Wrote weekly schedules to stay inside the hours given by corporate.
      - Went over the monthly profit and loss with the district manager and cut supply spending by 15%.
      - Changed windows, mannequins and front tables every three weeks.
      - Brought shrink down from 2.4% to 1.1% with fitting room checks and weekly counts.
      - Finished over sales plan in 2022, 2023 and 2025.
      - Took care of upset customers and approved returns outside of policy.
      - Gave yearly reviews and wrote up employees when needed.

      Assistant Manager, Stride Shoe Outlet, Aug 2017 - Mar 2021
      - Led shifts of four to six associates.
      - Counted down drawers at night and took the money to the bank in the morning.
      - Checked in shipment and sent transfers to other locations.
      - Showed new hires how to measure feet and suggest add on items.
      - Did markdowns and changed signs for weekly sales.
      - Called other stores to locate sizes for customers.

      Server, Captain Bill's Seafood, May 2014 - Jul 2017
      - Waited on up to seven tables at a time.
      - Told guests about daily specials and desserts.
      - Rolled silverware and completed side work.
      - Helped with large parties and holiday brunches.

      Camp Counselor, Pine Hollow Day Camp, Jun 2013 - Aug 2013
      - Watched a group of twelve children ages 7 to 9.
      - Led crafts, games and swim time.
      - Walked campers to their cars at pick up and kept track of lunch boxes, towels and inhalers.

      Education
      Associate of Arts, General Studies, Tidewater Valley Community College, 2016
    labels:
      assistant_store_manager: { grade: 3, met: "YYYYYYYNN" }
      inside_sales: { grade: 2, met: "YNNYY?NNN" }
      key_account_manager: { grade: 1, met: "NNNN?N?NNN" }
  - text: |
      COMMERCIAL PARTS MANAGER

      Professional Summary
      Hardworking and dependable individual with a lifelong interest in cars and helping people. Quick learner who works well alone or with a team. Fluent in Spanish and English. Ready to take on new challenges with a stable company.

      Skills
      Parts lookup, Customer relations, Phone etiquette, Leadership, Problem solving, Electronic catalogs, Outlook, Battery testing, Organization

      Work History
      Commercial Parts Manager, Roadway Auto Parts, Feb 2023 - Present
      - Take 70 or more calls a day from repair shops, dealers and city fleets.
      - Price out complete jobs for shop owners and email them the numbers.
      - Key in orders, locate out of stock parts at the hub and send out drivers.
      - Write credits for cores, warranties and wrong parts.
      - Phone and visit garages that do not buy from us yet, opened 31 new accounts.
      - Grew the desk from $14,000 to $23,000 a week, 112% of target last year.
      - Remind customers about past due statements.
      - Keep mileage and oil change logs for three delivery trucks.

      Assistant Store Manager, Roadway Auto Parts, Jun 2019 - Jan 2023
      - Ran the store on nights and weekends with a crew of five.
      - Balanced tills and the safe and made up the daily deposit.
      - Set planograms and built end caps for monthly specials.
      - Did cycle counts and corrected on hand quantities.
      - Trained new counter people on the catalog and register.
      - Installed wipers and batteries for customers in the parking lot.
      - Put away the weekly truck.

      Lube Technician, Speedy Oil Express, Sep 2016 - May 2019
      - Changed oil and filters on cars and light trucks.
      - Checked fluids, belts and tire pressure.
      - Let customers know what services were due by mileage.
      - Kept the pit and bays clean and free of spills.

      Laborer, Ortega Landscaping, Apr 2015 - Aug 2016
      - Mowed, edged and trimmed residential yards.
      - Spread mulch and planted shrubs.
      - Loaded equipment on the trailer at the end of the day.
      - Dug trenches for sprinkler lines and hauled branches and clippings to the county dump.

      Education
      High School Diploma, Mesa Ridge High School, 2015

      Certifications
      ASE P2 Parts Specialist
    labels:
      assistant_store_manager: { grade: 3, met: "YYYNYYNNY" }
      inside_sales: { grade: 3, met: "YYYYYYYNY" }
      key_account_manager: { grade: 1, met: "NN?NNNNNNN" }
  - text: |
      TERRITORY MANAGER

      Summary
      Results oriented professional who believes in long term relationships and doing what I say I will do. Came up through the restaurant business and understand what owners go through. Seeking the next step in my career.

      Skills
      Relationship building, Consultative selling, Menu costing, Collections, Salesforce, Excel, PowerPoint, Route planning, Product knowledge

      Experience
      Territory Manager, Great Plains Foodservice, Mar 2019 - Present
      - Look after 85 restaurants, schools and nursing homes buying $6.2 million a year in groceries, meat and paper.
      - Knock on at least ten new kitchen doors a week and have doubled the route since taking it over.
      - Put together side by side price comparisons and written offers for prospects.
      - Worked out three year prime vendor agreements, including margins and days to pay, with two restaurant groups.
      - Pitch new items and yearly savings recaps to owners and their executive chefs.
      - Place orders by cutoff, find substitutes for shorts and issue credits for damaged cases.
      - Ride along with manufacturer reps when they are in town.
      - Made President's Circle in 2022 and 2024 for finishing over plan.
      - Collect on open balances.

      General Manager, Copper Kettle Grill, Jan 2015 - Feb 2019
      - Oversaw a 140 seat restaurant with 35 front and back of house employees.
      - Interviewed and hired all servers, cooks and hosts.
      - Took weekly food and liquor inventory and tracked down waste.
      - Reconciled server checkouts and prepared bank drops.
      - Kept food and labor cost in line with the monthly P&L budget.
      - Passed all county health inspections.
      - Booked private parties and holiday events.

      Bartender, The Depot Taproom, Aug 2011 - Dec 2014
      - Mixed drinks and poured beer in a busy college bar.
      - Checked identification and cut off guests when necessary.
      - Changed kegs and stocked coolers.
      - Cleaned the bar and floor mats at closing.
      - Came up with a few seasonal cocktails and ran the music on trivia and karaoke nights.

      Education
      Bachelor of Science, Business Administration, Flint Hills State University, 2014

      Certifications
      ServSafe Manager (expired)

      Activities
      Volunteer cook for the yearly firefighters' pancake feed. Youth wrestling booster club.
    labels:
      assistant_store_manager: { grade: 2, met: "YYYYNYYNN" }
      inside_sales: { grade: 3, met: "YYYYYYYYN" }
      key_account_manager: { grade: 3, met: "YYYY?YYNNN" }
  - text: |
      NATIONAL ACCOUNT MANAGER

      Profile
      Strategic and collaborative leader with a history of delivering profitable growth. Equally comfortable with the big picture and the details. Passionate about brands that families use every day and about mentoring the people around me.

      Core Competencies
      Joint business planning, Category insights, Customer development, Cross functional leadership, Circana, Retail Link, Advanced Excel, Storytelling

      Experience
      National Account Manager, Brightwell Home Products, Jul 2021 - Present
      - Lead a $28 million dish soap and cleaner business at two drug chains and one dollar chain.
      - Sell in new items at annual line reviews with category merchants and their vice presidents.
      - Landed two list price increases and a new supply agreement without losing distribution.
      - Build the promotional calendar, control $3.4 million in trade funds and measure lift and return after each ad.
      - Submit a rolling twelve month volume call to demand planning.
      - Delivered 106% of quota on average over four years.
      - Work with finance to clear invalid deductions.
      - Mentor one sales analyst.

      Regional Account Manager, Tillman Pet Foods, May 2017 - Jun 2021
      - Called on the headquarters of eleven grocery and farm store chains in the Southeast.
      - Set priorities and scorecards for three broker agencies and replaced one that was not performing.
      - Gained 4,200 new points of distribution.
      - Recommended shelf layouts to retailers based on market share data.
      - Staffed the company booth at national trade shows.

      Sales Analyst, Tillman Pet Foods, Jun 2015 - Apr 2017
      - Pulled weekly scan data and prepared dashboards for the field team.
      - Filled out new item forms and kept price lists up to date.
      - Tracked competitor launches and ad activity.
      - Arranged samples for customer meetings.

      Resident Assistant, Carolina Piedmont University, Aug 2013 - May 2015
      - Lived on a floor of 40 first year students and enforced housing rules.
      - Planned monthly social programs.
      - Helped roommates work through disagreements.
      - Made evening rounds of the building and let in students who were locked out of their rooms.

      Education
      B.S. in Marketing, Carolina Piedmont University, 2015

      Affiliations
      Member of a regional network for women in business. Foster home for the county animal shelter since 2020.
    labels:
      assistant_store_manager: { grade: 1, met: "YNNN?N?NN" }
      inside_sales: { grade: 2, met: "Y??YY?YNN" }
      key_account_manager: { grade: 3, met: "YYYYYY?YYY" }
  - text: |
      CUSTOMER ACCOUNT REPRESENTATIVE

      Summary
      Friendly, detail minded team member with a strong work ethic and a good memory for part numbers. Able to juggle many requests at once and stay calm. Interested in a position with room for advancement.

      Skills
      Epicor Eclipse, Microsoft Excel, Data entry, Active listening, Upselling, Vendor relations, Follow up, 60 WPM, Teamwork

      Experience
      Customer Account Representative, Keystone Electric Supply, Oct 2020 - Present
      - Main contact for about 120 electrical contractors and factory maintenance departments.
      - Price bills of material for wire, conduit, lighting and panels, around 25 a day.
      - Go back and forth with purchasing agents on price and freight to win the job while holding margin.
      - Write up orders, chase late material with the factories and arrange job site deliveries.
      - Issue RMAs and fix invoices that were billed wrong.
      - Set aside an hour each afternoon to phone companies from the building permit list and introduce our branch.
      - Wrote $3.1 million in 2025 against a goal of $2.7 million.
      - Suggest other brands when lead times are too long.
      - Help put on counter days and customer cookouts.

      Counter Associate, Keystone Electric Supply, Mar 2018 - Sep 2020
      - Waited on walk in electricians and homeowners.
      - Pulled material and cut wire to length.
      - Took cash and card payments and balanced the counter drawer.
      - Helped count the warehouse at year end.
      - Completed manufacturer product classes online.

      Front Desk Attendant, Iron Works Fitness, Jan 2016 - Feb 2018
      - Greeted members and scanned key tags.
      - Gave tours of the club to visitors.
      - Answered the phone and booked tanning appointments.
      - Wiped down machines and folded towels.

      Lifeguard, Borough of Millbrook, May 2014 - Sep 2015
      - Watched swimmers at the community pool.
      - Tested chlorine levels and wrote them in the log.
      - Gave first aid for minor cuts and bee stings.
      - Helped with morning swim lessons and stacked the deck chairs when the pool closed for the day.

      Education
      Laurel Highlands Community College, Business Management, 36 credits completed
      Millbrook Area High School, Diploma, 2014

      Interests
      Fishing, fantasy football, fixing up an older house with my family.
    labels:
      assistant_store_manager: { grade: 1, met: "YNYNN?NNN" }
      inside_sales: { grade: 3, met: "YYYYYYYNY" }
      key_account_manager: { grade: 2, met: "N?YNNN?NNN" }
  - text: |
      BUSINESS ACCOUNT EXECUTIVE

      About Me
      Motivated self starter with a competitive spirit and a passion for technology. I enjoy meeting new people and finding the right solution for them. Hoping to find a role with less driving so I can be closer to home.

      Skills
      Lead generation, Closing, Coaching, HubSpot, Google Workspace, Kronos, Networking, Needs analysis, Conversational Spanish

      Experience
      Business Account Executive, Northstar Wireless, Jan 2024 - Present
      - Sell phone lines, tablets and vehicle tracking to companies with 10 to 200 employees.
      - Make 50 dials a day and attend chamber of commerce mixers to fill my funnel.
      - Review the prospect's current bill and write up a proposal.
      - Demo our solutions for owners and controllers.
      - Negotiate device credits and length of agreement.
      - Submit orders, track shipments and straighten out first bill problems.
      - Give my director a commit number for each month and quarter.
      - Ranked 4th of 38 reps in the region at 118% to quota.

      Retail Store Manager, Northstar Wireless, May 2019 - Dec 2023
      - Managed a mall location with nine consultants and one assistant.
      - Sourced and interviewed candidates and kept the store fully staffed.
      - Counted serialized phones daily and looked into any that were missing.
      - Verified cash drawers and armored car pickups.
      - Reset accessory walls and demo tables for each launch.
      - Role played with reps and held weekly one on ones.
      - Approved time cards and vacation requests.

      Sales Consultant, Sleep Haven Mattress, Jun 2017 - Apr 2019
      - Helped shoppers choose mattresses and adjustable bases on commission.
      - Took financing applications.
      - Set up home deliveries.
      - Sent thank you cards and asked for online reviews.

      Delivery Driver, Tony's Pizzeria, Sep 2015 - May 2017
      - Delivered food on evenings and weekends while in school.
      - Folded boxes and washed dishes between runs.
      - Made change for customers at the door.
      - Learned the streets of three towns and kept my own car clean and in good running order.

      Education
      Bachelor of Arts, History, Lake Erie Western College, 2017

      Volunteer Work
      Assistant coach for a middle school basketball team. Help collect used phones for a local women's shelter.
    labels:
      assistant_store_manager: { grade: 3, met: "YYYYYYNY?" }
      inside_sales: { grade: 3, met: "YYYYYYYYN" }
      key_account_manager: { grade: 2, met: "NNYY?NNNNN" }
  - text: |
      FRONT END AND GROCERY DEPARTMENT MANAGER

      Summary
      Loyal and reliable employee with many years at the same company. I lead by example and am not afraid to get my hands dirty. Store is closing and I am looking for a new home where my experience can be put to use.

      Skills
      Supervision, Ordering, Stock rotation, Customer satisfaction, Food safety, Pallet jack, Handheld scanner, Training, Dependability

      Work Experience
      Grocery Department Manager, Hartley's Market, Sep 2020 - Present
      - In charge of dry grocery, dairy and frozen with 16 clerks on days and overnights.
      - Act as person in charge of the whole store two nights a week.
      - Write orders for five trucks a week and keep the back room low.
      - Plan end displays and lobby stacks around the weekly ad.
      - Get the department ready for quarterly inventory and scan out damages and outdates.
      - Look over weekly sales, gross and labor sheets and move hours around to match.
      - Pick applicants from the online system, meet with them and make job offers.
      - Check in bread, chip and soda vendors at the back door.
      - Pull recalled items as soon as notices come in.

      Front End Supervisor, Hartley's Market, Feb 2016 - Aug 2020
      - Directed cashiers and baggers and gave out breaks.
      - Did pickups and loans, audited tills and balanced the cash office.
      - Sold lottery, money orders and stamps at the service desk.
      - Handled refunds and complaints.
      - Watched self checkout for unpaid merchandise.

      Cashier, Hartley's Market, Oct 2013 - Jan 2016
      - Rang up groceries and accepted WIC and EBT.
      - Memorized produce codes.
      - Carried bags out for elderly customers.
      - Employee of the month three times.

      Housekeeper, Lakeview Motor Inn, Jun 2011 - Sep 2013
      - Cleaned 14 to 16 guest rooms a day.
      - Washed and folded sheets and towels.
      - Turned in lost items to the office.
      - Reported leaks and burned out lights to maintenance.
      - Set out the continental breakfast on weekends and swept the walkways around the pool and ice machine.

      Education
      GED, Oswego County Adult Learning Center, 2011

      Certifications
      Food Handler Card
      Alcohol and tobacco seller training
    labels:
      assistant_store_manager: { grade: 3, met: "YYYYYYYNN" }
      inside_sales: { grade: 1, met: "YNNN?NNNN" }
      key_account_manager: { grade: 1, met: "NNNNN?NNNN" }
  - text: |
      AREA SALES MANAGER

      Summary
      Seasoned professional offering over fifteen years of success in competitive markets. Strong communicator who gets along with everyone from the loading dock to the front office. Willing to travel and open to new opportunities.

      Skills
      Chain accounts, Wholesaler management, Pricing, Brand launches, Nielsen, VIP iDig, Microsoft Office Suite, Public speaking, Team leadership

      Experience
      Area Sales Manager, Three Rivers Brewing Company, Apr 2019 - Present
      - Responsible for 410,000 cases a year through nine wholesalers in two states.
      - Write annual plans with each wholesaler and hold their teams to monthly goals.
      - Meet with beer buyers at supermarket and convenience chains to present spring and fall set recommendations.
      - Agree on price to retailer, discount splits and stadium pouring contracts.
      - Project depletions by package for the brewery and manage a $260,000 local spending budget.
      - Schedule ad features and recap which ones paid back.
      - Launched a hard cider line that beat its first year goal by 30%.
      - Speak at wholesaler general sales meetings.

      Sales Representative, Allegheny Beverage Distributing, Jun 2013 - Mar 2019
      - Serviced a route of 110 bars and package stores.
      - Took orders on an iPad and handled breakage and mispick credits.
      - Went after newly licensed accounts before they opened.
      - Built floor displays and reset cooler doors.
      - Rotated product and picked up out of date beer.
      - Hosted samplings on weekends.

      Assistant Manager, QuickStop Convenience, Aug 2010 - May 2013
      - Supervised six clerks at a 24 hour gas station.
      - Did shift paperwork, safe drops and the bank run.
      - Counted cigarettes and lottery tickets every day.
      - Covered shifts for call offs.
      - Changed fuel prices when told by the office.

      Mover, Two Brothers Moving, May 2007 - Aug 2009
      - Packed and carried household furniture during summers.
      - Wrapped fragile items and loaded the truck.
      - Took apart and put together beds and tables.
      - Laid down floor runners and door pads to protect homes.
      - Folded blankets and swept out the truck after each job.

      Education
      Bachelor of Arts, Communications, Monongahela University, 2010

      Certifications
      Certified Beer Server
      Responsible alcohol management training, renewed 2025
    labels:
      assistant_store_manager: { grade: 2, met: "YYYNYY?NN" }
      inside_sales: { grade: 2, met: "YY?YYYYNN" }
      key_account_manager: { grade: 3, met: "?YYYYYYYYY" }
  - text: |
      SENIOR CLIENT MANAGER

      Summary
      Accomplished professional with a background in the laboratory and on the commercial side. Trusted advisor to customers with a reputation for thoroughness. Seeking to bring my experience to a growing organization with a good culture.

      Skills
      Strategic accounts, Technical selling, Contract renewal, Project coordination, Microsoft Dynamics CRM, Excel, PowerPoint, SAP, Written communication

      Experience
      Senior Client Manager, Verdant Flavors and Seasonings, Feb 2020 - Present
      - Hold the company's eight largest customers, all snack and frozen meal manufacturers, worth $19 million.
      - Increased the portfolio an average of 9% a year, ahead of target every year but one.
      - Answer RFPs with costed formulas and volume tiers.
      - Settle multi year supply contracts covering price adjusters, rebates and minimums.
      - Lead quarterly reviews in front of procurement directors and heads of R&D.
      - Prepare the yearly sales budget for my accounts and update the outlook each month.
      - Coordinate plant trials between the customer and our applications lab.
      - Pass order and delivery questions to the customer care team.

      Account Representative, Midland Starch Company, Sep 2016 - Jan 2020
      - Covered bakeries and sauce makers in four states.
      - Found new customers through trade directories and expos and brought in 22.
      - Trained and set targets for two ingredient distributors who served the smaller plants.
      - Wrote call reports after each visit.
      - Sent out samples and specification sheets.

      Food Technologist, Midland Starch Company, Jul 2013 - Aug 2016
      - Made bench top batches of gravies, fillings and dressings.
      - Measured viscosity, pH and moisture.
      - Ran taste panels and summarized the results.
      - Kept lab notebooks and calibrated scales.
      - Helped scale up formulas in the pilot plant.

      Student Worker, Prairie State University Library, Sep 2010 - May 2013
      - Shelved books and journals.
      - Scanned articles for interlibrary loan.
      - Repaired torn pages and bindings.
      - Walked the quiet floors at closing time and turned off the lights and study room screens.

      Education
      Master of Business Administration, Prairie State University, 2019
      Bachelor of Science, Food Science, Prairie State University, 2013

      Additional Information
      Judge for the regional high school science fair. Basic German.
    labels:
      assistant_store_manager: { grade: 0, met: "YNNNNN?NN" }
      inside_sales: { grade: 2, met: "YYYYY?YYN" }
      key_account_manager: { grade: 3, met: "YYYYYYYNYN" }
  - text: |
      KEY HOLDER

      Objective
      Outgoing and responsible person looking for a full time position where I can use my people skills and move up. I am punctual, a fast learner and always willing to pick up extra work. Native Spanish speaker and fully fluent in English.

      Skills
      Point of sale, Greeting customers, Gift wrapping, Recovery, Social media, Positive attitude, Cleaning, Working under pressure

      Experience
      Key Holder, Willow Bath and Candle, Sep 2025 - Present
      - Open and close the store when the managers are off.
      - Assign zones to two or three associates and send them on breaks.
      - Count the registers and safe and fill out the deposit slip.
      - Follow the floor set guide to put up seasonal tables.
      - Put security tags on higher priced items and report theft to mall security.
      - Call in the closing numbers to the store manager.
      - Let job applicants know where to wait for their interviews.
      - Pack online pickup orders.

      Sales Associate, Willow Bath and Candle, Oct 2023 - Aug 2025
      - Welcomed shoppers and demonstrated lotions and soaps at the sink.
      - Rang up purchases, returns and exchanges.
      - Asked customers to open rewards accounts.
      - Unboxed shipment and filled shelves.
      - Scanned the stock room during the January inventory.
      - Swept, mopped and took out trash.

      Crew Member, Pollo Dorado, Jun 2022 - Sep 2023
      - Took orders at the counter and drive through.
      - Prepared sides and packed meals.
      - Kept the dining room and drink station clean.
      - Checked food temperatures every two hours.
      - Translated for customers and kitchen staff.

      Babysitter, Private Families, Jan 2020 - May 2022
      - Cared for three children after school.
      - Made snacks and helped with homework.
      - Walked them to the park and got them ready for bed.
      - Kept in touch with the parents by text and picked up toys before they came home.

      Education
      San Marcos Valley College, Introduction to Marketing and Principles of Selling, two classes, Spring 2024
      Eastfield High School, Diploma, 2022

      Activities
      Varsity soccer for three years. Yearbook staff. Help at my church's food pantry one Saturday a month sorting cans and handing out boxes.
    labels:
      assistant_store_manager: { grade: 2, met: "YNYNYYNNY" }
      inside_sales: { grade: 1, met: "YNNN?NNNN" }
      key_account_manager: { grade: 0, met: "NNNNNNNNNN" }
  - text: |
      ACCOUNTS SPECIALIST

      Professional Summary
      Accurate and organized office professional with eight years of experience. Able to meet deadlines with little supervision and keep information confidential. Looking for a long term position with a company that values its employees.

      Skills
      Account reconciliation, Ten key, NetSuite, Excel pivot tables, Word, Invoicing, Month end close, Filing, Attention to detail

      Experience
      Accounts Receivable Specialist, Golden Valley Bakeries, May 2021 - Present
      - Manage the aging for 300 accounts including several key supermarket chains.
      - Post checks, ACH and lockbox payments every morning.
      - Call and email customers about overdue invoices.
      - Research short payments and get proof of delivery from the carriers.
      - Send promotional deductions to the key account managers for approval.
      - Issue credit memos for pricing errors and returned product.
      - Calculate monthly commissions for the sales team and outside brokers.
      - Pull backup for the auditors at year end.
      - Run credit references on new customers.

      Billing Clerk, Tri County Propane, Aug 2018 - Apr 2021
      - Entered delivery tickets and printed monthly statements.
      - Answered customer questions about their balance and budget plans.
      - Updated addresses and tax exempt certificates.
      - Filed the quarterly sales tax worksheet with the bookkeeper.
      - Sorted incoming mail and ordered office supplies.
      - Covered the switchboard at lunch.

      File Clerk, Brandt and Moss Law Office, Jun 2016 - Jul 2018
      - Opened and closed client files.
      - Scanned and indexed contracts and court papers.
      - Carried documents to the courthouse.
      - Boxed old records for off site storage.
      - Made copies and binders for the attorneys' presentations.

      Kennel Helper, Happy Tails Boarding, May 2014 - May 2016
      - Fed and walked dogs on weekends.
      - Hosed out runs and washed bedding.
      - Gave medicine according to the owner's directions.
      - Gave baths and brushed dogs before they went home.
      - Cleaned the cat room and refilled litter boxes and water bowls every morning.

      Education
      Associate of Applied Science, Accounting, Red Cedar Technical College, 2016

      Certifications
      Notary Public, commission good through 2028

      Volunteer
      Treasurer of an elementary school parent group since 2023, keep the checkbook and give a short report at meetings.
    labels:
      assistant_store_manager: { grade: 0, met: "YN?NNN?NN" }
      inside_sales: { grade: 1, met: "?NNNY?NNN" }
      key_account_manager: { grade: 1, met: "NNNNNY?NNN" }
  - text: |
      CERTIFIED NURSING ASSISTANT

      Summary
      Compassionate caregiver with a gentle manner and a strong back. Dedicated to treating every person with dignity. Good attendance record and always willing to help coworkers. Open to trying a new line of work.

      Skills
      Vital signs, Transfers, Dementia care, Infection control, Charting, Patience, Communication, Meal assistance, Teamwork

      Work History
      Certified Nursing Assistant, Maple Court Care Center, Mar 2020 - Present
      - Help 10 to 12 residents with bathing, dressing and toileting.
      - Take blood pressure, temperature and weight and report changes to the nurse.
      - Use a mechanical lift and gait belt to move residents safely.
      - Turn bed bound residents every two hours.
      - Write down food and fluid intake on the flow sheet.
      - Answer call lights promptly.
      - Sit with residents at the end of life and comfort their families.
      - Follow fall prevention and weight loss prevention care plans.
      - Let new aides shadow me during their first week.

      Home Health Aide, Caring Hands at Home, Jul 2017 - Feb 2020
      - Visited three to four elderly clients a day in their homes.
      - Cooked simple meals and did laundry and dishes.
      - Reminded clients to take their pills.
      - Drove clients to the doctor and the grocery store.
      - Helped with exercises left by the physical therapist.
      - Kept a notebook for family members about how the day went.

      Laundry Worker, Riverside Linen Service, Jan 2015 - Jun 2017
      - Sorted soiled hospital linens by type.
      - Fed sheets into the ironer and folded gowns.
      - Loaded carts for the delivery trucks.
      - Cleaned lint traps and swept the work area.
      - Wore protective equipment at all times.

      Farm Hand, Dubois Orchards, Aug 2013 - Nov 2014
      - Picked apples and pears in season.
      - Pruned trees and cleared brush.
      - Graded fruit on the packing line.
      - Drove the tractor to move full bins from the rows to the cooler.
      - Mended deer fence in the spring.

      Education
      Nurse Aide Training Program, Androscoggin Adult Education, 2017
      High School Diploma, Fairmont Regional High School, 2013

      Certifications
      Certified Nursing Assistant, active on the state registry
      CPR and First Aid, expires 2027
    labels:
      assistant_store_manager: { grade: 0, met: "YNNNNNNNN" }
      inside_sales: { grade: 0, met: "NNNNNNNNN" }
      key_account_manager: { grade: 0, met: "NNNNNNNNNN" }
  - text: |
      ROUTE SALES REPRESENTATIVE

      Summary
      Early riser with a can do attitude and a clean driving record. Used to working on my own and getting the job done no matter the weather. Would like to move off the truck and into a position with more responsibility.

      Skills
      Direct store delivery, Display building, Customer rapport, Handheld ordering, Box truck, Time management, Product rotation, Basic math

      Experience
      Route Sales Representative, Crunch Time Snack Foods, Aug 2022 - Present
      - Sell and deliver chips and pretzels to 34 supermarkets and gas stations.
      - Ask store managers for extra display space ahead of holidays and big games, using a one page sell sheet.
      - Estimate what each stop will need two weeks out and order it.
      - Print invoices and write credits for stale product.
      - Put up the promotions that the key account manager arranges with chain headquarters.
      - Raised route sales 17% in three years and hit plan 10 of 13 periods last year.
      - Count my truck every four weeks and explain any shortages.
      - Collect cash and checks from the independent stores and turn them in daily.

      Merchandiser, Premier Retail Services, Feb 2020 - Jul 2022
      - Traveled to stores to reset shelves to new planograms.
      - Cut in new items and pulled discontinued ones.
      - Hung tags and put together cardboard shippers.
      - Took before and after photos and sent them in on the app.
      - Got a manager's signature at every visit.

      Infantryman, United States Army, Jun 2015 - Jun 2019
      - Served four years with one overseas rotation.
      - Maintained weapons, radios and a tactical vehicle.
      - Led a team of three soldiers during the last year.
      - Took part in field exercises and guard duty.
      - Honorably discharged as a Specialist.

      Dishwasher, Main Street Diner, Apr 2014 - May 2015
      - Washed dishes and pots after school.
      - Bussed tables on Sunday mornings.
      - Peeled potatoes and put away deliveries.
      - Scrubbed the floor mats and took the grease and trash out back at closing time.

      Education
      Ozark Plateau University Online, Bachelor of Business Administration, in progress, expected 2028
      Clayton High School, 2015

      Licenses
      Driver's license with DOT medical card
    labels:
      assistant_store_manager: { grade: 1, met: "YN?NYYNNN" }
      inside_sales: { grade: 1, met: "YNNY??YNN" }
      key_account_manager: { grade: 2, met: "NNN??YNNNN" }
  - text: |
      MAINTENANCE WORKER

      Summary
      Handy and safety conscious worker with experience indoors and out. I show up on time, take care of my tools and finish what I start. Looking for steady year round work with benefits close to home.

      Skills
      Painting, Drywall patching, Snow removal, Floor care, Small engines, Hand and power tools, Ladder safety, Following directions

      Experience
      Maintenance Worker, Crossroads Shopping Plaza, Apr 2021 - Present
      - Keep up the common areas of a retail center with 26 stores.
      - Pick up litter, empty cans and power wash sidewalks.
      - Replace ceiling tiles, bulbs and door closers.
      - Paint curbs and restripe parking spaces each spring.
      - Plow and salt the lot before the stores open.
      - Unlock roof hatches and meter rooms for outside contractors.
      - Hang holiday lights and sale banners on the poles.
      - Tell the property manager about leaks reported by store managers.
      - Clean out vacant units so they can be shown.

      Night Stocker, Bargain Barn, Oct 2019 - Mar 2021
      - Unloaded trailers and sorted boxes by aisle.
      - Filled shelves and pulled items to the front edge.
      - Made cardboard bales.
      - Put together furniture and grills for the sales floor.
      - Ran the floor scrubber before opening.
      - Brought in carts from the lot.

      Groundskeeper, Oak Knoll Cemetery, Mar 2016 - Sep 2019
      - Mowed and trimmed 40 acres.
      - Opened and closed graves with a small backhoe.
      - Set up tents and chairs for services.
      - Leveled and reseeded sunken areas.
      - Sharpened blades and changed oil on the mowers.
      - Raked and hauled leaves in the fall.

      Roofer's Helper, Dalton Roofing, Jun 2014 - Nov 2015
      - Tore off old shingles and loaded the dump trailer.
      - Carried bundles up ladders.
      - Covered bushes with tarps and ran the magnet for nails.
      - Nailed down felt and drip edge.
      - Cleaned out gutters and caulked around vents and chimneys.
      - Put tarps over open roofs when rain was on the way.

      Education
      Wabash Central High School, attended through 11th grade

      Other
      Have my own truck and basic tools. Enjoy hunting and rebuilding old lawn tractors. References are available on request.
    labels:
      assistant_store_manager: { grade: 1, met: "NNNN?NNNN" }
      inside_sales: { grade: 0, met: "NNNNNNNNN" }
      key_account_manager: { grade: 0, met: "NNNNNNNNNN" }
