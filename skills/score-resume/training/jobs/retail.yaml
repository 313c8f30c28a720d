jobs:
  store_manager:
    title: Store Manager, Farm and Home
    duties:
      - "Run the sales, service, staffing and upkeep of a $6M store"
      - "Hire, schedule and develop a team of about 30"
      - "Control expenses, inventory and cash"
      - "Carry out company merchandising and promotions"
    requirements:
      - { text: "Retail management: 3 years (Required)", required: true }
      - { text: "Has had responsibility for a P&L or operating budget and can use it to make decisions on labor and other controllable expenses", required: true }
      - { text: "Experience recruiting, interviewing and selecting hourly team members", required: true }
      - { text: "Track record of training and coaching others", required: true }
      - { text: "Knowledge of inventory control, shrink and loss prevention practices", required: true }
      - { text: "Cash handling, including deposits, safe counts or balancing registers", required: true }
      - { text: "Must be able to deal with customer concerns and complaints in a timely and professional manner, turning a bad experience into a repeat customer", required: true }
      - { text: "Proficient in Microsoft Office (Excel, Word, Outlook)", required: true }
      - { text: "Bachelor's degree in business or a related field preferred", required: false }
      - { text: "Background in farm, ranch, hardware, automotive or lawn and garden retail a strong plus", required: false }
      - { text: "Managed buy online pick up in store / ship from store operations", required: false }
      - { text: "Bilingual (Spanish) a plus", required: false }
  field_merchandiser:
    title: Territory Merchandiser, Beauty and Personal Care
    duties:
      - "Visit 20 to 25 drug, grocery and mass stores on a set cycle"
      - "Stock, reset and sign the brand's sections and build displays"
      - "Win extra space from store management"
      - "Report each visit with photos"
    requirements:
      - { text: "High school diploma, GED or higher", required: true }
      - { text: "1+ years of merchandising, stocking or related experience in a grocery, drug or mass merchant environment", required: true }
      - { text: "Can read a planogram, schematic or visual directive and set a section to it", required: true }
      - { text: "Experience putting up displays, fixtures and signage", required: true }
      - { text: "Comfortable approaching store managers to sell in incremental displays and secondary placement", required: true }
      - { text: "Use of a handheld, scanner or mobile app for ordering, inventory or call reporting", required: true }
      - { text: "Valid driver's license", required: true }
      - { text: "Previous work dealing directly with customers or the public", required: true }
      - { text: "Cosmetics or health and beauty category experience preferred", required: false }
      - { text: "Has led a reset, remodel or new store set-up crew", required: false }
      - { text: "Familiarity with Nielsen, Circana/IRI or Retail Link data is nice to have", required: false }
  account_manager:
    title: Business Development and Account Manager, Commercial Facility Services
    duties:
      - "Find and sign new commercial cleaning and maintenance contracts"
      - "Keep and grow a book of existing clients"
      - "Walk buildings, price work and write proposals"
      - "Report pipeline and forecast to the regional director"
    requirements:
      - { text: "Minimum 3 years of outside business-to-business sales or business development", required: true }
      - { text: "Demonstrated ability to generate your own leads through cold calling, canvassing, networking and referrals", required: true }
      - { text: "Experience managing and growing an assigned book of business accounts", required: true }
      - { text: "Documented history of meeting or beating sales goals", required: true }
      - { text: "Skilled in negotiating pricing and contract terms", required: true }
      - { text: "Working knowledge of a CRM such as Salesforce, HubSpot or Dynamics", required: true }
      - { text: "Confident giving presentations or briefings to groups and senior decision makers", required: true }
      - { text: "Four year degree in business, marketing or facilities management", required: true }
      - { text: "Excel and PowerPoint", required: true }
      - { text: "Prior sales of janitorial, uniform, security, landscaping or other recurring facility services highly desired", required: false }
      - { text: "Existing relationships with commercial property managers; BOMA or IFMA involvement", required: false }
      - { text: "Government bids / public sector contracts: 1 year (Preferred)", required: false }
resumes:
  - text: |
      STORE MANAGER
      Summary
      Results driven retail professional with a proven track record of exceeding expectations in fast paced enviroments. Hands on leader who is not afraid to roll up sleeves and get the job done. Seeking a long term position with a company where hard work is rewarded and there is room for advancement.
      Highlights
      Team building, P&L, shrink control, Kronos, opening/closing procedures, customer focused, multi-tasking, freight flow, planograms, conflict resolution, flexible schedule, self motivated, goal oriented, strong work ethic
      Accomplishments
      Store of the Quarter for District 14 two times. Picked to help set up three new locations from empty building to grand opening.
      Experience
      Store Manager 04/2018 to Current
      Thrift Barrel Discount Stores - City, State
      Responsible for all aspects of a 4.2 million dollar general merchandise store with 2 assistants and 24 full and part time associates. Recruit, interview and hire all hourly positions and do the write ups and terminations when it comes to that. Go over the profit and loss statement monthly with the DM and explain any line that is over, write weekly schedule to the payroll hours given. Took shrink from 3.1% down to 1.6% in two inventories by doing bag checks, cycle counts and locking up razors and detergent. Make sure truck is worked within 48 hrs and that seasonal and end caps are set to the book. Count safe, prepare deposits and research overages/shortages. Handle customers that ask for the manager. Other duties as assigned by District Manager.
      Assistant Store Manager - Hardlines 09/2012 to 03/2018
      Corwin's Family Department Store - City, State
      Oversaw housewares, toys, sporting goods and the receiving dock. Acted as manager on duty nights and every other weekend. Trained new department heads on ordering, price changes and markdowns and gave their yearly reviews. Completed planogram resets on time with overnight crew of six. Chaired the safety commitee and walked the building monthly for blocked exits, ladders and spills, filled out accident reports. Pushed credit card applications, store finished 3rd in region in 2016. Helped with the liquidation when the company closed our location.
      Front End Supervisor 06/2008 to 08/2012
      Corwin's Family Department Store - City, State
      Gave breaks and lunches to up to 12 cashiers, approved voids, returns and checks. Ran change orders and balanced tills at night in the cash office. Showed new hires how to run the register. Kept lines down to three or less and kept the candy and magazines full. Covered layaway during Christmas.
      Shift Leader 02/2004 to 05/2008
      Big Skillet Chicken - City, State
      Took orders at counter and drive thru, prepared food according to company standards, checked temps and dates. Closed the restaurant four nights a week. Maintained a clean and sanitary work area at all times and assisted co-workers as needed. Broke down and cleaned the fryers, filtered oil and took out trash. Came in on days off when others called out and was given a raise after the first 90 days.
      Education
      Business Administration, 34 credit hours 2003 to 2005
      Tallis County Community College - City, State
      High School Diploma 2003
      Certifications
      Food handler card (2006, expired). Forklift and walkie stacker, in house
      Skills
      cash handling, closing, coaching, credit, customer service, deposits, hiring, inventory, loss prevention, markdowns, merchandising, Excel, Outlook, ordering, payroll, POS, receiving, safety, sales, scheduling, supervising
    labels:
      store_manager: { grade: 3, met: "YYYYYYYYNNNN" }
      field_merchandiser: { grade: 2, met: "YYYYNNNYN?N" }
      account_manager: { grade: 0, met: "NNN?NNNN?NNN" }
  - text: |
      SENIOR CLIENT GROWTH PARTNER
      Professional Summary
      Dynamic, high energy closer with 15+ years building win-win relationships at all levels. Equally comfortable on the plant floor and in the board room. Known for tenacity, integrity and a sense of humor. Looking to bring my talents to a growing organization that values an entrepreneurial spirit.
      Core Qualifications
      Hunter mentality, territory planning, consultative approach, C-level presentations, pricing and margin, networking, Salesforce, ZoomInfo, PowerPoint, Excel, time management, problem solver
      Experience
      Senior Client Growth Partner 01/2020 to Current
      Halden Packaging Supply - City, State
      Sell corrugated, stretch film and janitorial products to manufacturers and food processors in a three state area, on the road 3 nights a week in own vehicle. Book of 85 accounts worth $5.8M, up from $3.4M when I took it over. Open 15 to 20 new accounts per year through cold calls, drop ins and refferals. Finished at 118%, 104% and 122% of plan last three years. Put together quotes and answer RFPs, negotiate two and three year supply agreements with purchasing directors and owners including rebates and price escalators. Hold quarterly reviews with the top 15 customers to go over usage and cost savings. All activity and 90 day forecast kept in Salesforce. Work the booth at two packaging expos each year. New reps ride along with me for their first month to learn the line.
      Account Executive 05/2014 to 12/2019
      Bluecoat Uniform and Linen - City, State
      Signed local businesses to five year rental programs for uniforms, mats and restroom service. Two phone blocks a week, the remainder in the field knocking on doors. Performed needs analysis and presented proposals to decision makers, measured employees and coordinated the install with the service department. Presidents Club 2016 and 2018. Went back in on accounts that were threatning to cancel and saved the majority of them. Attended chamber of commerce functions on behalf of the branch.
      Management Trainee / Assistant Branch Manager 07/2010 to 04/2014
      Keyway Car Rental - City, State
      Rented vehicles, sold damage waivers and upgrades, picked up customers and washed cars in a shirt and tie. Promoted after 11 months. Supervised four trainees and two porters, managed fleet of 160 units and collected on past due receivables. Made marketing calls to body shops and insurance agents with donuts. Balanced the cash box daily and resolved customer complaints to keep the branch service score above the area average.
      Bartender 08/2006 to 06/2010
      The Copper Oar - City, State
      Worked 30 hours per week while attending school full time. Built a following of regulars, checked IDs, restocked coolers and closed out drawer at end of night. Organized Tuesday trivia which became the busiest week night. Learned to make over 100 drinks from memory and kept up on game days when the bar was three deep. Changed kegs, cut fruit and mopped up after last call.
      Education
      Bachelor of Arts: Communication Studies 2010
      Western Marlow University - City, State
      Club lacrosse, fraternity social chair
      Additional Information
      Completed a 10 week professional selling course in 2015. Coach my daughters soccer team. Avid golfer and fisherman. References furnished upon request.
      Skills
      account management, B2B, budgets, closing, cold calling, contracts, CRM, customer relations, forecasting, lead generation, marketing, negotiation, presentations, proposals, prospecting, quality, sales reports, trade shows
    labels:
      store_manager: { grade: 1, met: "?NNYNYYY?NNN" }
      field_merchandiser: { grade: 0, met: "YNNNNN?YNNN" }
      account_manager: { grade: 3, met: "YYYYYYYNYYNN" }
  - text: |
      RETAIL SERVICE REP / MERCHANDISER
      Objective
      To obtain a full or part time position where I can use my eye for detail and many years of experiance. I am dependable, honest and work well with little or no supervision. Now that my children are grown I am available for more hours.
      Highlights
      Resets, cut ins, rotation, audits, organized, friendly, quick learner, own tools, valid drivers license and insured car, smart phone and tablet
      Work History
      Retail Service Rep 03/2019 to Current
      Shelfwise Field Services - City, State
      Cover a route of 17 grocery and drug stores for several different cookie, pet food and cosmetic manufactures. Sign in with the manager, pull product from the back room and fill and face the shelf, rotate by date and write up credits for damaged and out dated. Cut in new items and do full category resets from the schematic, some of them 48 feet, moving shelves and pegs and hanging new tags. Put together cardboard shippers and end caps and put up coupons and signs. Cases are up to 50 lbs. Take before and after pictures and answer the survey on the company app before leaving each store. Talk to the grocery manager about getting extra displays for holidays and usually get them. Scan outs and correct the on hand counts so product will re-order. Have been asked to show several new reps the job.
      Greeting Card Merchandiser (part time) 10/2014 to 02/2019
      Wren and Willow Cards - City, State
      Serviced card department in 4 stores on my own schedule. Straightened pockets, matched envelopes, ordered with hand held and checked in shipments. Changed over seasons the morning after each holiday and boxed up returns. Kept under stock drawers neat and labeled. Reported time and mileage weekly. Helped shoppers find what they were looking for even though I was not a store employee.
      Home Day Care Provider 06/2006 to 09/2014
      Self Employed - City, State
      Cared for up to five children ages 6 weeks to 7 years in my home. Planned meals, crafts and outings, kept attendance and reciepts for the food program and taxes. Collected weekly payments from parents and talked with them daily about how the day went. Passed all county home visits.
      Cashier / Floral Clerk 08/2001 to 05/2006
      Pruitt's Market - City, State
      Rang up groceries, handled cash, checks, WIC and food stamps with an accurate drawer. Moved to floral where I made arrangements, balloon bouquets and corsages and decorated the front lobby for each season. Watered and marked down plants. Took phone orders for funerals and proms. Filled in at the service desk and in the bakery when they were short handed. Employee of the month twice. Also bagged, brought in carts, cleaned the buckets and cooler and put back go backs. Left on good terms when my second child was born.
      Education
      GED 2000
      Lakeland Adult Learning Center - City, State
      Floral Design I, non credit class 2003
      Certifications
      Infant and child CPR, last taken 2012
      Activities
      Band boosters concession stand, church rummage sale set up, scrapbooking, refinishing furniture to sell at the flea market
      Skills
      audits, cash register, customer service, displays, email, inventory, lifting, ordering, plan-o-grams, POP, pricing, record keeping, rotation, signage, stocking, telephone, time management
    labels:
      store_manager: { grade: 1, met: "NNNY?YNNNNNN" }
      field_merchandiser: { grade: 3, met: "YYYYYYYYYNN" }
      account_manager: { grade: 0, met: "NN?NNNNNNNNN" }
  - text: |
      BRAND EXPERIENCE LEAD
      Profile
      Creative and fashion forward individual with a passion for storytelling through product. I thrive in a collaborative atmosphere and bring positive energy to every team I am part of. Strong sense of color, balance and trend with the business acumen to back it up.
      Areas of Expertise
      Windows, mannequin styling, floor sets, lighting, clienteling, KPIs, Photoshop, Illustrator, Instagram, Google Sheets, event hosting, coaching in the moment
      Professional Experience
      Brand Experience Lead (Assistant Manager, Visual) 08/2021 to Current
      Juniper Lane Apparel - City, State
      Second in charge of a $2.6M womens specialty store in a lifestyle center. Map and execute monthly floor sets from corporate directive and adapt to our fixtures, leading a team of 5 to 8 overnight. Change windows and dress 22 forms every other week, hang graphics, aim lights from a 12 ft ladder. Pull selling reports each Monday and move product according to sell through. As leader on duty zone the floor, track conversion, UPT and ADS by the hour and coach stylists to their goals, we have comped positive 3 of the last 4 years. Open and close, count down registers and take deposit to bank. Sit in on group interviews and run orientation for holiday hires. Submit photos to the regional visual manager thru the company portal. Ran the store for 4 months during managers leave including the schedule.
      Visual Merchandiser 02/2018 to 07/2021
      Ashgrove Home - City, State
      Styled room vignettes, tabletop and bedding in a 30,000 sq ft furniture showroom. Painted walls, assembled and moved furniture and fixtures, hung art and mirrors. Printed and placed all promotional signage and checked tags for correct price. Partnered with the warehouse to replace sold floor samples. Traveled to help with two new store openings. Maintained prop room and ordered supplies. Furloughed for part of 2020.
      Key Holder 05/2015 to 01/2018
      Sole Story Shoes - City, State
      Greeted and fitted customers and suggested add ons such as socks and care kits, consistently top two in personal sales. Processed shipment, transfers and returns. Did mismate audits and participated in twice yearly physical inventory. Watched for shoplifters and sensored high theft styles. Dealt with upset customers in absence of the manager. Worked every Black Friday and most weekends.
      Barista 09/2013 to 04/2015
      Little Owl Coffee - City, State
      Made espresso drinks in a high volume campus location. Hand lettered the chalk menu boards and arranged the pastry case. Operated register, cleaned equipment and memorized orders of regular guests. Ground and brewed coffee, dated syrups and milk, warmed sandwiches and swept the patio. Worked opening shifts before class and picked up extra hours during finals week.
      Education
      Associate of Applied Science: Fashion Merchandising 2016
      Delmont College of Art and Trade - City, State
      Coursework in textiles, retail math, history of costume, display and buying. Backstage dresser for the spring student runway show.
      Interests
      Run a small vintage resale shop online with over 600 sales, doing my own sourcing, photography and shipping. Thrifting, ceramics, travel, interior design.
      Languages
      English, some conversational French
      Skills
      adaptable, branding, color theory, communication, creative, customer engagement, detail oriented, displays, leadership, markdowns, organization, POS, product knowledge, replenishment, social media, styling, teamwork, trend forecasting, visual standards
    labels:
      store_manager: { grade: 2, met: "YN?Y?YYNNNNN" }
      field_merchandiser: { grade: 2, met: "Y?YYN?NYNYN" }
      account_manager: { grade: 0, met: "NNN?NNNNNNNN" }
  - text: |
      DISTRICT MANAGER
      Executive Summary
      Seasoned multi unit operator with 25 years of progressive responsibility. Change agent and servant leader with a history of turning around under performing locations and building bench strength. Position was eliminated in a merger and I am open to single or multi site opportunities, willing to relocate.
      Core Competencies
      Strategic planning, talent acquisition, succession planning, budgeting, EBITDA, category management, asset protection, compliance, vendor relations, labor models, operational excellence, Microsoft Office Suite, PDI
      Experience
      District Manager 06/2016 to 08/2026
      QuikTrail Fuel and Food - City, State
      Accountable for 11 convenience stores, $38M inside and fuel sales and approx. 130 employees. Hired, developed and when neccessary replaced store managers, seven of my assistants were promoted to their own stores. Built annual budgets and reviewed each P&L by period, improved controllable profit 14% over three years. Drove 700 miles a week in company car visiting sites, auditing cash, lottery and cigarette counts and checking that cooler and promo sets matched plan. Investigated internal theft with video and exception reports. Ensured compliance with age restricted sales, health department, OSHA and wage and hour rules. Met with beverage and snack vendors regarding space and service issues. Answered escalated guest complaints from the 800 line. Presented district results to the VP group each quarter. On call 24/7.
      Store Director 03/2009 to 05/2016
      Pruitt's Market - City, State
      Directed total operation of a 45,000 sq ft union supermarket doing $19M with 95 associates and 8 department managers. Forecasted weekly sales and labor and approved schedules. Planned ad displays and holiday selling with department heads. Kept store open during a 7 month remodel. Reduced perishable shrink by 90 basis points through ordering and rotation disciplines. Conducted performance appraisals and handled first step grievances. Beat sales budget five of seven years. Represented store at Rotary and with the local food bank.
      Grocery Manager 01/2004 to 02/2009
      Pruitt's Market - City, State
      Wrote orders for dry grocery, dairy and frozen, supervised night crew and checked in DSD vendors. Built end displays and lobby drops, oversaw aisle resets and weekly tag changes. Prepared back room for quarterly inventory. Unloaded trucks with power jack. Closed the store two nights per week.
      Night Stocker 07/2001 to 12/2003
      Savemore Foods - City, State
      Broke down pallets and threw freight at 60 cases an hour, blocked and faced assigned aisles, made bales and ran floor scrubber. Backed up cashier after midnight. Cleaned up spills, sorted damages into reclaim boxes and kept the back room swept and aisles clear for the morning crew. Was offered the lead spot but left for a day time job with more opportunity.
      Education
      Bachelor of Science: Business Management 2013
      Carrow State University, evening and online program - City, State
      Training
      ServSafe Manager 2017 (not renewed), Class A/B underground tank operator, interview and interrogation seminar, diversity and harassment prevention for leaders
      Affiliations
      Past member of state grocers association. Volunteer treasurer for Little League, six seasons. Usher at church.
      Skills
      audits, budgets, cash controls, coaching, cost control, customer satisfaction, employee relations, Excel, financial statements, food safety, forecasting, inventory management, leadership, merchandising, new store openings, operations, policies, PowerPoint, pricing, promotions, recruiting, scheduling, staff development, Word
    labels:
      store_manager: { grade: 3, met: "YYYYYYYYYNNN" }
      field_merchandiser: { grade: 2, met: "YYYYNN?YN?N" }
      account_manager: { grade: 1, met: "NNNY?NYYYNNN" }
  - text: |
      INSIDE ACCOUNT MANAGER
      Summary
      Motivated people person with a background in sales and support. Excellent phone presence and follow through. I pick up new systems quickly and am ready for the next step in my career, preferably an outside or hybrid role with uncapped earning potential.
      Highlights
      Upselling, renewals, order entry, HubSpot, NetSuite, Word, Excel, Teams, 60 WPM, active listening, bilingual English/Spanish, positive attitude, team player
      Experience
      Inside Account Manager 10/2023 to Current
      Paperbark Office Products - City, State
      Main point of contact for about 240 small business, school and medical office accounts buying supplies, toner and breakroom items. Call through the list every month to take re-orders, introduce categories they are not buying from us and win back the ones who have gone quiet. Grew assigned base 9% last year against a goal of 7. Prepare quotes within the pricing matrix, anything under the floor or any contract goes to my manager. Track down back orders, set up returns and straighten out invoices with the warehouse and credit dept. Log calls and opportunities in HubSpot. Pass furniture leads to the outside team. Walk new customers through the ordering website by screen share.
      Business Development Representative 06/2022 to 08/2023
      Tallyfern Software - City, State
      Made 70+ cold calls and 40 emails per day to dental and veterinary practices to book demos of an appointment reminder product for the account executives. Researched prospects on LinkedIn and built my own lists. Qualified on budget, authority, need and timing. Hit meeting quota 10 out of 14 months. Scanned badges and gave the elevator pitch at one regional dental convention. Whole team was let go when funding fell through.
      Wireless Sales Consultant 11/2019 to 05/2022
      Signal Hut Authorized Retailer - City, State
      Sold phones, plans, accessories and insurance on commission in a strip mall store. Ran credit checks, activated lines and transfered peoples pictures and contacts. Explained bills to frustrated customers and took cash and card payments. Counted serialized inventory each morning and closed out the drawer at night, often the only one in the store. Swapped out posters and demo phones when promotions changed. Number one in accessories per box in the district for Q4 2021. Translated for Spanish speaking customers.
      Server 05/2017 to 10/2019
      Casa Limon Grill - City, State
      Waited on a six table section, recommended specials and drinks, and handled large parties. Trained five new servers on the menu and computer. Completed side work and rolled silverware. Maintained composure during rushes and made sure every guest left happy. Ran food for other sections, made chips and salsa and bussed tables when needed. Worked doubles most Saturdays while carrying a full load of classes.
      Education
      Marketing, completed 2.5 years toward B.B.A. 2017 to 2020
      Rio Blanco State University - City, State
      Plan to return and finish online
      High School Diploma 2017
      Eastfield High School, DECA member and varsity track
      Certificates
      Inbound sales online certificate 2022 (expired 2024), alcohol server permit 2018
      Volunteer
      Help at my uncles food truck on festival weekends. Annual 5K water station.
      Skills
      account management, billing, business development, cold calling, communication, CRM, cross selling, customer retention, data entry, email, lead qualification, multi-line phone, pipeline, problem solving, product knowledge, quotes, retail sales, troubleshooting
    labels:
      store_manager: { grade: 1, met: "NNNY?YYYNNNY" }
      field_merchandiser: { grade: 1, met: "YNN?NNNYNNN" }
      account_manager: { grade: 2, met: "?YYYNY?N?NNN" }
  - text: |
      GENERAL MANAGER
      Summary
      Hospitality lifer with a guest first mentality and a head for numbers. Able to wear many hats and stay calm when everything is going wrong at once. After many years of 1 a.m. closes I am interested in taking my management skills into a different industry.
      Skills
      FOH/BOH operations, food and labor cost, Aloha, Toast, HotSchedules, inventory, purchasing, hiring, training, catering, local store marketing, sanitation, guest recovery, Excel, cash controls, team leadership, attention to detail, high volume, decision making
      Work Experience
      General Manager 02/2019 to Current
      Ironwood Tap and Grill - City, State
      Run a 210 seat casual dining restaurant with sales of $3.3 million, 3 salaried managers and 55 hourly team members. Full ownership of the P&L, brought prime cost down from 66 to 61 percent and made bonus on sales and profit in 11 of the last 12 quarters. Interview and hire for all positions, do reviews, document performance problems and answer unemployment claims. Post schedules two weeks out based on projected sales. Count food and liquor every Sunday night and chase down variances, caught and terminated two bartenders for theft. Place orders and check in deliveries. Reconcile safe and server banks, make daily deposit. Touch tables and respond to every online review under 4 stars. Health inspection scores of 96 or better. Hold monthly safety meeting and keep the injury log. Work 55 hours including nights, weekends and holidays.
      Catering Sales and Service Manager 08/2015 to 01/2019
      Two Forks Bakery Cafe - City, State
      Built up the lunch catering for three cafes by taking samples to law firms, clinics and drug reps and calling on office managers. Went from $180K to $410K a year. Kept a spreadsheet of about 120 repeat corporate clients and followed up after each order. Wrote quotes for larger functions, scheduled two drivers and delivered and set up myself in the van when needed. Had a table at the chamber business expo.
      Assistant Manager / Certified Trainer 04/2010 to 07/2015
      Ironwood Tap and Grill - City, State
      Ran shifts, led pre-shift meetings and sales contests. Taught server classes and was on the opening team for two out of state restaurants. In charge of bar ordering and the host schedule. Rolled out seasonal menus and put up the table tents and banners. Filled in on the line, dish or wherever the hole was.
      Server, Line Cook 06/2005 to 03/2010
      Marina Deck Seafood - City, State
      Started as a busser and worked every station in the building. Prepped and cooked on fry and grill, later moved to the front. Provided prompt and courteous service to guests and handled payments accurately. Shucked oysters, portioned fish, put away the truck and scrubbed down the line every night. Stayed on through the slow winter season when most of the staff was cut.
      Education
      Associate of Science: Hospitality Management 2009
      Bayshore Technical College - City, State
      Certifications
      ServSafe Food Protection Manager, good through 2028
      Responsible alcohol service trainer, lapsed 2021
      Community
      Organize our restaurants yearly pancake breakfast for the volunteer fire department. Guest speaker for high school culinary class. In my free time I enjoy smoking brisket, camping and spending time with my family and two dogs.
    labels:
      store_manager: { grade: 2, met: "?YYYYYYYNNNN" }
      field_merchandiser: { grade: 0, met: "YNN?NN?YN?N" }
      account_manager: { grade: 1, met: "YYYYNN?N?NNN" }
  - text: |
      ROUTE SALES REPRESENTATIVE
      Professional Summary
      Hard working early riser with a clean driving record and over 15 years getting product where it needs to be. Get along with all types of people. Never had an at fault accident and have missed 3 days in the last eight years. Looking for something steady with a good company.
      Highlights
      DSD, handheld ordering, DOT medical card, box truck, pallet jack, display building, stale control, basic math, safety minded, punctual, works independently, mechanically inclined
      Experience
      Route Sales Representative 05/2017 to Current
      Golden Acre Snack Foods - City, State
      Service 6 supermarkets, 2 supercenters and 14 small format stops starting at 4 am. Write my own orders on the handheld based on the ad and what sold last year, check in with the receiver, fill and rotate the chip aisle and all secondary locations and pull stales. Keep sections to planogram and work the spring and fall resets. Sell in end caps, weekenders and new items to store managers and independent owners, built a football stadium display that won the zone contest. Hang price signs and clip strips. Route is up from $14,000 to $19,500 a week and I have made plan 6 out of 8 years. Picked up 5 new gas stations and a campground by stopping in and asking. Collect from cash accounts and settle up daily with money order. Count truck inventory every period. Send display pictures to district leader on company phone.
      Delivery Driver / Helper 09/2012 to 04/2017
      Three Rivers Beverage Distributing - City, State
      Delivered 500 to 700 cases and kegs a day to bars, liquor stores and groceries by two wheeler, up and down basement stairs in all weather. Stocked coolers and rotated code dates. Verified invoices, collected checks and picked up empties. Did pre trip and post trip inspections. Broke in new helpers. Let salesman know when an account was running low or a competitor had taken our space.
      Order Selector 03/2009 to 08/2012
      Midland Grocers Warehouse - City, State
      Picked store orders in freezer and dry using voice headset and double pallet jack. Stacked and wrapped pallets and staged at the correct door. Averaged 108% of standard with few mispicks. Worked mandatory overtime during holiday weeks. Helped with wall to wall inventory.
      Laborer 06/2006 to 12/2008
      Dunleavy Roofing and Siding - City, State
      Tore off shingles, carried bundles, set up ladders and scaffolds and cleaned up job sites. Used nail guns, saws and assorted hand tools. Drove dump trailer to landfill. Laid off when housing slowed down. Ran the magnet for nails, tarped landscaping and helped with flashing, soffit and gutters. Worked from sun up to dark in the summer heat and was always on time to the shop.
      Education
      High School Diploma 2006
      North Fork Consolidated High School - City, State
      Diesel Technology, one semester 2009
      Prairie Vo-Tech - City, State
      Licenses
      Regular operators license, current. Had CDL Class A from 2013 to 2019, let it go since not needed for present truck.
      Other
      Volunteer fireman 2010-2018. Hunting, dirt track racing, coaching youth wrestling.
      Skills
      accounts, collections, customer service, delivery, driving, forklift, hand truck, inventory, invoices, loading, merchandising, ordering, promotions, rotation, route, sales, shipping and receiving, stocking, unloading
    labels:
      store_manager: { grade: 1, met: "NNNY?YNNNNNN" }
      field_merchandiser: { grade: 3, met: "YYYYYYYYNNN" }
      account_manager: { grade: 1, met: "?YYYNNNNNNNN" }
  - text: |
      ASSOCIATE BUYER
      Summary
      Analytical merchant with corporate retail experience across home and seasonal categories. Detail oriented self starter able to manage competing priorities and tight deadlines. Effective communicator with cross functional partners and a life long learner.
      Technical Skills
      Advanced Excel (pivot tables, XLOOKUP, macros), PowerPoint, Oracle RMS, JDA Allocation, Tableau, EDI, Smartsheet, retail math, open to buy, assortment planning, competitive shopping, private label
      Experience
      Associate Buyer, Seasonal and Outdoor Decor 07/2021 to Current
      Hearthstead Stores Corporate Office - City, State
      Own a $22M category for a 140 door chain and the website. Select the assortment, attend gift markets twice a year and negotiate cost, payment terms, freight and markdown allowances with 35 domestic and import vendors, improving IMU by 210 bps. Reforecast sales, margin and receipts monthly with my planner. Recap the business every Monday and recommend promotions, chases and cancellations. Present line reviews to the GMM and President. Lay out the assortment in the mock store with the space planning team and sign off on the planograms before they are sent to the field. Proof circulars. Supervise and train one merchandise assistant and a summer intern. Exceeded sales plan in 2022, 2024 and 2025.
      Allocation Analyst 03/2018 to 06/2021
      Hearthstead Stores Corporate Office - City, State
      Allocated and replenished 3,000 SKUs of bath and bedding to stores based on volume group, climate and rate of sale. Monitored in stocks and weeks of supply and recommended transfers. Built the opening orders for 9 new stores. Answered emails from store managers regarding too much or not enough product. Created a workbook that cut weekly reporting from five hours to one. Participated in user testing for system conversion.
      Merchandise Assistant 08/2016 to 02/2018
      Lark and Linen Catalog - City, State
      Set up items, keyed and tracked purchase orders and resolved invoice discrepencies with accounts payable. Kept the sample closet organized and sent samples to the photo studio. Followed up with vendors on late shipments. Took notes in meetings and performed general administrative support to two buyers.
      Sales Associate (summers and breaks) 05/2013 to 01/2016
      Northpeak Outfitters - City, State
      Assisted customers with outerwear and footwear, rang sales and returns and signed people up for rewards. Folded, sized and recovered the floor at close. Unpacked shipment and helped with floor moves. Maintained fitting rooms according to company guidelines. Steamed garments, attached sensors, wrapped gifts at the holidays and called other locations to find sizes. Was invited back every season by the same manager.
      Education
      Bachelor of Science: Retailing and Consumer Science, minor in Statistics 2016
      University of Glenhaven - City, State
      GPA 3.5, Deans List, semester abroad in Florence
      MBA, 9 credits completed, on hold
      Activities
      Member of the company culture committee and the young professionals resource group. Captain for the annual charity giving campaign on our floor. Alumni mentor for retailing students. Half marathons, baking, book club.
      Keywords
      allocation, analysis, buying, category management, cost, e-commerce, financial plans, forecasting, gross margin, imports, inventory, marketing, merchandising, negotiation, presentations, pricing, product development, purchase orders, reporting, sell through, sourcing, strategy, trend, turn, vendor management
    labels:
      store_manager: { grade: 1, met: "N?NY??NYYNNN" }
      field_merchandiser: { grade: 1, met: "Y???NNNYNNN" }
      account_manager: { grade: 1, met: "NNNYYNY?YNNN" }
  - text: |
      AVP, BRANCH SALES AND SERVICE LEADER
      Career Overview
      Banking professional offering twenty years of dedicated service and a commitment to doing what is right for the client. Recognized for operational soundness, community involvement and developing people. Trustworthy, polished and organized with outstanding interpersonal skills.
      Qualifications
      Consumer and small business lending, deposit growth, BSA/AML, dual control, audit readiness, coaching, needs based selling, Fiserv, Salesforce, MS Word, Excel and Outlook, notary
      Work Experience
      AVP, Branch Sales and Service Leader 11/2017 to Current
      First Harbor Savings Bank - City, State
      Manage a $74 million retail branch and staff of nine. Select, onboard and evaluate tellers and bankers, hold morning huddles and weekly one on ones, prepare the schedule including Saturday rotation and deliver corrective action. Branch has met or exceeded its loan and checking goals six years out of eight. Required to make 10 outside calls per week on area businesses, both prospects and existing, to bring in operating accounts, merchant services and lines of credit, and I personally look after a portfolio of 90 business clients with an annual relationship review for each. Maintain pipeline in Salesforce. Review monthly branch income and expense report and control overtime and losses. Perform surprise cash counts on drawers, vault and ATM. Resolve escalated fee and fraud complaints. Ambassador for the Chamber of Commerce and attend a weekly referral group.
      Personal Banker II 04/2012 to 10/2017
      First Harbor Savings Bank - City, State
      Opened checking, savings, CD and IRA accounts and took applications for auto and home equity loans. Profiled customers to uncover needs and referred to mortgage and investment partners. Made outbound calls from lead lists on call nights. Presented bank at work seminars to employee groups. Kept lobby brochures and rate board up to date. Top ten banker in 2015.
      Head Teller 01/2008 to 03/2012
      Millbrook Community Credit Union - City, State
      Ordered and shipped currency, balanced vault of up to $300,000 and helped tellers find their differences. Trained all new tellers. Completed CTRs and placed check holds. Waited on members at window and drive up. Remained calm and followed procedure during a robbery in 2010.
      Jewelry Sales Associate 10/2005 to 12/2007
      Corwin's Family Department Store - City, State
      Sold fine jewelry and watches for base plus commission. Did diamond counts morning and night, cleaned and arranged the cases, changed watch batteries and sent out repairs. Opened store charge accounts and sent thank you notes to clients. Measured ring sizes, engraved small gifts and explained the care plan and the difference between stones. Floated to handbags and fragrance during one day sales.
      Education
      Associate of Arts: General Studies 2008
      Millbrook Junior College - City, State
      State Bankers Association School of Branch Leadership, certificate 2018
      Licenses
      NMLS registered. Life and health insurance license 2014 to 2018, inactive. Notary Public.
      Community Involvement
      Teach money basics to fifth graders each April. Board secretary for the downtown beautification league. Walk team captain.
      Skills
      banking, business development, cash management, compliance, credit, cross selling, customer service, financial, goals, loans, management, networking, policies and procedures, relationship building, retail, risk, sales, security, staff training, supervision
    labels:
      store_manager: { grade: 1, met: "??YY?YYYNNNN" }
      field_merchandiser: { grade: 0, met: "YNNNNNNYNNN" }
      account_manager: { grade: 2, met: "YYYYNYYN?NNN" }
  - text: |
      ACCOUNTS RECEIVABLE ACCOUNT MANAGER
      Summary
      Accurate and persistent accounting clerk with extensive knowledge of the order to cash cycle. Able to work alone or as part of a team and to keep information confidential. Seeking a stable position close to home with regular daytime hours where my skills will be an asset.
      Highlights
      Commercial collections, cash application, deductions and chargebacks, account reconciliation, SAP, Great Plains, Excel vlookups and pivots, 10 key by touch, customer portals, month end close, filing, professional phone manner
      Experience
      Accounts Receivable Account Manager 09/2018 to Current
      Verity Housewares Mfg. - City, State
      Assigned a portfolio of 300 retail store and distributor accounts with an open balance averaging $6 million. Call and email payables departments on past due invoices, send statements and proofs of delivery, and put orders on hold when over the limit. Research deductions taken by national retailers for shortages, advertising, markdown money and late shipments and dispute the invalid ones through there portals, recovered $212,000 last year. Work out payment plans. Pull credit reports and trade references on new accounts submitted by the sales reps. Prepare aging report and weekly cash forecast for the Controller. Reduced DSO from 52 to 44 days. Wrote desk procedures and trained two temps.
      Billing Specialist 02/2013 to 08/2018
      Crosstown Freight Lines - City, State
      Rated and invoiced approximately 400 freight bills per day according to customer contracts and fuel surcharge tables. Corrected errors and issued credit memos. Answered customer questions about charges. Posted lockbox, ACH and card payments and balanced to the bank. Scanned bills of lading. Gathered samples for the outside auditors. Backed up the receptionist at lunch.
      Bookkeeper / Office Clerk 06/2007 to 01/2013
      Hanley Plumbing and Heating - City, State
      Handled payables, receivables and weekly time cards for a family business with 14 employees. Took payments from walk in customers, kept petty cash and made the bank deposit. Reconciled checking account and filed sales tax. Ordered office supplies, answered phones and dispatched service calls when owners wife was out. Typed estimates and letters and mailed the yearly furnace tune up postcards.
      Data Entry Operator 03/2003 to 05/2007
      Allied Rebate Processing - City, State
      Keyed names, addresses and UPC codes from mail in rebate forms for consumer promotions at 11,000 keystrokes per hour with 99% accuracy. Opened, sorted and batched incoming mail. Flagged duplicates and suspected fraud for the supervisor. Met all daily production standards. Boxed completed batches for storage and shredded according to schedule. Volunteered for overtime during the after Christmas peak and was moved to the harder hand written forms because of low error rate.
      Education
      Accounting Clerk Diploma 2003
      Stanhope Business Institute - City, State
      High School Diploma 2001
      Additional classes in Accounting II and Business Law at community college, no degree
      Professional Development
      Credit association seminars on bankruptcy basics and telephone collection techniques. Intermediate Excel one day workshop. Notary commission expired 2016.
      Personal
      Treasurer of quilt guild. Foster cats for the county shelter.
      Skills
      accounting, accounts payable, accounts receivable, aging, balance, billing, clerical, contracts, credit, customer accounts, data entry, fax, general ledger, invoicing, journal entries, Microsoft Word, negotiating, Outlook, reconciling, reports, research, retail, sales tax, spreadsheets
    labels:
      store_manager: { grade: 0, met: "NNNYNY?YNNNN" }
      field_merchandiser: { grade: 0, met: "YNNNNNNYNNN" }
      account_manager: { grade: 0, met: "NN?N?NNN?NNN" }
  - text: |
      STORES AND MATERIALS SUPERVISOR
      Summary
      Army veteran and supply professional with a reputation for accountability. Mission focused, disciplined and safety conscious. Experienced in leading diverse teams under pressure with limited resources. Held Secret clearance (inactive).
      Highlights
      MRO storeroom, cycle counting, min/max, Maximo, SAP MM, bar code scanners, 5S, hazmat, OSHA 10, forklift train the trainer, kitting, shipping and receiving, Excel, Word, leadership, integrity
      Experience
      Stores and Materials Supervisor 10/2016 to Current
      Kessler Paper Mill - City, State
      In charge of the maintenance stores, 18,000 line items valued at $9M, and six storekeepers covering rotating shifts. Make out the schedule, approve time, conduct annual evaluations and sit on the interview panel for openings. Issue parts to millwrights and electricians against work orders. Started a daily cycle count program and caged the high dollar items which raised accuracy from 88 to 98.5% and cut unexplained losses by two thirds. Set reorder points, expedite with suppliers during breakdowns and oversee vendor managed fastener and PPE accounts. Re-laid out all shelving and bin locations. Stage kits for the annual outage. Give weekly tool box safety talks and certify lift truck operators, zero recordables in 6 yrs. Report monthly inventory value and obsolete stock to the plant controller. Called in nights and weekends as needed.
      Receiving Lead 01/2013 to 09/2016
      Northgate Distribution Center - City, State
      Directed 10 dock workers unloading import containers of general merchandise for shipment to retail stores. Verified counts against purchase orders with RF gun and wrote up overage, shortage and damage. Assigned doors and dealt with drivers. Lifted up to 70 pounds repeatedly. Trained seasonal temps on procedures. Kept productivity numbers for the shift manager.
      Unit Supply Sergeant (92Y) 08/2006 to 10/2012
      United States Army - various locations
      Maintained property book and hand receipts for $14 million of company equipment with no loss through two deployments and three changes of command. Requested, received, stored and issued clothing, tools and repair parts. Supervised, counseled and trained 4 soldiers. Briefed commander weekly on status of shortages. Operated 5 ton trucks in convoy. Received commendable rating on command supply inspection. Honorable discharge.
      Supply Specialist 07/2002 to 07/2006
      United States Army - various locations
      Performed general supply room and arms room duties, posted transactions, prepared turn in documents and conducted monthly sensitive item inventories. Packed and loaded containers for movement. Performed preventive maintenance on assigned vehicle and completed other details as directed. Pulled guard and staff duty, qualified with assigned weapon twice a year and maintained a high physical fitness score. Promoted ahead of peers to Specialist and selected as battalion soldier of the month.
      Education
      Logistics Management, 48 semester hours
      Patriot Online University
      Warrior Leader Course 2006, Unit Supply Specialist Course 2002
      High School Diploma 2002
      Awards
      Army Commendation Medal (2), Army Achievement Medal (3), Good Conduct Medal, Drivers Badge. Mill safety champion 2021.
      Additional Information
      Valid state drivers license. Combat lifesaver and first aid, not current. Member of veterans post color guard. Enjoy woodworking and restoring old tractors.
      Skills
      accountability, audits, distribution, documentation, inspection, inventory control, logistics, materials management, ordering, personnel, procurement, receiving, records, safety, scheduling, shelving, stock, store room, supervision, supply chain, training, vendors, warehouse
    labels:
      store_manager: { grade: 1, met: "NNYYYNNYNNNN" }
      field_merchandiser: { grade: 1, met: "Y?NNNYYNNNN" }
      account_manager: { grade: 0, met: "NNNNNNYN?NNN" }
  - text: |
      BUSINESS SYSTEMS DEVELOPER
      Summary
      Versatile IT professional with experience in the full development life cycle, bridging the gap between business and technology. Passionate about clean solutions and continuous improvement. Comfortable in Agile or waterfall settings and with remote teams across time zones.
      Technical Skills
      Salesforce (Apex, Flows, Lightning, CPQ), SQL Server, C#, JavaScript, REST, Git, Jira, Power BI, Azure DevOps, Active Directory, Windows Server, Office 365, Excel, Visio, POS systems, ETL, unit testing
      Experience
      Business Systems Developer 04/2020 to Current
      Orrin Medical Devices - City, State
      Develop and support the CRM platform used by 180 sales reps and account managers. Built lead routing, territory assignment and quote approval automation, and the pipeline, quota and forecast dashboards used by the VP of Business Development. Integrated contract renewals with the ERP so that orders are no longer keyed twice. Gather requirements from stakeholders, write user stories, and demo at end of each sprint. Cleaned up 60,000 duplicate account records. Manage sandboxes and biweekly releases. Hold lunch and learn training for new users and record how to videos. Review code of two offshore contractors. Take part in on call rotation one week out of five.
      Store Systems Analyst 06/2015 to 03/2020
      Hearthstead Stores Corporate Office - City, State
      Tested and deployed point of sale software to 140 stores. Wrote SQL to troubleshoot price file, promotion and nightly sales polling failures. Worked on chip card reader rollout and yearly PCI assessment. Created exception reports for the loss prevention department and a data feed for the merchandising planogram tool. Traveled occasionally to install registers and network equipment in new stores. Documented fixes in the knowledge base. Opened and tracked defects with the software vendor.
      Help Desk Technician 09/2012 to 05/2015
      Brightline Managed IT - City, State
      Answered 35 to 45 calls a day from clients at small law and accounting firms. Reset passwords, removed malware, mapped printers and set up email on phones. Calmed down irate users and followed up until tickets were resolved. Imaged laptops and kept asset list. Had highest satisfaction survey average on the team in 2014.
      Computer Lab Assistant 09/2010 to 05/2012
      Carrow State University - City, State
      Monitored open lab in the evenings, helped students with printing and software, loaded paper and toner and reported broken machines. Locked up at closing and kept head counts for the department. Re-imaged 60 workstations over each semester break, replaced keyboards and mice and kept the lost and found box of flash drives. Enforced the no food or drink rule, mostly successfully.
      Education
      Bachelor of Science: Computer Science 2012
      Carrow State University - City, State
      Senior project was an Android app for tracking campus shuttle buses
      Certifications
      Salesforce Platform Developer I 2021, Salesforce Administrator 2020, CompTIA A+ 2012 (expired), Scrum Master 2018 (not renewed)
      Projects and Interests
      Maintain a small open source library for parsing bank files. Home automation, 3D printing, board games. Built and host the website for my neighborhood association.
      Additional Skills
      analysis, API, automation, business process, data migration, databases, debugging, deployment, documentation, integration, project management, reporting, requirements, retail systems, sales operations, technical support, testing, troubleshooting, UAT
    labels:
      store_manager: { grade: 0, met: "NNNYNNYYNNNN" }
      field_merchandiser: { grade: 0, met: "YNNNNNNYNNN" }
      account_manager: { grade: 0, met: "NNNNNY?N?NNN" }
  - text: |
      MUSEUM COLLECTIONS AND EXHIBITS COORDINATOR
      Profile
      Meticulous arts professional who cares deeply about objects and the stories they tell. Resourceful on a shoestring budget and happy to pitch in wherever needed. Former classroom teacher with strong writing and research abilities seeking new challenges after the end of a grant funded position.
      Strengths
      Exhibit installation, mount making, object handling, cataloging, PastPerfect, InDesign, SketchUp, Word, Publisher, label writing, matting and framing, public speaking, patience
      Experience
      Collections and Exhibits Coordinator 05/2019 to 09/2026
      Alder County Historical Museum - City, State
      Planned and installed four changing exhibitions a year, including Main Street Merchants, a history of the towns department stores. Drew floor plans, built and painted pedestals, arranged display cases, dressed mannequins in period costume, cut vinyl and focused track lighting. Regularly on ladders and moving crates of 50 lbs or more. Carried out the first complete inventory of 14,000 artifacts in storage, photographing and numbering each one. Prepared loan agreements, condition reports and deeds of gift. Monitored temperature, humidity and pests. Trained and directed 8 volunteers and a summer intern. Gave gallery talks and answered research questions from the public. Wrote portions of two successful grant applications.
      Art Teacher, Grades 6-8 08/2010 to 06/2018
      Fenwick Area School District - City, State
      Taught drawing, painting, clay and printmaking to about 300 students per semester. Developed lessons aligned with state standards, assessed work and met with parents. Managed classroom behavior and adapted projects for students with special needs. Ordered supplies within a $2,400 budget. Hung the spring art show and kept hallway showcases filled. Advised yearbook and painted sets for the musical. Served on building improvement team and hosted one student teacher.
      Gallery Preparator (on call) 09/2007 to 07/2010
      Stillwell Contemporary - City, State
      Unpacked, hung and repacked paintings and sculpture, patched and painted walls between shows. Used drill, level, miter saw and other hand and power tools. Delivered purchased works to homes of collectors. Poured wine at openings and updated the mailing list.
      Substitute Teacher 09/2006 to 06/2010
      Various districts - City, State
      Followed plans left by the regular teacher in all grades and subjects on short notice. Took attendance, supervised lunch and bus lines and left detailed notes on the day. Completed one long term assignment of nine weeks in elementary art. Graded papers, covered study halls and library and helped with picture day and field day. Was on the preferred list at three buildings and was frequently requested by name by teachers going on leave.
      Education
      Bachelor of Fine Arts: Studio Art with K-12 teacher preparation 2006
      Linden College - City, State
      Graduate Certificate: Museum Studies 2019
      University of Glenhaven - City, State
      State teaching certificate, lapsed 2021
      Exhibitions and Service
      Own woodcuts have been shown in juried regional exhibitions in 2012, 2016 and 2023. Panelist at state museum conference on low cost storage solutions. Member of the public art commission and the community garden.
      Skills
      archives, art history, budget, color, conservation, curriculum, database, design, displays, editing, fixtures, instruction, inventory, layout, lighting, photography, preservation, props, research, signage, storage, visual presentation, volunteers, writing
    labels:
      store_manager: { grade: 0, met: "NNNY?NN?NNNN" }
      field_merchandiser: { grade: 1, met: "YNNYNNNYNNN" }
      account_manager: { grade: 0, met: "NNNNNNYNNNNN" }
