jobs:
  shipping_clerk:
    title: Shipping and Receiving Clerk
    duties:
      - "Unload, check and put away incoming goods"
      - "Pick, pack and load outgoing orders"
      - "Prepare freight and parcel paperwork"
      - "Count stock and correct records"
    requirements:
      - { text: "High school diploma or general education degree (GED)", required: true }
      - { text: "1-2 years of warehouse, stockroom, material handling or related experience", required: true }
      - { text: "Able to safely operate a forklift and/or other powered equipment (reach truck, order picker, electric pallet jack)", required: true }
      - { text: "Experience verifying incoming shipments against packing lists or purchase orders and reporting shortages, overages and damage", required: true }
      - { text: "Working knowledge of shipping documents and procedures for LTL and small parcel, such as bills of lading, labels, manifests, etc.", required: true }
      - { text: "Basic computer skills", required: true }
      - { text: "Cycle counting / physical inventory: 1 year (Preferred)", required: false }
      - { text: "RF scanner and WMS experience a plus", required: false }
      - { text: "Hazmat shipping training or certification (DOT, IATA) desired", required: false }
  buyer:
    title: Buyer
    duties:
      - "Buy materials, packaging and services for two plants"
      - "Obtain quotes and agree prices and terms"
      - "Follow open orders and deal with late deliveries"
      - "Set stock levels and review supplier performance"
      - "Clear invoice mismatches with accounting"
    requirements:
      - { text: "Minimum of three years of experience in purchasing, procurement, materials planning or a related field", required: true }
      - { text: "Knowledge of sourcing practices including finding suppliers, soliciting quotes and evaluating competitive bids", required: true }
      - { text: "Proven ability to negotiate price, terms and/or service agreements with vendors", required: true }
      - { text: "Experience issuing purchase orders and expediting them through to delivery", required: true }
      - { text: "Understanding of inventory planning concepts (lead times, min/max, safety stock, usage forecasts)", required: true }
      - { text: "Intermediate to advanced Excel", required: true }
      - { text: "Hands-on use of an ERP system such as SAP, Oracle, NetSuite, Dynamics, etc.", required: true }
      - { text: "Bachelor's degree in Supply Chain, Business or similar is preferred", required: false }
      - { text: "Exposure to importing, customs and international freight", required: false }
      - { text: "CPSM, CPIM or CSCP certification a plus", required: false }
  transportation_manager:
    title: Transportation Manager
    duties:
      - "Run a private fleet of 25 trucks and the dispatch office"
      - "Hire and supervise drivers and dispatchers"
      - "Keep the fleet compliant and maintained"
      - "Buy outside freight when the fleet is full"
      - "Report cost and on-time results"
    requirements:
      - { text: "5+ years in transportation, distribution or logistics operations", required: true }
      - { text: "At least 2 years directly supervising drivers, dispatchers, warehouse staff or other hourly personnel, to include hiring, coaching and discipline", required: true }
      - { text: "Thorough knowledge of DOT/FMCSA regulations (hours of service, driver qualification files, drug and alcohol testing, vehicle inspections)", required: true }
      - { text: "Routing, dispatching and load planning experience", required: true }
      - { text: "Experience selecting outside carriers and negotiating freight rates", required: true }
      - { text: "Ability to manage a department budget and track and report on KPIs like cost per mile, labor and on-time performance", required: true }
      - { text: "Familiar with TMS, ELD or telematics software", required: true }
      - { text: "Oversight of vehicle maintenance programs preferred", required: false }
      - { text: "Class A CDL is helpful but not required", required: false }
      - { text: "Four year college degree preferred", required: false }
resumes:
  - text: |
      WAREHOUSE ASSOCIATE

      Summary
      Reliable and safety minded worker with a good eye for numbers. Able to work alone or as part of a crew. I like staying busy and leaving things organized for the next shift. Looking for long term employment.

      Skills
      Sit down and stand up lift, Scan gun, Manhattan WMS, Shrink wrapping, Order accuracy, Email, Teamwork, Housekeeping

      Experience
      Warehouse Associate II, Brightline Pool Supply, Mar 2021 - Present
      - Unload six to eight trailers a day and put pallets up in the racks.
      - Count what came in against the vendor's paperwork and note anything crushed or missing before the driver leaves.
      - Print UPS and FedEx labels and close out the day's pickups on the computer.
      - Make out BOLs for freight orders and call the truck lines for pickup.
      - Label and placard chlorine and acid orders, took the DOT class for it in 2021 and 2024.
      - Count 40 locations every morning and recount any that are off.
      - Tell the buyer when we are running low on boxes and wrap.
      - Do the lift checklist and water the batteries.
      - Show seasonal help how to pick.

      Order Selector, Fresh Way Grocery Distribution, Jul 2018 - Feb 2021
      - Picked cases in the cooler using a headset and a double rider jack.
      - Built stable pallets and staged them at the doors.
      - Averaged 105% of the rate.
      - Cleaned up spills and broken pallets.
      - Helped load trailers when short handed.

      Car Detailer, Sunshine Auto Sales, Jan 2017 - Jun 2018
      - Washed, waxed and shampooed trade ins.
      - Moved cars around the lot.
      - Picked up vehicles from the auction.
      - Kept track of keys.

      Busser, Pancake Palace, Aug 2015 - Dec 2016
      - Cleared and reset tables.
      - Refilled coffee and syrup.
      - Took out the trash and cleaned restrooms.
      - Brought out high chairs and booster seats for families.
      - Ran food to the tables on Sunday mornings when the servers were backed up.

      Education
      High School Diploma, Lakeland Central High School, 2016

      Additional
      Five years with no accidents. Associate of the Quarter twice. Coach my nephew's flag football team on weekends.
    labels:
      shipping_clerk: { grade: 3, met: "YYYYYYYYY" }
      buyer: { grade: 1, met: "NNNNNNNNNN" }
      transportation_manager: { grade: 1, met: "YNNNNNNNNN" }
  - text: |
      PURCHASING AGENT

      Professional Summary
      Resourceful professional with a reputation for follow through and fair dealing. Enjoys digging into numbers and building good working relationships. Seeking a role with a growing company where I can add to the bottom line.

      Skills
      Supplier relations, Cost analysis, SAP MM, Excel (VLOOKUP, pivot tables), Blanket orders, Prioritizing, Communication, Problem solving

      Experience
      Purchasing Agent, Norland Fitness Equipment, Jan 2021 - Present
      - Responsible for $11 million a year in steel tube, motors, fasteners and cartons.
      - Send drawings to three or more shops and award the work on total cost.
      - Saved $380,000 over two years and moved 30 suppliers from net 30 to net 60.
      - Turn MRP messages into orders each morning and chase anything past due.
      - Reset reorder points and buffer quantities every quarter based on usage.
      - Bring in about 50 containers a year from Taiwan, working with our forwarder and broker on entries and duty.
      - Send suppliers a scorecard on delivery and quality.
      - Work out price differences with accounts payable.
      - Arrange returns of rejected parts.

      Purchasing Assistant, Lakeshore Boat Works, Jun 2018 - Dec 2020
      - Typed orders from approved requisitions and got confirmations.
      - Updated due dates and prices in the system.
      - Matched packing slips to orders and told vendors about short shipments.
      - Collected insurance certificates and W-9 forms.
      - Helped count at the year end inventory.
      - Ordered office and janitorial supplies.

      Leasing Consultant, Birchwood Apartments, Aug 2016 - May 2018
      - Showed apartments and took applications.
      - Prepared leases and collected rent.
      - Wrote up maintenance requests.
      - Accepted packages for residents.

      Cashier, Campus Bookstore, Sep 2013 - May 2016
      - Rang up textbooks and clothing.
      - Worked the buyback counter at the end of each term.
      - Straightened shelves.
      - Helped students and parents find the right books for their classes.
      - Folded sweatshirts and worked the souvenir stand at the stadium during home football games.

      Education
      Bachelor of Business Administration, Management, St. Croix State University, 2016

      Certifications
      APICS CPIM, 2023

      Interests
      Curling league, gardening and serving on the board of my neighborhood association.
    labels:
      shipping_clerk: { grade: 1, met: "YNNYNY?NN" }
      buyer: { grade: 3, met: "YYYYYYYYYY" }
      transportation_manager: { grade: 1, met: "?NNNNNNNNY" }
  - text: |
      FLEET OPERATIONS MANAGER

      Summary
      Started behind the wheel and worked my way into the office. Drivers know I will not ask them to do anything I have not done. Level headed, honest and available when the phone rings. Looking for a new opportunity after a company sale.

      Skills
      Leadership, Driver retention, McLeod, Samsara, Accident review, Customer service, Cost control, Microsoft Office

      Experience
      Fleet Operations Manager, Heartland Building Products, May 2019 - Oct 2026
      - Had 32 flatbed drivers and three dispatchers reporting to me.
      - Interviewed, road tested, wrote up and terminated drivers.
      - Audited logs, kept medical cards and MVRs current and ran the random testing pool.
      - Came through a 2023 federal compliance review with a satisfactory rating.
      - Lined up outside trucks for the spring rush and bargained lane prices with them each year.
      - Answered for $5.8 million in yearly spending and sent the owners monthly fuel, overtime and late delivery figures.
      - Scheduled services and annual inspections on 80 tractors and trailers.
      - Got competing prices on tires and truck leases and signed the agreements.
      - Handled insurance claims.

      Dispatcher, Heartland Building Products, Feb 2015 - Apr 2019
      - Combined orders into legal loads and put the stops in order.
      - Assigned drivers according to their available hours.
      - Printed bills and delivery tickets.
      - Found backhauls to cut empty miles.
      - Called job sites with arrival times.

      Truck Driver, Redline Freight, Mar 2008 - Jan 2015
      - Hauled van and flatbed freight in 48 states.
      - Drove 750,000 miles with no preventable accident.
      - Checked piece counts against the bills and noted damage.
      - Did pre trip and post trip inspections.

      Yard Worker, Farmers Lumber, Jun 2004 - Feb 2008
      - Loaded contractors' trucks with a forklift.
      - Banded and stacked lumber in the sheds.
      - Unloaded rail cars.
      - Plowed the yard in winter.
      - Cut boards and plywood to size for walk in customers.
      - Covered the stacks with tarps before storms and locked the gates at night.

      Education
      Truck Driver Training Certificate, Missouri Valley Technical College, 2008
      Diploma, Sedalia North High School, 2004

      Licenses
      Commercial Driver's License, Class A, current
    labels:
      shipping_clerk: { grade: 2, met: "YYY?YYNNN" }
      buyer: { grade: 1, met: "NYYNN?NNNN" }
      transportation_manager: { grade: 3, met: "YYYYYYYYYN" }
  - text: |
      SUPPLY CHAIN MANAGER

      Profile
      Well rounded operations leader used to wearing many hats at a small company. Analytical, steady and focused on service. Seeking a position in a larger organization where I can concentrate on what I do best.

      Skills
      Procurement, Freight management, Demand planning, NetSuite, Power Query and Excel modeling, Motive ELD, Team development, Contract review

      Experience
      Supply Chain Manager, Blue Heron Coffee Roasters, Jun 2020 - Present
      - Oversee buying, the warehouse and a delivery fleet of nine box trucks.
      - Hire, review and when necessary dismiss a staff of 17 drivers and warehouse workers.
      - Put bags, cups and cartons out to bid and signed contracts that lowered cost 12%.
      - Set coverage targets from the sales forecast and supplier lead times.
      - Redrew delivery territories and daily stop sequences, taking one truck off the road.
      - Run a yearly rate bid among LTL and truckload carriers.
      - Maintain driver files, review duty hours and make sure daily vehicle reports are turned in.
      - Prepare the department's budget and a monthly dashboard of cost per stop and fill rate.
      - Clear green coffee through the port with our customs broker.

      Buyer/Planner, Pacific Crest Foods, Aug 2016 - May 2020
      - Placed orders for ingredients and film and followed up until they arrived.
      - Qualified backup sources for key items.
      - Reduced expired stock by a third.
      - Attended the weekly production meeting.
      - Filed claims for damaged inbound loads.

      Inventory Clerk, Pacific Crest Foods, Jul 2014 - Jul 2016
      - Did daily counts in the warehouse and researched variances.
      - Entered receipts from packing lists and flagged differences.
      - Printed lot labels.
      - Took part in mock recalls.

      Valet, Harborview Hotel, May 2011 - Jun 2014
      - Parked and retrieved guest cars.
      - Carried luggage and called taxis.
      - Kept the key cabinet in order.
      - Opened doors and welcomed guests at the front entrance.
      - Gave directions and restaurant suggestions and set out cones for weddings and other large events.

      Education
      Bachelor of Science, Operations and Supply Chain Management, Puget State University, 2014

      Volunteer
      Help plan the yearly food drive pickup for a neighborhood pantry.
    labels:
      shipping_clerk: { grade: 2, met: "YYNY?YYNN" }
      buyer: { grade: 3, met: "YYYYYYYYYN" }
      transportation_manager: { grade: 3, met: "YYYYYYY?NY" }
  - text: |
      MATERIALS COORDINATOR

      Summary
      Organized self starter who knows where everything is. Comfortable on the dock and at a desk. Trusted to spend the company's money like it was my own. Hoping to find a position with better growth and benefits.

      Skills
      Ordering, Receiving, Microsoft Dynamics 365, Excel spreadsheets and formulas, Forklift certified, UPS WorldShip, Vendor contact, Multitasking

      Experience
      Materials Coordinator, Apex Sign and Awning, Apr 2021 - Present
      - Do all the buying of aluminum, vinyl, LEDs and paint for a 45 person shop.
      - Shop each large job among several suppliers and look for new ones when prices creep up.
      - Talked our two main vendors into free delivery and a yearly rebate.
      - Cut POs and call on late ones so installs are not held up.
      - Set high and low levels for 600 stock items according to how fast they move and how long they take to get.
      - Check in deliveries and get credit for wrong or bent material.
      - Get freight quotes for crated signs and book the best one.
      - Count one section of the stockroom every Friday.

      Shipping Clerk, Midstate Fastener, Sep 2017 - Mar 2021
      - Weighed, boxed and labeled about 150 parcel orders a day.
      - Looked up freight class and typed bills of lading for skids.
      - Loaded and unloaded trucks with a propane lift.
      - Scanned bins and orders with a handheld tied to the warehouse system.
      - Emailed tracking numbers to customers.
      - Kept the dock clean.

      Stock Associate, Toy Kingdom, Oct 2015 - Aug 2017
      - Broke down the truck and filled shelves.
      - Assembled bicycles.
      - Carried large items to customers' cars.
      - Pulled layaway orders at the holidays.

      Pet Sitter, Self Employed, Jun 2013 - Sep 2015
      - Fed and walked pets for neighbors on vacation.
      - Brought in mail and watered plants.
      - Found clients by word of mouth.
      - Cleaned litter boxes, fish tanks and bird cages.
      - Sent the owners a photo every day and stayed overnight with older dogs when asked.

      Education
      Associate of Applied Science, Business, Sangamon Community College, 2020

      Interests
      Bowling league secretary, thrift shopping and refinishing furniture.
    labels:
      shipping_clerk: { grade: 3, met: "YYYYYYYYN" }
      buyer: { grade: 3, met: "YYYYY?YNNN" }
      transportation_manager: { grade: 1, met: "?NNN?NNNNN" }
  - text: |
      DISTRIBUTION SUPERVISOR

      Summary
      Hands on leader with twelve years of experience moving product safely and on time. Good at developing people and keeping morale up through peak season. Open to either floor or management positions.

      Skills
      Supervision, Roadnet, Omnitracs, HighJump WMS, Excel, Dock operations, Scheduling, Safety meetings, Forklift trainer

      Experience
      Distribution Supervisor, Carolina Paper and Janitorial, Aug 2020 - Present
      - Supervise 14 route drivers and eight loaders.
      - Build next day routes and cube out each truck in stop order.
      - Interview applicants, do ride alongs and issue corrective actions.
      - Check electronic logs for violations, send drivers for drug screens and track physical due dates.
      - Go over driver write ups with the leasing shop and keep units on their PM schedule.
      - Post weekly numbers for cases per mile, overtime and on time stops and explain misses against budget.
      - Call a courier from the approved list when we have overflow.
      - Respond to customer complaints about deliveries.
      - Jump on a lift when we are behind.

      Shipping and Receiving Lead, Carolina Paper and Janitorial, Mar 2016 - Jul 2020
      - Set dock appointments and assigned doors.
      - Matched inbound loads to the PO and wrote up OS&D reports.
      - Prepared carrier bills and shipping papers for corrosive cleaners.
      - Led the weekly counts and two wall to wall inventories a year.
      - Taught new hires the RF guns and reach trucks.

      Package Handler, Swift Parcel, Jun 2014 - Feb 2016
      - Loaded four delivery vans each morning.
      - Read labels and sorted boxes off the belt.
      - Taped up damaged packages.
      - Worked double shifts in December.

      Grill Cook, Biscuit Barn, May 2012 - May 2014
      - Cooked eggs, sausage and bacon.
      - Made biscuits starting at 4 a.m.
      - Cleaned the kitchen after lunch.
      - Wrapped sandwiches and bagged orders for the drive through window.
      - Brewed sweet tea, changed the fryer oil and hosed off the back walk.

      Education
      High School Diploma, Gaston Ridge High School, 2012

      Certifications
      49 CFR hazardous materials shipper training, renewed 2025
      Reasonable suspicion training for supervisors

      Community
      Deacon and van driver for the senior ministry at my church.
    labels:
      shipping_clerk: { grade: 3, met: "YYYYYYYYY" }
      buyer: { grade: 1, met: "NNNNN?NNNN" }
      transportation_manager: { grade: 3, met: "YYYY?YYYNN" }
  - text: |
      LOGISTICS OFFICER

      Summary
      Disciplined and adaptable veteran transitioning to the civilian workforce. Proven ability to lead diverse teams and accomplish the mission with limited resources. Holds an active security clearance and is willing to relocate.

      Skills
      Leadership, Planning, Risk management, Property accountability, GCSS-Army (SAP based), Excel, PowerPoint briefings, Process improvement

      Experience
      Truck Company Commander, United States Army, Jun 2023 - Sep 2026
      - Commanded 140 soldiers operating 60 tractor trailers.
      - Counseled, evaluated, promoted and disciplined personnel.
      - Planned convoy routes, loads and driver rest for 400,000 miles of missions.
      - Ran the motor pool service program and held readiness at 93%.
      - Managed a $1.6 million operating budget and briefed delivery and readiness rates weekly.
      - Followed vehicles in real time by satellite tracking system.
      - Oversaw driver licensing and the unit urinalysis program.
      - Signed for $38 million in equipment and inventoried ten percent each month.

      Battalion Supply Officer, United States Army, May 2020 - May 2023
      - Forecast food, fuel and repair parts for 600 soldiers and set days of supply to keep on hand.
      - Submitted requisitions and tracked overdue ones until filled.
      - Gathered three vendor quotes for local purchases and sent packets to the contracting office for award.
      - Requested commercial line haul trucks through the installation transportation office.
      - Shipped 90 containers to Poland, including customs forms and dangerous goods declarations.

      Platoon Leader, United States Army, Jun 2018 - Apr 2020
      - Led 35 soldiers in a supply warehouse that received, stored and issued 4,000 lines.
      - Spot checked receipts and storage locations.
      - Organized ranges and physical training.
      - Wrote awards and evaluations.

      Student Caller, Appalachian Southern University, Sep 2015 - May 2018
      - Phoned alumni for the annual fund.
      - Updated contact records.
      - Wrote thank you notes to donors.
      - Read from a script and answered questions about campus news and homecoming.
      - Took pledges by credit card and stuffed envelopes for the spring mailing.

      Education
      Bachelor of Arts, Political Science, Appalachian Southern University, 2018
      Logistics Captains Career Course, 2023

      Certifications
      Hazardous Materials Certifier Course, 2022

      Awards
      Meritorious Service Medal, Army Commendation Medal (two awards)
    labels:
      shipping_clerk: { grade: 1, met: "YYN??YYNY" }
      buyer: { grade: 2, met: "YYN?Y?YNYN" }
      transportation_manager: { grade: 3, met: "YY?YNY?YNY" }
  - text: |
      PROCUREMENT SPECIALIST

      Summary
      Ethical and thorough public sector professional with strong writing skills. Experienced at balancing the needs of many departments while following the rules. Interested in moving to private industry.

      Skills
      Solicitations, Contract administration, Oracle Fusion, Advanced Excel, Spend analysis, Purchasing cards, Records retention, Customer focus

      Experience
      Procurement Specialist, Tamarack County Government, Oct 2019 - Present
      - Buy road salt, vehicles, uniforms, software and building services for 22 departments.
      - Write and advertise invitations to bid and RFPs, about 40 a year.
      - Tabulate responses and chair the scoring committees.
      - Work out final pricing, warranty and renewal language with the chosen firm.
      - Convert requisitions to purchase orders and contact vendors when delivery dates slip.
      - Hold outreach events to sign up small and local businesses.
      - Send cure letters to contractors who are not performing.
      - Prepare award memos for the county board.
      - Run the yearly surplus auction.

      Accounts Payable Clerk, Tamarack County Government, Feb 2016 - Sep 2019
      - Entered around 400 invoices a week.
      - Checked that each had an order and a receiver before paying.
      - Reconciled vendor statements.
      - Printed checks and mailed 1099 forms.
      - Audited employee travel claims.
      - Answered calls about payment status.

      Administrative Assistant, Northwoods Realty, Jun 2013 - Jan 2016
      - Entered listings and scheduled showings.
      - Put together closing folders for buyers and sellers.
      - Placed newspaper ads.
      - Kept the lockbox and sign log.
      - Greeted walk in clients.

      Server, Loon Lake Supper Club, May 2009 - May 2013
      - Waited tables at Friday fish fry and Sunday brunch.
      - Set up the salad bar.
      - Helped with wedding receptions.
      - Took drink orders and carried trays for the bar on busy summer weekends.
      - Folded napkins, filled salt shakers and vacuumed the dining room after the last table left.

      Education
      Bachelor of Science, Business Administration, Lake Superior State College, 2013

      Certifications
      Certified Professional Public Buyer (CPPB), 2022

      Activities
      Election poll worker since 2018. Secretary of a cross country ski club, where I take the minutes and keep the membership list. Play clarinet in the city band during the summer.
    labels:
      shipping_clerk: { grade: 0, met: "YNN?NYNNN" }
      buyer: { grade: 3, met: "YYYYNYYYNN" }
      transportation_manager: { grade: 0, met: "NNNNNNNNNY" }
  - text: |
      PARTS ROOM ATTENDANT

      Summary
      Steady, mechanically inclined employee with a good memory and a helpful attitude. I take ownership of my area and hate to see a truck sit waiting on a part. Looking for the next step.

      Skills
      Parts identification, Stock control, Fleetio, Forklift, Bar code scanning, Email and internet, Warranty returns, Phone skills

      Experience
      Parts Room Attendant, Metro Waste Haulers, Nov 2021 - Present
      - Run the parts room for a shop that services 70 garbage trucks.
      - Write purchase orders for filters, brakes and hoses and stay on the dealers about back orders.
      - Call around for the best price on big items like transmissions.
      - Adjust mins and maxes when usage changes.
      - Unload deliveries with the forklift and check each line against the slip.
      - Box up cores and warranty parts and ship them by FedEx or freight with the right paperwork.
      - Count a few shelves daily and the whole room twice a year.
      - Charge parts to repair orders in the computer.
      - Print the list of trucks due for service for the fleet manager.

      Receiver, Home Center Warehouse, Apr 2018 - Oct 2021
      - Took in vendor trucks at the back of a home improvement store.
      - Scanned cartons with an RF unit and keyed in shortages.
      - Put pallets in the overheads with a reach truck.
      - Processed returns to vendors.
      - Kept the receiving log and seal records.

      Sanitation Helper, Metro Waste Haulers, Jul 2015 - Mar 2018
      - Rode the back of a residential truck and emptied cans.
      - Guided the driver when backing.
      - Tagged items we could not take.
      - Washed out the truck on Fridays.

      Dishwasher, Elks Lodge, Jan 2014 - Jun 2015
      - Washed dishes for dinners and bingo nights.
      - Set up tables and chairs.
      - Mopped the kitchen and hall.
      - Peeled potatoes and breaded fish for the Friday supper.
      - Carried out the trash and empty bottles and shoveled the front steps when it snowed.

      Education
      GED, 2015
      Diesel Technology, Hudson Valley Trade School, one semester

      Interests
      Dirt track racing pit crew for my cousin. Collect and repair old pocket knives.
    labels:
      shipping_clerk: { grade: 3, met: "YYYYYYYYN" }
      buyer: { grade: 2, met: "YYNYYNNNNN" }
      transportation_manager: { grade: 1, met: "?NNNNNN?NN" }
  - text: |
      CARRIER SALES AND LOGISTICS COORDINATOR

      Summary
      Fast paced multitasker who thrives on solving problems before the customer knows about them. Persistent on the phone and good with numbers. Would like to move from the brokerage world to the shipper side.

      Skills
      Negotiation, MercuryGate TMS, DAT load board, Excel pivot tables and lookups, Track and trace, Claims, Relationship building, Time management

      Experience
      Senior Carrier Representative, Crosswind Logistics, Mar 2022 - Present
      - Cover 20 to 25 truckloads a day by finding trucks and haggling on price.
      - Collect bids from carriers on yearly lanes and recommend who should get them.
      - Check authority, insurance and safety scores before using anyone new.
      - Make sure drivers have the hours to make the appointment.
      - Combine partial shipments into multi stop loads.
      - Send rate confirmations and bills of lading.
      - Report on time percentage and margin to my director weekly.
      - Answer questions for two junior reps who sit near me.

      Import Coordinator, Seabridge Forwarding, Jul 2019 - Feb 2022
      - Tracked ocean containers from Asia and sent arrival notices.
      - Gathered commercial invoices and packing lists for customs entry.
      - Filed security filings on time.
      - Dispatched drayage trucks from the rail yard.
      - Followed up with overseas factories on the ready dates of customers' purchase orders.
      - Disputed storage charges with steamship lines.

      Management Trainee, Budget Wheels Car Rental, Jun 2018 - Jun 2019
      - Wrote rental contracts and offered coverage.
      - Picked up customers from body shops.
      - Walked around cars to check for damage.
      - Cleaned vehicles when the branch was busy.

      Intramural Referee, Great Lakes University, Sep 2015 - Apr 2018
      - Officiated basketball and soccer games.
      - Kept score sheets and settled arguments.
      - Set up and put away equipment.
      - Checked student ID cards before games and collected signed waivers from team captains.
      - Lined the fields and pumped up balls at the start of each season.

      Education
      Bachelor of Science, Marketing, Great Lakes University, 2018

      Additional
      Top carrier rep in the office for three quarters of 2025. Play in a recreational hockey league and volunteer at a yearly lakefront cleanup.
    labels:
      shipping_clerk: { grade: 1, met: "YNNNYYNNN" }
      buyer: { grade: 2, met: "?YY?NYNYYN" }
      transportation_manager: { grade: 2, met: "YN?YY?YNNY" }
  - text: |
      DRIVER / RELIEF DISPATCHER

      Summary
      Professional driver with a clean record and a strong sense of responsibility. Courteous with customers and easy on equipment. Ready to come off the road and be home every night.

      Skills
      Defensive driving, Electronic logs, Trip planning, Load securement, Liftgate, Paperwork, Map reading, Customer service

      Experience
      City Driver and Relief Dispatcher, Keystone Motor Freight, May 2018 - Present
      - Make 15 to 20 LTL pickups and deliveries a day with a 48 foot trailer.
      - Check shippers' bills for piece count, weight and hazmat entries before signing.
      - Mark shortages and damage on delivery receipts and call them in.
      - Fill in at the dispatch window about ten weeks a year, laying out runs for 22 drivers on the computer.
      - Keep my hours legal on the PeopleNet and do pre and post trips.
      - Ride with new drivers for their first week and teach them the log and inspection rules.
      - Work the dock with a forklift when freight is heavy.
      - Serve on the terminal safety committee.

      Over the Road Driver, Eagle Refrigerated, Aug 2013 - Apr 2018
      - Pulled produce and meat between the Midwest and the East Coast.
      - Watched reefer temperatures and fuel.
      - Scaled loads and slid axles to get legal.
      - Passed eleven roadside inspections with no violations.
      - Sent in trip envelopes every week.

      Dock Worker, Keystone Motor Freight, Feb 2011 - Jul 2013
      - Stripped and loaded trailers overnight.
      - Scanned each pallet to the right door.
      - Blocked and braced freight.
      - Recouped broken cartons.

      Painter, Novak Painting, Jun 2008 - Dec 2010
      - Scraped, primed and painted houses.
      - Set up ladders and drop cloths.
      - Cleaned brushes and sprayers.
      - Patched nail holes and caulked trim and windows before painting.
      - Pressure washed and stained decks and fences and moved furniture back when we were finished.

      Education
      Tractor Trailer Program, Susquehanna Driving Academy, 2013
      Diploma, Wilkes Valley High School, 2008

      Licenses
      CDL-A with hazmat, tanker and doubles endorsements
      Current medical card and TWIC

      Awards
      Eight year safe driving pin. Second place in the state truck rodeo in 2023.
    labels:
      shipping_clerk: { grade: 2, met: "YYYYYYN??" }
      buyer: { grade: 0, met: "NNNNNNNNNN" }
      transportation_manager: { grade: 2, met: "YNYYNNYNYN" }
  - text: |
      SCHOOL TRANSPORTATION SUPERVISOR

      Summary
      Dependable supervisor with a safety first attitude and a long record of public service. Good listener who stays calm with upset callers and on snowy mornings. Seeking a year round position with new challenges.

      Skills
      Staff scheduling, Transfinder routing, Zonar GPS, Payroll, Parent communication, Two way radio, Word, Outlook, Emergency planning

      Experience
      Transportation Supervisor, Elk Creek School District, Jul 2020 - Present
      - In charge of 28 bus drivers, six monitors and one mechanic.
      - Recruit and hire drivers, do their evaluations and handle reprimands.
      - Draw up 24 routes each summer and reassign runs when people call in.
      - Keep license, physical and Clearinghouse records and send drivers for random tests.
      - See that every bus gets its scheduled service and state inspection.
      - Give the business manager my yearly budget request and a monthly mileage and fuel report.
      - Turn in requisitions for tires and parts to the district purchasing office.
      - Check the roads at 4 a.m. in bad weather.
      - Review camera footage after incidents.

      School Bus Driver, Elk Creek School District, Aug 2012 - Jun 2020
      - Drove elementary and high school runs and athletic trips.
      - Inspected the bus every morning.
      - Kept order and wrote conduct slips.
      - Held evacuation drills twice a year.
      - Secured wheelchairs on the lift bus.

      Home Daycare Provider, Self Employed, Mar 2006 - Jul 2012
      - Cared for five children in my home.
      - Made meals and planned play time.
      - Kept receipts and billed parents weekly.
      - Passed yearly county visits.

      Waitress, Junction Truck Stop, Jun 2001 - Feb 2006
      - Served meals on the overnight shift.
      - Ran the register and sold shower tickets.
      - Made coffee and cut pies.
      - Took phone orders for drivers who wanted their food ready to go.
      - Wiped down booths, filled napkin holders and set up for the breakfast crowd.

      Education
      High School Diploma, Elk Creek High School, 2001

      Licenses
      Class B CDL with passenger and school bus endorsements
      First Aid and CPR

      Community
      4-H leader for nine years. Organize the Stuff the Bus school supply drive each August with local businesses.
    labels:
      shipping_clerk: { grade: 0, met: "YNNNNYNNN" }
      buyer: { grade: 1, met: "NNNNNNNNNN" }
      transportation_manager: { grade: 2, met: "YYYYN?YYNN" }
  - text: |
      MEDIA BUYER

      Summary
      Curious and creative marketer who blends storytelling with analytics. Enjoys testing new ideas and working with people who care about their craft. Looking for a fresh challenge at a company with a great product.

      Skills
      Google Ads, Meta Ads Manager, Google Analytics, Copywriting, A/B testing, Canva, Client reporting, Keyword research, Collaboration

      Experience
      Digital Media Buyer, Lantern Creative Agency, Apr 2023 - Present
      - Run paid search and social campaigns for dentists, law firms and a furniture chain.
      - Adjust keyword bids and daily caps to bring down cost per lead.
      - Pick audiences and placements from available ad inventory.
      - Write headlines and brief the designers on images.
      - Check that campaigns are delivering on pace.
      - Set up conversion tracking on client websites.
      - Walk clients through results on a monthly video call.
      - Drive traffic to new landing pages and compare versions.
      - Keep up with platform policy changes.

      Social Media Coordinator, Riverfront Arts Council, Jan 2021 - Mar 2023
      - Planned and posted content on three platforms.
      - Grew followers from 4,000 to 11,000.
      - Took photos at gallery openings and concerts.
      - Wrote the weekly email to members.
      - Replied to comments and messages.
      - Interviewed local artists for the blog.

      Editorial Intern, City Life Magazine, May 2020 - Dec 2020
      - Checked facts and phone numbers for the dining guide.
      - Wrote short event listings.
      - Transcribed interviews.
      - Uploaded stories to the website.

      Barista, Daily Grind, Aug 2016 - Mar 2020
      - Made coffee drinks and warmed pastries.
      - Drew the chalkboard menu.
      - Learned regular customers' names and orders.
      - Closed the shop two nights a week.
      - Practiced latte art and came up with names for the seasonal drinks.
      - Set up the microphone and chairs for open mic night once a month.

      Education
      Bachelor of Arts, Journalism, Cumberland River University, 2020

      Certifications
      Google Ads Search Certification, 2026

      Interests
      Film photography, running a small newsletter about local music, and taking pottery classes. Spent a semester in Ireland and hope to go back. Volunteer dog walker at the humane society on Sunday mornings.
    labels:
      shipping_clerk: { grade: 0, met: "YNNNNYNNN" }
      buyer: { grade: 0, met: "NNNNNNNNNN" }
      transportation_manager: { grade: 0, met: "NNNNNNNNNY" }
  - text: |
      PATIENT TRANSPORTER

      Summary
      Friendly and physically fit worker who is used to being on my feet all day. I am respectful, on time and good at following procedures. Wanting to try something new and willing to be trained.

      Skills
      Safe lifting, Wheelchairs and stretchers, Customer service, Hand hygiene, Radio etiquette, Time management, Teamwork, Privacy rules

      Experience
      Patient Transporter, St. Vincent Regional Hospital, Feb 2023 - Present
      - Take patients between their rooms, imaging and surgery, about 30 trips a shift.
      - Receive assignments from dispatch on a hospital phone and mark them complete.
      - Check wristbands against the ride ticket before leaving the unit.
      - Help nurses slide patients from bed to stretcher.
      - Deliver specimens to the lab and pick up blood.
      - Swap out oxygen tanks.
      - Wipe down equipment after each use.
      - Bring discharged patients to their cars.
      - Give directions to lost visitors.

      Seasonal Packer, ShopFast Fulfillment, Oct 2022 - Jan 2023
      - Put customer orders in boxes and added padding.
      - Scanned each item and stuck on the label that printed out.
      - Set aside broken items for the problem solver.
      - Stayed clear of forklift lanes and wore a safety vest.
      - Kept my station stocked with tape and cartons.

      Security Guard, Sentinel Protective Services, Jun 2020 - Sep 2022
      - Sat at the front desk of an office tower and signed in guests.
      - Walked the floors and parking garage every two hours.
      - Watched camera monitors.
      - Typed a daily activity report on the computer.
      - Called police or fire when needed.
      - Let cleaning crews in after hours.

      Ride Attendant, Adventure Cove Park, May 2018 - Sep 2019
      - Measured children's height and checked lap bars.
      - Loaded and unloaded guests.
      - Gave the safety announcement.
      - Swept the line area.
      - Held loose hats and phones for riders and returned lost items to guest services.
      - Answered questions about show times and helped close the ride when there was lightning.

      Education
      High School Diploma, Toledo Bayside High School, 2019

      Certifications
      Basic Life Support, 2025

      Interests
      Pickup basketball, video games and helping my grandfather with his vegetable garden.
    labels:
      shipping_clerk: { grade: 1, met: "YNNNNYN?N" }
      buyer: { grade: 0, met: "NNNNNNNNNN" }
      transportation_manager: { grade: 0, met: "NNNNNNNNNN" }
