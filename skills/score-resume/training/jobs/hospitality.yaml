jobs:
  banquet_cook:
    title: Line and Banquet Cook
    duties:
      - "Work a station in the hotel restaurant at lunch and dinner"
      - "Prepare and plate meals for banquets of up to 400"
      - "Label, date and rotate stock and record temperatures"
      - "Keep the station and equipment clean"
    requirements:
      - { text: "Cooking: 2 years in a restaurant, hotel, institutional or similar commercial kitchen", required: true }
      - { text: "Knowledge of various cooking methods and able to work multiple stations (grill, saute, fry, pantry, etc.)", required: true }
      - { text: "Ability to read, follow and convert standardized recipes and prep lists", required: true }
      - { text: "Good knife skills", required: true }
      - { text: "Understands safe food handling, storage and sanitation procedures as required by the health department", required: true }
      - { text: "Food Handler card or ServSafe", required: true }
      - { text: "Banquet, catering or other large quantity food production experience preferred", required: false }
      - { text: "Culinary degree, certificate or apprenticeship a plus", required: false }
      - { text: "Familiarity with allergens and special diets desired", required: false }
  catering_supervisor:
    title: Banquet and Catering Supervisor
    duties:
      - "Lead servers, bartenders and set-up staff at weddings, meetings and off-site events"
      - "Check rooms, buffets and timing against the event order"
      - "Act as the client's contact during the function"
      - "Prepare the final bill and gratuity sheet"
      - "Count linen, china and bar stock"
    requirements:
      - { text: "High school diploma or equivalent", required: true }
      - { text: "At least 2 years of front of house food and beverage service in banquets, catering, full service dining or related area", required: true }
      - { text: "One year as a captain, lead or supervisor directing the work of hourly staff", required: true }
      - { text: "Must be able to read and interpret banquet event orders and floor diagrams and see that functions are set and served accordingly", required: true }
      - { text: "Demonstrated experience dealing directly with guests or clients and resolving complaints", required: true }
      - { text: "Cash handling and POS experience", required: true }
      - { text: "General knowledge of wine, beer and spirits", required: false }
      - { text: "TIPS or state alcohol server permit (Preferred)", required: false }
      - { text: "Hotel, resort or private club background is an asset", required: false }
  fb_director:
    title: Director of Food and Beverage
    duties:
      - "Direct the restaurant, bar, room service and banquet operations of a 240-room hotel"
      - "Prepare the annual budget and answer for monthly results"
      - "Hire and develop the outlet managers and their teams"
      - "Plan menus, prices and promotions with the chef"
      - "Keep all outlets in line with health and liquor rules"
    requirements:
      - { text: "Five or more years of management experience in restaurants, hotel food and beverage, contract dining or a related field", required: true }
      - { text: "Proven financial acumen, with responsibility for budgets, forecasts and/or P&L and a track record of controlling food, beverage and labor costs", required: true }
      - { text: "Experience in interviewing, hiring, training, scheduling and disciplining employees", required: true }
      - { text: "Purchasing, inventory control and vendor relations", required: true }
      - { text: "Menu development and pricing", required: true }
      - { text: "Thorough knowledge of federal, state and local health, safety and liquor regulations", required: true }
      - { text: "Strong computer skills", required: true }
      - { text: "Two or four year degree in Hospitality, Culinary Arts, Business or similar preferred", required: false }
      - { text: "Oversight of multiple outlets or locations at the same time strongly preferred", required: false }
      - { text: "Certified Food Protection Manager (ServSafe Manager or equivalent) desired", required: false }
resumes:
  - text: |
      LINE COOK

      Summary
      Hard working and reliable team member who does well in a fast paced environment. Always on time and willing to stay until the job is done. Takes pride in every plate. Looking for full time hours with benefits.

      Skills
      Food preparation, Plating, Portion control, Cleaning, Multitasking, Stocking, Works well under pressure, Spanish, Fast learner

      Work Experience
      Line Cook, Copper Kettle Tavern, Jun 2023 - Present
      - Run the broiler on weekends and saute during the week for about 220 covers a night.
      - Cook steaks, chops and fish to the temperature ordered.
      - Cover fryer and salads when someone calls off.
      - Make soups and pan sauces from the chef's recipe book, doubling or tripling for holidays.
      - Break down chickens, trim tenderloins and portion salmon.
      - Use separate pans and boards for gluten and shellfish tickets.
      - Date everything and pull the oldest product first.
      - Write down cooler temperatures at open and close.
      - Tell the chef what we are running low on.
      - Scrub down the line and filter the fryer nightly.

      Prep Cook, Mama Lucia's, Feb 2021 - May 2023
      - Diced and sliced cases of onions, peppers and herbs every morning.
      - Made dough, meatballs and marinara.
      - Weighed out pasta and proteins for the line.
      - Put away deliveries and checked them against the invoice.
      - Cooled sauces in ice baths before storing.
      - Helped on pizza oven on Friday nights.

      Dishwasher, Mama Lucia's, Mar 2020 - Jan 2021
      - Washed dishes, pots and pans.
      - Tested sanitizer strength in the three compartment sink.
      - Took out trash and mopped the kitchen.
      - Restocked clean plates for the cooks during the rush.

      Car Wash Attendant, Splash Zone, Jul 2018 - Feb 2020
      - Guided cars onto the track and dried them at the exit.
      - Vacuumed interiors and cleaned windows.
      - Refilled soap and wax tanks.
      - Emptied garbage cans and kept the lot picked up.

      Education
      Roosevelt High School, completed 11th grade

      Certifications
      County Food Handler Card, expires 2028

      Additional Information
      Have my own transportation. Can work nights, weekends and holidays.
    labels:
      banquet_cook: { grade: 3, met: "YYYYYYNNY" }
      catering_supervisor: { grade: 1, met: "NNNNNNNNN" }
      fb_director: { grade: 0, met: "NNNNNNNNNN" }
  - text: |
      EXECUTIVE CHEF

      Professional Summary
      Passionate culinary leader with 18 years in the industry. Builds loyal teams and keeps standards high while watching the bottom line. Committed to seasonal, local ingredients and memorable experiences for every guest.

      Areas of Expertise
      Kitchen management, Scratch cooking, Butchery, Costing, Team building, ChefTec, Excel, Outlook, Ice carving

      Experience
      Executive Chef, Stonebridge Country Club, Mar 2018 - Present
      - In charge of food for the formal dining room, grill, pool snack bar and ballroom, $2.9 million a year.
      - Write four seasonal menus and set the price of each dish from its plate cost.
      - Draft the kitchen budget and explain variances to the house committee.
      - Brought food cost from 44 to 38 percent and cut overtime in half.
      - Select, schedule, review and when necessary let go of a staff of 24.
      - Bid out meat, produce and dry goods and take inventory monthly.
      - Go through event orders each week and time the kitchen for 45 weddings a year.
      - Hold tastings with couples and visit tables when a member is unhappy.
      - Pair courses with the sommelier for wine dinners.
      - Scored 96 or better on every county inspection.

      Sous Chef, The Alcott Hotel, May 2013 - Feb 2018
      - Ran the dinner line and expedited.
      - Led plate ups for banquets as large as 600.
      - Wrote recipe cards and daily prep sheets.
      - Created vegan, kosher style and nut free alternatives.
      - Trained cooks on cooling, reheating and cross contamination.
      - Placed orders in the chef's absence.

      Cook, Bistro Margaux, Jun 2008 - Apr 2013
      - Worked up through garde manger, fish and roast stations.
      - Made stocks, terrines and classic sauces.
      - Filleted whole fish and cut steaks.
      - Prepared the staff meal each afternoon.

      Stock Clerk, Pruitt's Grocery, Jun 2004 - Aug 2006
      - Unloaded trucks and filled shelves overnight.
      - Built end cap displays.
      - Baled cardboard and cleaned the back room.

      Education
      Associate of Occupational Studies, Culinary Arts, Hudson Culinary Institute, 2008

      Certifications
      ServSafe Manager, 2024

      Awards
      First place, Taste of the Valley, 2022 and 2025
    labels:
      banquet_cook: { grade: 2, met: "YYYYYYYYY" }
      catering_supervisor: { grade: 2, met: "YNYYYN?NY" }
      fb_director: { grade: 3, met: "YYYYY?YYYY" }
  - text: |
      BANQUET CAPTAIN

      Summary
      Polished hospitality professional who loves making special days go smoothly. Outgoing, quick on my feet and able to keep a smile through a fourteen hour day. Seeking to advance with a quality property.

      Skills
      Guest relations, Plated and buffet service, Napkin folds, Tray service, Micros, Delegation, Time management, Audio visual basics

      Work History
      Banquet Captain, Grand Lakeview Hotel, Apr 2022 - Present
      - Run weddings, galas and corporate lunches from 30 to 550 guests.
      - Go over the BEO at pre-shift and assign tables to as many as 25 servers.
      - Walk the room against the diagram and have housemen fix anything that is off.
      - Introduce myself to the host and take care of last minute changes or anything they are not happy with.
      - Tell the kitchen when to fire each course and give them the vegetarian and allergy counts.
      - Post the check, get it signed and turn in the cash bar banks.
      - Show new servers our steps of service.
      - Count linens and glassware each month for the manager.
      - See that leftover buffet food is thrown out after the time limit.

      Banquet Server, Grand Lakeview Hotel, Sep 2019 - Mar 2022
      - Set tables, coffee breaks and buffets.
      - Passed hors d'oeuvres and poured wine with dinner.
      - Cleared and reset rooms between functions.
      - Filled in on portable bars serving beer and simple mixed drinks.
      - Named Associate of the Quarter.

      Home Health Aide, Caring Hands, Jan 2016 - Aug 2019
      - Helped elderly clients bathe, dress and get around the house.
      - Cooked light meals and did laundry.
      - Drove clients to appointments and the grocery store.
      - Wrote visit notes for the nurse.
      - Reminded clients to take medication.

      Hostess, Pancake Corner, Jun 2014 - Dec 2015
      - Greeted and seated guests and kept the wait list.
      - Rang out checks at the front counter.
      - Wiped menus and rolled silverware.
      - Took carry out orders over the phone.
      - Bused tables and refilled syrup when the servers were behind.

      Education
      High School Diploma, Lakeview Central High School, 2014

      Certifications
      TIPS On Premise, 2025
      CPR, expired 2020
    labels:
      banquet_cook: { grade: 1, met: "NNNN?N?N?" }
      catering_supervisor: { grade: 3, met: "YYYYYYYYY" }
      fb_director: { grade: 1, met: "NN??N??NNN" }
  - text: |
      RESTAURANT GENERAL MANAGER

      Summary
      Driven operator with a history of turning around underperforming stores. Leads by example and believes happy employees make happy guests. Fifteen years of experience in high volume casual and upscale dining.

      Skills
      Operations, Coaching, Local marketing, Guest recovery, Aloha, HotSchedules, Restaurant365, Microsoft Office, Payroll, Conflict resolution

      Experience
      General Manager, Harbor & Vine, Aug 2020 - Present
      - Accountable for a 210 seat restaurant with $4.6 million in sales, three managers and 70 employees.
      - Build the yearly plan and review the profit and loss statement with the owners each period.
      - Lowered labor three points and pour cost two points.
      - Recruit and onboard all front staff and handle write ups and terminations.
      - Choose the wine and cocktail lists and set prices, and work with the chef on seasonal changes.
      - Meet with distributors, place orders and count the bar weekly.
      - Renew the liquor license and walk with the health and fire inspectors, with no critical violations.
      - Book rehearsal dinners in the private room and run them from the signed event sheet.
      - Touch tables and personally answer every poor online review.
      - Reconcile the safe and make deposits.

      Assistant Manager, Buckhorn Steakhouse, Feb 2016 - Jul 2020
      - Ran opening and closing shifts on the floor.
      - Wrote the server and host schedules.
      - Did line checks for temperature and dates before each meal period.
      - Completed four weeks of kitchen rotation in manager training.
      - Approved voids and checked out servers.
      - Helped open a new location in another state.

      Server and Bartender, Buckhorn Steakhouse, May 2011 - Jan 2016
      - Waited tables and tended a 20 seat bar.
      - Suggested wines and appetizers to raise check average.
      - Served as certified trainer for new hires.
      - Changed kegs and stocked the coolers.

      Lifeguard, Town of Ellery, Jun 2008 - Aug 2010
      - Watched swimmers at the town beach in the summer.
      - Raked sand and put away equipment.
      - Gave first aid for minor cuts and stings.

      Education
      Bachelor of Science, Business Administration, Ellery State College, 2012

      Certifications
      ServSafe Food Protection Manager
      State Responsible Beverage Server Permit
    labels:
      banquet_cook: { grade: 1, met: "N?NNYYNNN" }
      catering_supervisor: { grade: 3, met: "YYY?YYYYN" }
      fb_director: { grade: 3, met: "YYYYYYYYNY" }
  - text: |
      COOK II

      Objective
      Caring and dependable worker with years of experience feeding people who count on me. Clean, organized and easy to get along with. Recently moved to the area and looking for steady work close to home.

      Skills
      Batch cooking, Baking, Steam table, Tilt skillet, Slicer, Tray line, Record keeping, Teamwork, Sewing

      Experience
      Cook II, Maple Crest Senior Living, Oct 2019 - Sep 2026
      - Made breakfast and lunch for 180 residents and staff.
      - Roasted, braised, steamed and baked entrees on a five week cycle menu.
      - Scaled recipes up or down to match the daily census.
      - Prepared diabetic, low sodium, pureed and thickened meals from the dietitian's cards.
      - Cooked eggs and sandwiches to order on the flat top.
      - Probed and logged all foods before service.
      - Chopped vegetables and carved roasts.
      - Put on the family Thanksgiving buffet for 300 every year.
      - Gave the two dietary aides their tasks on weekends when the manager was off.
      - Had no kitchen citations in the last three state surveys.

      Cafeteria Worker, Benton Public Schools, Aug 2014 - Sep 2019
      - Panned up and served 500 lunches a day.
      - Made salads and fruit cups.
      - Ran the computer register and counted lunch money.
      - Filled out production records.
      - Washed trays and sanitized tables.
      - Packed sack lunches for field trips and the summer program.

      Sewing Machine Operator, Benton Uniform Company, Mar 2006 - Jun 2014
      - Sewed pockets and collars on work shirts at piece rate.
      - Checked my bundles for skipped stitches.
      - Changed needles and oiled the machine.
      - Helped in packing when orders were behind.
      - Worked there until the plant closed.

      Housekeeper, Wayside Motor Inn, May 2003 - Feb 2006
      - Cleaned 15 rooms a day.
      - Washed and folded sheets and towels.
      - Turned in lost items and reported repairs to the office.
      - Stocked my cart with soap, paper and linens at the end of every day.

      Education
      Diploma, Benton High School, 2003

      Certifications
      ServSafe Food Handler, 2025

      Community
      Help cook the monthly supper at my church and bake for the fall bazaar
    labels:
      banquet_cook: { grade: 3, met: "YYYYYYYNY" }
      catering_supervisor: { grade: 1, met: "YN?NNYNN?" }
      fb_director: { grade: 1, met: "NNNNN?NNNN" }
  - text: |
      OWNER / CATERER

      Profile
      Entrepreneur with a love of food and entertaining. Built a business from my home kitchen into a well known local name. Creative, practical and not afraid of hard work. Sold the business this year and ready to bring my experience to an established team.

      Skills
      Event planning, Customer relations, QuickBooks, Square, Total Party Planner, Canva, Social media, Floral arranging, Proposals

      Experience
      Owner, Thyme & Table Catering, Apr 2015 - Aug 2026
      - Catered about 140 weddings, showers and company events a year for up to 350 people.
      - Met with clients, designed custom menus and priced them to hold a 30 percent food cost.
      - Wrote up the function sheet, timeline and table layout for each job and ran the crew from them on site.
      - Did much of the cooking myself, from cutting vegetables and meats to grilling, roasting and sauces.
      - Worked out quantities for my recipes by guest count.
      - Offered gluten free, dairy free and vegan selections.
      - Hired, trained and scheduled 6 regular and 25 on call workers.
      - Bought from four suppliers and rental houses and kept the storeroom counted.
      - Kept the books, set a yearly budget and turned a profit every year but 2020.
      - Held the county commissary permit and a caterer's beer and wine license and passed all inspections.
      - Collected deposits and final payments and made things right when a customer was disappointed.

      Server, The Mill House Inn, Sep 2010 - Mar 2015
      - Served dinner in the dining room of a 40 room historic hotel.
      - Opened and presented wine and recommended pairings.
      - Worked receptions on the lawn in summer.
      - Entered orders and settled checks.
      - Helped the pastry cook with holiday orders.

      Dental Receptionist, Orchard Family Dentistry, Jan 2005 - Aug 2010
      - Scheduled patients and made reminder calls.
      - Collected copays and sent insurance claims.
      - Pulled and filed charts.
      - Ordered office supplies and opened the mail.

      Education
      Orchard Valley Community College, business courses, 2003 - 2004
      Orchard Valley High School, graduated 2003

      Certifications
      Certified Food Protection Manager, 2023
    labels:
      banquet_cook: { grade: 3, met: "YYYYYYYNY" }
      catering_supervisor: { grade: 3, met: "YYYYYYYNY" }
      fb_director: { grade: 3, met: "YYYYYYYNNY" }
  - text: |
      FRONT OFFICE MANAGER

      Summary
      Service focused hotel professional with nine years at branded properties. Calm, well spoken and good with numbers. Recognized for raising guest satisfaction scores and developing staff. Eager to learn other sides of the business.

      Skills
      Opera PMS, Reservations, Night audit, Upselling, Excel, Word, Loyalty programs, Group blocks, Emergency procedures, French

      Work Experience
      Front Office Manager, Parkside Suites Downtown, Jan 2022 - Present
      - Manage 16 desk agents, night auditors and bell staff at a 190 room hotel.
      - Interview and hire, write the schedule and give reviews and corrective action.
      - Forecast occupancy and keep department payroll within budget.
      - Handle escalated complaints and decide on refunds.
      - Audit cashier banks and research card disputes.
      - Attend the weekly BEO meeting with the chef and banquet manager to hear about arriving groups.
      - Order key cards, supplies and snacks for the lobby market.
      - Act as manager on duty for the whole property one weekend a month.
      - Moved arrival scores from 78 to 89.
      - Lead fire drills for the evening shift.

      Guest Service Agent, Airport Gateway Inn, Jun 2017 - Dec 2021
      - Checked guests in and out and took payments.
      - Made and changed reservations.
      - Ran the night audit two nights a week.
      - Recommended restaurants and arranged shuttles.
      - Put out the continental breakfast when the attendant was late.
      - Coordinated room status with housekeeping.

      Office Aide, Delmar University Housing, Sep 2014 - May 2017
      - Signed out keys and sorted packages.
      - Answered questions from students and parents.
      - Entered repair requests.
      - Helped with move in weekend and summer conferences.

      Ride Attendant, Adventure Pier, May 2012 - Aug 2014
      - Loaded riders and checked restraints.
      - Measured children for height limits.
      - Swept the queue and reported problems to maintenance.
      - Made announcements and answered questions about the park.
      - Mixed color bowls, cleaned brushes and kept the retail shelves dusted and full.

      Education
      Bachelor of Science, Hospitality Management, Delmar University, 2017
      Coursework included Food and Beverage Cost Control, Hotel Law and Revenue Management

      Awards
      Manager of the Year, Parkside Suites, 2024
    labels:
      banquet_cook: { grade: 0, met: "NNNNNNNNN" }
      catering_supervisor: { grade: 2, met: "YNY?YYNNY" }
      fb_director: { grade: 2, met: "?YY?NNYYNN" }
  - text: |
      DISTRICT DINING SERVICES MANAGER

      Summary
      Seasoned leader with a record of client retention and profitable growth. Strategic thinker who still likes to be on the floor at lunch. Excellent presentation skills and a strong commitment to safety and inclusion.

      Core Competencies
      Client relations, Contract management, Financial analysis, HACCP, Union environments, Sustainability, Excel, PowerPoint, Kronos, Talent development

      Professional Experience
      District Manager, Crestline Dining Services, Jul 2020 - Present
      - Oversee food service at three colleges and four corporate cafes with $14 million in revenue.
      - Prepare annual budgets and monthly forecasts for each account.
      - Saved $380,000 through waste tracking and better staffing patterns.
      - Hire and evaluate seven unit directors and hear union grievances.
      - Negotiate with local produce, bakery and coffee suppliers and audit inventories.
      - Approve cycle menus and retail price increases.
      - Audit each kitchen against the food code and OSHA rules twice a year.
      - Meet with client executives quarterly and respond to their concerns.
      - Opened an allergen free station at the largest campus.

      Catering Manager, Crestline Dining Services, Aug 2015 - Jun 2020
      - Ran 900 campus functions a year from coffee breaks to the trustees' dinner.
      - Issued event orders and room layouts and checked each setup before doors opened.
      - Directed 35 student servers and four leads during service.
      - Obtained one day liquor permits and supervised bartenders.
      - Billed departments and balanced cash bar registers.
      - Planned the commencement picnic for 3,000 with the chef.

      Assistant Manager, Bagel Junction, Jun 2012 - Jul 2015
      - Opened the store at 4:30 and assigned positions.
      - Counted tills and did the daily paperwork.
      - Jumped on the sandwich line during the morning rush.
      - Placed paper and dairy orders.

      Mover, College Muscle Moving, May 2009 - Aug 2011
      - Packed and loaded household goods during summer breaks.
      - Drove a 26 foot box truck.
      - Took apart and put together furniture at customer homes.
      - Turned in lost phones and wallets to the park office.

      Education
      Bachelor of Science, Hotel and Restaurant Administration, Northfield University, 2012

      Certifications
      ServSafe Manager and Proctor

      Affiliations
      Board member, Northfield Area Food Bank
    labels:
      banquet_cook: { grade: 1, met: "NNNNYY?NY" }
      catering_supervisor: { grade: 2, met: "YYYYYY?NN" }
      fb_director: { grade: 3, met: "YYYYYYYYYY" }
  - text: |
      HEAD BARTENDER

      About Me
      Personable and quick with a great memory for names and orders. Over ten years in the service industry. I bring regulars with me wherever I go and keep a clean, well stocked bar. Looking to move up.

      Skills
      Mixology, Craft beer, Wine service, Toast, Upselling, Money handling, De-escalation, Instagram, Opening and closing

      Experience
      Head Bartender, The Gilded Fox, May 2021 - Present
      - Lead five bartenders and two barbacks and make their weekly schedule.
      - Create the seasonal cocktail list and figure cost and price for each drink.
      - Count bottles on Sunday nights and order from three reps.
      - Got liquor cost down from 24 to 20 percent.
      - Sit in on interviews and train every new bar hire.
      - Close the building three nights a week, balance drawers and split tips.
      - Take care of guest problems and comps when no manager is in.
      - Teach staff the state rules on checking ID and cutting people off.
      - Set up and work the bar for private buyouts and holiday parties.
      - Cut fruit and cook syrups before each shift.

      Server, Osteria Nove, Mar 2017 - Apr 2021
      - Provided coursed dinner service in a white tablecloth restaurant.
      - Guided guests through a 120 bottle Italian list.
      - Memorized ingredients to answer allergy questions.
      - Took care of parties of up to 40 in the cellar room.
      - Averaged the highest wine sales on staff in 2019.

      Beverage Cart Attendant, Pine Hollow Golf Resort, Apr 2015 - Oct 2016
      - Sold drinks and snacks on the course.
      - Loaded the cart and turned in cash daily.
      - Helped serve buffets at tournament dinners.
      - Cleaned and restocked the halfway house.

      Shampoo Assistant, Salon Verde, Aug 2013 - Mar 2015
      - Washed hair and rinsed color for six stylists.
      - Swept floors and did the towels.
      - Booked appointments when the desk was busy.
      - Offered clients coffee and hung up coats.
      - Wrapped mirrors and pianos for long distance trips.

      Education
      Metro School of Cosmetology, attended 2013 - 2014
      High School Diploma, Westgate High School, 2013

      Licenses
      State Alcohol Server Permit, current
    labels:
      banquet_cook: { grade: 1, met: "NN?NNNNNY" }
      catering_supervisor: { grade: 3, met: "YYYNYYYYY" }
      fb_director: { grade: 2, met: "??YYY??NNN" }
  - text: |
      SOUS CHEF

      Summary
      Motivated culinarian with Navy training and a strong work ethic. Keeps a level head during the rush and gets the best out of a crew. Wants to keep growing in a professional kitchen.

      Skills
      Mise en place, Sauces, Seafood, Expediting, Receiving, Sanitation, Training, Smoking and curing, Punctuality

      Work History
      Sous Chef, Tidewater Conference Resort, Nov 2023 - Present
      - Second in command of a kitchen serving a restaurant and 18,000 square feet of meeting space.
      - Step into any position on the hot or cold line as needed.
      - Pull counts from the BEOs, write prep lists and assign them to nine cooks.
      - Cook and plate dinners for groups of 100 to 500.
      - Fabricate fish and primal cuts.
      - Come up with and cost the weekend specials.
      - Call in produce and seafood orders and do month end inventory.
      - Train new cooks and send people home early when it is slow to hold labor.
      - Do the daily sanitation walk and correct anything the inspector would write up.
      - Work the carving station in front of guests at Sunday brunch.

      Lead Line Cook, Salt Marsh Oyster House, Sep 2021 - Oct 2023
      - Worked grill, saute and fry in a 160 seat restaurant.
      - Called tickets and kept times under 15 minutes.
      - Shucked oysters and kept shellfish tags on file.
      - Closed the kitchen four nights a week.

      Culinary Specialist, U.S. Navy, Jul 2016 - Jul 2021
      - Prepared four meals a day for a crew of 310 aboard a destroyer.
      - Converted Armed Forces recipe cards for the number being fed.
      - Baked bread and desserts on the night watch.
      - Loaded and rotated stores for 45 days at sea.
      - Served as galley watch captain over four sailors.
      - Qualified in shipboard firefighting.

      Roofing Helper, Doyle Exteriors, Jun 2015 - Jun 2016
      - Tore off old shingles and carried bundles.
      - Cleaned up nails and debris at job sites.
      - Set up ladders and tarps.
      - Picked up materials from the supplier in the morning.

      Education
      Culinary Arts Certificate, Tidewater Technical College, 2022
      Diploma, Kempton High School, 2015
    labels:
      banquet_cook: { grade: 3, met: "YYYYYNYYN" }
      catering_supervisor: { grade: 1, met: "YNYYNNNNY" }
      fb_director: { grade: 2, met: "N??YY?N?NN" }
  - text: |
      SHIFT LEADER

      Summary
      Upbeat and responsible worker who was promoted twice in three years. Good with customers and coworkers of all ages. Going to school part time and hoping to get into a real restaurant or hotel where I can learn more.

      Skills
      Customer service, Drive thru, Register, Food safety, Speed of service, Cleaning, Leadership, Google Docs, Flexible schedule

      Experience
      Shift Leader, Burger Barn, Feb 2025 - Present
      - Put a crew of six to eight in position and send breaks.
      - Count down drawers and drop the deposit.
      - Remake orders and give refunds when customers complain.
      - Complete the temperature and hand washing checklist every four hours.
      - Show new hires the build charts and timers.
      - Work grill and fryers through the dinner rush.
      - Check in the truck and rotate the walk in.
      - Lock up and set the alarm.
      - Text the general manager sales and labor numbers at close.

      Crew Cook, Burger Barn, Aug 2023 - Jan 2025
      - Cooked patties, chicken and fries.
      - Assembled sandwiches according to the screen.
      - Ran tomatoes and onions through the slicer.
      - Threw out product when hold times ran out.
      - Took apart and sanitized the shake machine.
      - Covered the front counter when needed.

      Concession Attendant, Starlite Cinemas, Jun 2022 - Jul 2023
      - Sold popcorn, candy and drinks.
      - Counted cups and candy at the end of the night.
      - Cleaned theaters between shows.
      - Set up the party room for children's birthdays.
      - Signed up customers for the rewards card.

      Babysitter, Private families, Jun 2020 - May 2022
      - Watched three children after school and in the summer.
      - Made snacks and helped with homework.
      - Walked the kids to the park and swim lessons.
      - Picked up toys and did dishes before the parents came home.
      - Gave baths and put the youngest to bed on nights the parents worked late.

      Education
      Prairie View Community College, Culinary Arts, started Aug 2026, taking Kitchen Fundamentals
      High School Diploma, Prairie View High School, 2023

      Certifications
      State Food Handler Certificate

      Activities
      Marching band for four years, volunteer at the fire department pancake breakfast
    labels:
      banquet_cook: { grade: 2, met: "????YYNNN" }
      catering_supervisor: { grade: 1, met: "YNYNYYNNN" }
      fb_director: { grade: 1, met: "NN?NN??NNN" }
  - text: |
      DELIVERY DRIVER

      Summary
      Safe and courteous commercial driver with over 400,000 accident free miles. Physically fit and used to early mornings. Looking for a change that keeps me in one place and home every night.

      Skills
      Class A CDL, Backing, Pre-trip inspections, Hand truck, Liftgate, Electronic logs, Route planning, Map reading, Heavy lifting

      Experience
      Delivery Driver, Keystone Linen Service, Mar 2020 - Present
      - Deliver tablecloths, napkins, chef coats and mats to hotels, restaurants and banquet halls.
      - Make 25 to 30 stops a day in downtown traffic.
      - Pick up soiled bags and weigh them in at the plant.
      - Get a signature from the chef or catering supervisor at each kitchen.
      - Inspect the truck before and after each trip.
      - Pass along order changes to the office.
      - Load carts in stop order each morning.
      - Received the safe driver award four years running.
      - Cover other routes during vacations.

      Over the Road Driver, Bluestem Carriers, Jan 2016 - Feb 2020
      - Hauled dry van freight in 38 states.
      - Kept hours of service within federal regulations.
      - Scaled loads and slid tandems to make legal weight.
      - Turned in bills of lading and fuel receipts weekly.
      - Chained up in mountain passes.
      - Stayed in touch with dispatch about delays.

      Carpet Installer, Cook Brothers Flooring, May 2011 - Nov 2015
      - Measured rooms and read floor diagrams.
      - Cut carpet and pad with a utility knife and seamed it.
      - Did floor prep, pulled tack strip and hauled away old material.
      - Moved furniture and put it back.
      - Installed vinyl and laminate in apartments.

      Yard Worker, Allied Scrap Metal, Jul 2009 - Apr 2011
      - Sorted copper, aluminum and steel.
      - Ran the baler and skid steer.
      - Directed customers to the right pile.
      - Swept the scale and closed the gates at night.
      - Cut down large pieces with a torch and loaded them into rail cars.

      Education
      Tractor Trailer Program, Roadmaster Career School, 2015
      GED, 2009

      Licenses
      Class A Commercial Driver's License with tanker endorsement
      DOT medical card, current

      Interests
      Fishing, backyard barbecue, coaching my son's wrestling club
    labels:
      banquet_cook: { grade: 0, met: "NNNNNNNNN" }
      catering_supervisor: { grade: 0, met: "YNNNNNNNN" }
      fb_director: { grade: 0, met: "NNNNNNNNNN" }
  - text: |
      ACCOUNTS PAYABLE SPECIALIST

      Professional Summary
      Accurate and discreet accounting professional with twelve years of experience. Meets every deadline and enjoys getting things to balance. Works well independently. Seeking a new position following a corporate relocation.

      Skills
      Invoice processing, Three way match, Sage Intacct, Excel pivot tables, Outlook, Ten key, Bank reconciliation, Sales tax, Filing

      Work Experience
      Accounts Payable Specialist, Summit Restaurant Group, Jun 2019 - Oct 2026
      - Keyed about 1,800 food, liquor and repair invoices a month at the head office of a 12 restaurant company.
      - Coded expenses to the right location and account.
      - Ran weekly check and ACH batches.
      - Reconciled supplier statements and called about missing credits.
      - Sent the finished P&L packets to general managers on behalf of the controller.
      - Paid health permit and liquor license renewal fees.
      - Set up new vendors and collected W-9 forms.
      - Pulled samples for the outside auditors.
      - Reviewed company card receipts and mileage reports.

      Billing Clerk, Ridgeway Orthopedics, Sep 2014 - May 2019
      - Posted insurance and patient payments.
      - Mailed monthly statements.
      - Corrected and resubmitted denied claims.
      - Prepared refund requests for the practice manager.
      - Scanned explanation of benefits forms into patient accounts.
      - Ran the aging report each Friday.

      Data Entry Operator, Statewide Title, Feb 2012 - Aug 2014
      - Entered deeds and mortgages into the company database.
      - Proofread legal descriptions.
      - Kept an error rate under one percent.
      - Ordered copies of documents from county recorders.
      - Sorted incoming mail for the department.

      Student Assistant, Ridgeway College Registrar, Sep 2009 - Dec 2011
      - Filed transcripts and stuffed envelopes.
      - Updated student addresses.
      - Carried paperwork between campus offices.
      - Shredded old records according to the retention list.
      - Prepared diploma covers for graduation.
      - Pulled folders for advisors each morning and put them back in order at the end of the day.

      Education
      Associate of Applied Business, Accounting, Ridgeway College, 2011

      Professional Development
      Advanced Excel seminar, 2022
      Year end 1099 reporting webinar, 2025

      Volunteer Work
      Treasurer of the neighborhood garden club since 2018, keeping the checkbook and giving a short report at each monthly meeting
    labels:
      banquet_cook: { grade: 0, met: "NNNNNNNNN" }
      catering_supervisor: { grade: 0, met: "YNNNNNNNN" }
      fb_director: { grade: 1, met: "NNN?NNYYNN" }
  - text: |
      MEAT CUTTER / DELI COOK

      Summary
      Steady and experienced worker who is good with my hands. I keep my head down, keep my area clean and get the work out. Never missed a shift without calling. Would like to get back to cooking full time.

      Skills
      Meat cutting, Band saw, Grinder, Sharpening, Rotisserie, Deep fryer, Wrapping and labeling, Lifting 75 pounds, Vietnamese

      Experience
      Meat Cutter, Fresh Fields Market, Aug 2022 - Present
      - Cut steaks, roasts and chops from boxed beef and pork on the early shift.
      - Bone and tie roasts and butterfly chicken breasts.
      - Mix sausage and marinades from company formulas, adjusting for batch weight.
      - Keep the grind log and check case temperatures.
      - Wash and sanitize saws and tables between species.
      - Pull out of date packages every morning.
      - Wrap, weigh and label product for the case.
      - Unload the meat truck three times a week.
      - Prepare holiday orders of prime rib and turkey.

      Deli Cook, Fresh Fields Market, Mar 2021 - Jul 2022
      - Fried chicken and loaded the rotisserie for the hot bar.
      - Baked casseroles and made potato salad in 40 pound batches.
      - Put together sandwich and cheese trays for pickup.
      - Recorded cooking and cooling temperatures.
      - Changed fryer oil and cleaned the hood filters.

      Assembler, Norvell Electronics, Jan 2014 - Feb 2021
      - Placed and soldered parts on circuit boards.
      - Followed work instructions and drawings.
      - Inspected boards under a microscope.
      - Packed finished units in anti static bags.
      - Met the daily quota for my station.
      - Laid off when the line moved to another state.

      Kitchen Helper, Saigon Garden, Jun 2012 - Dec 2013
      - Washed and cut vegetables and herbs in my uncle's restaurant.
      - Rolled spring rolls and cooked rice.
      - Watched the broth pots and skimmed them.
      - Worked the wok at lunch on slow days.
      - Washed dishes and mopped at night.
      - Carried in deliveries and took out the trash and cardboard every evening.

      Education
      English as a Second Language classes, Eastside Adult School, 2012 - 2013

      Certifications
      Food Handler Permit, renewed 2026
    labels:
      banquet_cook: { grade: 2, met: "??YYYY?NN" }
      catering_supervisor: { grade: 0, met: "NNNNNNNNN" }
      fb_director: { grade: 0, met: "NNNNN?NNNN" }
