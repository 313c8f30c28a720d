jobs:
  carpenter:
    title: Commercial Carpenter
    duties:
      - "Lay out and frame walls, soffits and openings in wood and metal"
      - "Hang doors and install hardware, casework and trim"
      - "Build forms, temporary protection and blocking"
      - "Complete punch lists and keep the work area safe and clean"
    requirements:
      - { text: "3+ years of carpentry or related building construction experience", required: true }
      - { text: "Ability to read and interpret blueprints, sketches and specifications", required: true }
      - { text: "Skilled in wood and/or metal stud framing", required: true }
      - { text: "Finish work such as doors, hardware, trim, cabinets, etc.", required: true }
      - { text: "Must know how to safely use the hand and power tools of the trade and be able to measure and lay out own work accurately", required: true }
      - { text: "Valid driver's license", required: true }
      - { text: "OSHA 10 or 30 card preferred", required: false }
      - { text: "Concrete or formwork experience a plus", required: false }
      - { text: "Commercial construction: 1 year (Preferred)", required: false }
  maintenance_tech:
    title: Building Maintenance Technician
    duties:
      - "Complete repair requests in three occupied apartment and office buildings"
      - "Carry out scheduled maintenance on heating, cooling and plumbing equipment"
      - "Patch, paint and ready vacant units"
      - "Record work and parts used and escort outside contractors"
    requirements:
      - { text: "HS diploma, GED or trade school", required: true }
      - { text: "Two years in building, apartment or facility maintenance or in a related skilled trade", required: true }
      - { text: "Working knowledge of basic plumbing repairs (faucets, toilets, drains, water heaters)", required: true }
      - { text: "Able to troubleshoot and make minor electrical repairs", required: true }
      - { text: "Drywall, painting and light carpentry", required: true }
      - { text: "Experience responding to work orders or service calls and keeping records of the work performed, on paper or by computer", required: true }
      - { text: "General understanding of HVAC systems and preventive maintenance", required: true }
      - { text: "EPA 608 certification highly desired", required: false }
      - { text: "Appliance repair a plus", required: false }
      - { text: "Previous work in occupied buildings or homes dealing directly with tenants, guests or customers", required: false }
  superintendent:
    title: Construction Superintendent
    duties:
      - "Run daily field operations on commercial projects of $2 to $15 million"
      - "Schedule and coordinate subcontractors, deliveries and inspections"
      - "Enforce the site safety program and check quality against the documents"
      - "Write daily reports and meet weekly with the owner and architect"
      - "Drive the punch list and turnover"
    requirements:
      - { text: "Minimum 8 years in the construction industry with at least 3 as a superintendent, foreman or in a comparable field leadership role", required: true }
      - { text: "Proven ability to coordinate subcontractors and multiple trades from start of the job through punch list and closeout", required: true }
      - { text: "Can build and maintain project schedules and look-aheads", required: true }
      - { text: "Thorough understanding of construction drawings and specs", required: true }
      - { text: "Knowledge of building codes, permitting and the inspection process", required: true }
      - { text: "Experience enforcing jobsite safety, including toolbox talks, site audits and/or incident reporting", required: true }
      - { text: "Computer literate, for daily logs, email, RFIs and the like", required: true }
      - { text: "OSHA 30", required: false }
      - { text: "Background in retail, medical, school or other commercial projects preferred", required: false }
      - { text: "Degree in Construction Management, Engineering or related field is a plus but not necessary", required: false }
resumes:
  - text: |
      JOURNEYMAN CARPENTER
      Summary
      Hard working tradesman who shows up on time and takes pride in doing it right the first time. Gets along with other trades and needs little supervision. Looking for steady work with less travel.
      Skills
      Steel studs, acoustical ceilings, laser level, screw gun, chop saw, powder actuated tools, scissor lift, welding, teamwork
      Experience
      Journeyman Carpenter, Brandt Interior Systems, Jun 2020 - Present
      - Snap lines from the floor plans and stand walls in hospitals, schools and office buildings.
      - Frame soffits, shaft walls and curved bulkheads.
      - Set hollow metal frames and hang doors with closers and panic bars.
      - Install nurse station casework and wall protection.
      - Hang board and lay in ceiling grid.
      - Put in backing for grab bars and televisions.
      - Leave openings for the electricians, plumbers and HVAC crews.
      - Keep an apprentice busy and check his work.
      - Attend the superintendent's Monday safety meeting.
      - Go back for punch items before the owner moves in.
      Apprentice Carpenter, Keel Structures, May 2016 - May 2020
      - Built and stripped wall, column and footing forms on parking garages.
      - Set anchor bolts and embeds.
      - Put up guardrails and temporary stairs.
      - Rigged gang forms and signaled the crane.
      - Cut material for the journeymen.
      - Went to class one week each quarter.
      Mover, Two Rivers Moving and Storage, Aug 2013 - Apr 2016
      - Wrapped, carried and loaded household furniture.
      - Drove a 26 foot truck on local moves.
      - Took apart and put together beds and tables.
      - Went over the inventory sheet with the customer.
      Bagger, Hy-Top Foods, Jun 2011 - Jul 2013
      - Bagged groceries and collected carts.
      - Sorted bottle returns.
      - Mopped the front end at closing.
      - Carried orders out for older shoppers and put back items left at the registers.
      Education
      Four year carpentry apprenticeship, Regional Carpenters Training Center, 2020
      Diploma, Southside High School, 2013
      Certifications
      OSHA 10
      Scaffold user, aerial lift and firestop cards
      Driver's license with clean record, own truck and hand tools
      Interests
      Deer hunting, softball league and building wheelchair ramps with a volunteer group from the hall.
    labels:
      carpenter: { grade: 3, met: "YYYYYYYYY" }
      maintenance_tech: { grade: 1, met: "YYNNYNNNN?" }
      superintendent: { grade: 1, met: "NNNYNNNNYN" }
  - text: |
      MAINTENANCE TECHNICIAN
      Professional Summary
      Jack of all trades with a friendly attitude and a record of fixing things on the first trip. Respectful of people's homes and belongings. Bilingual and available for on call.
      Skills
      Make readies, Yardi mobile, multimeter, drain auger, brazing, pool chemicals, lock rekeying, hand and power tools
      Experience
      Maintenance Technician, Arbor Glen Apartments, Sep 2020 - Present
      - Close 10 to 15 resident tickets a day on a 264 unit property and enter notes on my phone.
      - Rebuild toilets, swap disposals and clear stopped up sinks and tubs.
      - Replace water heater elements and shut off valves.
      - Find out why outlets and lights are dead and change switches, GFCIs and breakers.
      - Change capacitors, contactors and blower motors and charge units in the summer.
      - Do filters and coil cleaning every quarter.
      - Fix ranges, dishwashers and ice makers.
      - Patch holes, match texture and repaint after move outs.
      - Replace interior doors, baseboard and cabinet hinges.
      - Test the pool every morning.
      Porter, Arbor Glen Apartments, Feb 2019 - Aug 2020
      - Picked up the grounds and dumpster areas.
      - Pressure washed breezeways.
      - Hauled out furniture left in vacant units.
      - Delivered notices to doors.
      - Helped the technicians carry appliances.
      Tire Technician, Roadway Tire and Lube, Oct 2015 - Jan 2019
      - Mounted and balanced tires.
      - Changed oil and batteries.
      - Repaired flats.
      - Wrote tread depths on the inspection sheet.
      - Pulled cars in and out of the bays.
      Line Cook, Taqueria Jalisco, Mar 2013 - Sep 2015
      - Worked the grill and fryer.
      - Prepped salsas and meats in the morning.
      - Cleaned hoods and floors.
      - Put away food orders.
      - Made tortillas by hand and helped pack large catering orders for weekend parties and church events.
      Education
      GED, Eastside Learning Center, 2014
      Certifications
      EPA Section 608 Type II
      Certified Pool Operator
      Valid Class C driver license
      Fair housing training, completed yearly
      Recognition
      Named technician of the year for the region in 2024 by the management company. Mentioned by name in over 30 online resident reviews. Assistant coach of my daughter's soccer team.
    labels:
      carpenter: { grade: 1, met: "?NNY?YNNN" }
      maintenance_tech: { grade: 3, met: "YYYYYYYYYY" }
      superintendent: { grade: 0, met: "NNNNNN?NNN" }
  - text: |
      SITE SUPERINTENDENT
      Summary
      Builder with over twenty years in the field who came up through the tools. Firm but fair with a reputation for finishing on time. Comfortable with owners, inspectors and crews alike.
      Skills
      Procore, Microsoft Project, Bluebeam, site logistics, quality control, storm water compliance, layout, problem solving
      Experience
      Superintendent, Calder Construction Group, Mar 2017 - Present
      - Ran eleven jobs from dirt to keys, including two grocery stores, a surgery center and a school addition.
      - Sequence up to 20 subs and lead the weekly foremen's meeting.
      - Put out a three week plan every Friday and update the master timeline monthly.
      - Catch conflicts between the structural and mechanical sheets and write the questions to the architect.
      - Call for city and fire marshal sign offs and obtain the certificate of occupancy.
      - Give site orientations, walk the job for hazards daily and send people home when necessary.
      - Log manpower, weather and photos on the tablet.
      - Verify extra work tickets for the project manager.
      - Walk the final list with the owner.
      Carpenter Foreman, Calder Construction Group, Apr 2011 - Feb 2017
      - Led a crew of six to ten on self performed work.
      - Laid out building lines, footings and partitions.
      - Formed and poured foundations and slabs.
      - Installed doors, hardware and millwork.
      - Ordered material and turned in time cards.
      Framer, Dale Hutchins Builders, Jun 2004 - Mar 2011
      - Framed floors, walls and roofs on custom homes.
      - Cut rafters and stairs.
      - Set windows and ran siding.
      - Operated the forklift.
      - Kept saws and nail guns in working order.
      Ranch Hand, Bar K Cattle, May 2002 - May 2004
      - Fixed fence and fed cattle.
      - Baled and hauled hay.
      - Helped during calving season.
      - Checked water tanks and moved the herd between summer pastures on horseback.
      Education
      Diploma, Sweetwater High School, 2002
      Supervisory training program, contractors association, 2016
      Certifications
      OSHA 30 Hour Construction
      First Aid and CPR
      Excavation competent person
      Personal
      Married with three kids. Built my own house and shop. Willing to travel within two hours of home for the right project.
    labels:
      carpenter: { grade: 2, met: "YYYYYNYYY" }
      maintenance_tech: { grade: 1, met: "YYNN?NNNNN" }
      superintendent: { grade: 3, met: "YYYYYYYYYN" }
  - text: |
      OWNER / REMODELING CONTRACTOR
      About Me
      Self employed for many years and ready to let somebody else chase the work. Honest, neat and good with homeowners. There is not much in a house that I have not taken apart and put back together.
      Skills
      Kitchens and baths, tile, decks, estimating, finish carpentry, customer service, QuickBooks, email, trailer towing
      Experience
      Owner, Novak Home Improvement, Apr 2013 - Present
      - Complete about 15 remodels and additions a year with two employees, usually with the family living there.
      - Work from the architect's drawings or draw up my own.
      - Pull permits and meet the township inspector for rough and final.
      - Line up the excavator, electrician, plumber and roofer and keep them on a written calendar through the last walk through.
      - Frame additions and put in beams where walls come out.
      - Hang cabinets, case windows and run crown.
      - Tape, sand and paint.
      - Set toilets, vanities and faucets and fix leaks.
      - Change out fixtures and track down bad switches.
      - Pour deck footings and small pads.
      - Take repair calls for two landlords and write up what was done on each invoice.
      Trim Carpenter, Heritage Woodworks, Aug 2007 - Mar 2013
      - Installed prehung doors, base and stair rails in new subdivisions.
      - Built mantels and closet shelving on site.
      - Put on locksets and bath hardware.
      - Used miter saws, routers and finish nailers daily.
      - Took care of warranty call backs.
      Yard Worker, Stroud Lumber, Jun 2004 - Jul 2007
      - Pulled and banded orders for contractors.
      - Made deliveries with the flatbed.
      - Unloaded rail cars with a forklift.
      - Kept the bins straight and culled bad boards.
      Stocker, Value Mart, Sep 2002 - May 2004
      - Filled shelves overnight.
      - Assembled bikes and grills.
      - Pulled pallets to the floor and set up the seasonal aisle for each holiday.
      Education
      Building Trades program, Monroe County Vo-Tech, graduated 2002
      Licenses
      State registered home improvement contractor
      EPA Lead-Safe Certified Renovator
      Driver's license
      Other
      Photos of past jobs and a list of customers are available. Volunteer fireman for twelve years and set builder for the high school musical.
    labels:
      carpenter: { grade: 3, met: "YYYYYYNYN" }
      maintenance_tech: { grade: 3, met: "YYYYYYNNNY" }
      superintendent: { grade: 2, met: "YYYYYN?NNN" }
  - text: |
      ASSISTANT PROJECT MANAGER
      Summary
      Organized and driven construction professional with strong communication skills. Enjoys solving problems and wants to spend more time in the field. Quick to adopt new technology.
      Skills
      Procore, Primavera P6, Excel, Revit viewer, submittals, change orders, quantity takeoff, meeting minutes, document control
      Experience
      Assistant Project Manager, Northstar Builders, Jan 2024 - Present
      - Support a $32 million middle school from the job trailer.
      - Write subcontract scopes and price changes.
      - Update the CPM schedule each month with the superintendent and print the look-ahead.
      - Run the overhead coordination meeting for the mechanical, electrical and sprinkler contractors.
      - Submit permit revisions and track special inspection reports.
      - Do a documented safety walk every week and follow up on findings.
      - Cover the site on Saturdays when the superintendent is off.
      - Review monthly pay applications.
      Project Engineer, Northstar Builders, Jun 2021 - Dec 2023
      - Checked shop drawings against the plans and specifications for a medical office building.
      - Wrote and logged over 300 RFIs.
      - Tracked deliveries of doors, casework and HVAC equipment.
      - Photographed framing and concrete pours for the record.
      - Managed the punch list and chased subs until it was complete.
      - Assembled warranties and manuals for the owner.
      Summer Laborer, Pruitt Paving, May 2019 - Aug 2020
      - Raked asphalt and flagged traffic for two summers.
      - Set out cones and signs.
      - Ran a plate compactor.
      - Cleaned tools at the end of the day.
      Campus Tour Guide, Ridgemont University, Sep 2018 - May 2021
      - Led groups of visiting families around campus.
      - Answered questions on housing and classes.
      - Worked the admissions front desk.
      - Helped at orientation weekends.
      - Stuffed welcome packets and called admitted students to congratulate them and invite them to visit.
      Education
      Bachelor of Science, Construction Management, Ridgemont University, 2021
      Courses in Estimating, Surveying, Wood and Steel Structures, and Mechanical and Electrical Systems
      Certifications
      OSHA 30
      LEED Green Associate
      Activities
      Captain of the student estimating competition team, which placed second in the region. Mentor for high school students interested in building careers. Enjoy skiing and rock climbing.
    labels:
      carpenter: { grade: 1, met: "?YNNNNYNY" }
      maintenance_tech: { grade: 0, met: "YNNNNNNNNN" }
      superintendent: { grade: 2, met: "NYYYYYYYYY" }
  - text: |
      HVAC SERVICE TECHNICIAN
      Summary
      Mechanically inclined technician who likes figuring out what is wrong and explaining it in plain words. Tired of commission sales and attics. Would like to take care of one property for the long haul.
      Skills
      Heat pumps, gas furnaces, boilers, wiring diagrams, gauges, soldering, ServiceTitan, sheet metal, customer education
      Experience
      Service Technician, Comfort Pro Heating and Air, May 2021 - Present
      - Run six to eight dispatched calls a day at homes and small shops.
      - Diagnose no heat and no cool problems.
      - Trace shorts and replace disconnects, relays, boards and thermostats.
      - Do spring and fall tune ups for contract customers.
      - Install water heaters and repair leaking copper and condensate drains.
      - Type up findings and parts on the tablet and collect payment.
      - Keep refrigerant logs.
      - Drive and stock a company van.
      Room Engineer, Grand Meridian Hotel, Jul 2018 - Apr 2021
      - Answered radio calls from the front desk for 310 guest rooms.
      - Unclogged toilets and changed shower cartridges.
      - Replaced lamps, ballasts and door lock batteries.
      - Touched up walls, caulked tubs and glued loose furniture.
      - Kept the laundry's washers and dryers and the ice machines going.
      - Took boiler readings and wrote them in the log book.
      - Went through each room on a checklist twice a year.
      Warehouse Associate, Parcel Direct, Nov 2015 - Jun 2018
      - Loaded trailers on the evening sort.
      - Scanned packages and fixed torn boxes.
      - Cleared belt jams.
      - Met hourly rate goals.
      Car Wash Attendant, Splash Zone, Jun 2014 - Oct 2015
      - Guided cars onto the track.
      - Vacuumed and dried vehicles.
      - Refilled soap drums.
      - Sold monthly passes.
      - Emptied trash cans and vacuum tanks and kept the waiting area picked up.
      Education
      HVAC/R Certificate, Metro Technical College, 2020
      Diploma, Lincoln Park High School, 2014
      Certifications
      EPA Universal refrigerant certification
      OSHA 10 General Industry
      Valid driver's license
      Additional Information
      Have my own meters, gauges and hand tools. Attended factory training on ductless systems in 2023. In my free time I work on motorcycles and help my grandmother keep up her house.
    labels:
      carpenter: { grade: 1, met: "NNNN?YYNN" }
      maintenance_tech: { grade: 3, met: "YYYY?YYYYY" }
      superintendent: { grade: 0, met: "NNNNNN?NNN" }
  - text: |
      CUSTOM FRAMER
      Summary
      Creative and detail minded retail professional with a love of art and design. Great with customers and careful with their treasured items. Seeking a new opportunity where I can keep working with my hands and with people.
      Skills
      Framing, mat cutting, color matching, visual merchandising, point of sale, Photoshop, building rapport, order tracking
      Experience
      Custom Framer, Artisan Alley Craft Store, Aug 2021 - Present
      - Help customers choose mouldings and mats for pictures, diplomas and jerseys.
      - Measure artwork to the sixteenth of an inch.
      - Cut mats and glass and fit them into frames that arrive from the supplier.
      - Stretch canvases and needlework.
      - Attach hanging wire and wrap finished pieces.
      - Call customers when their order is ready.
      - Keep the counter samples current.
      - Cover the main registers on breaks.
      - Teach a Saturday watercolor painting class.
      Administrative Assistant, Office of the Superintendent, Dover School District, Sep 2017 - Jul 2021
      - Maintained the superintendent's schedule and travel.
      - Typed agendas and minutes for the school board.
      - Answered calls from parents.
      - Mailed notices about the building construction bond vote.
      - Ordered office supplies and lunches.
      - Posted snow day announcements on the website.
      - Kept personnel files in order.
      Gallery Attendant, Dover Museum of Art, Jun 2015 - Aug 2017
      - Watched over exhibits and answered visitor questions.
      - Sold admissions and memberships.
      - Counted attendance.
      - Set out chairs for lectures.
      - Helped with children's summer camp.
      Florist Helper, Petals and Stems, Feb 2013 - May 2015
      - Cleaned and cut flowers.
      - Made simple arrangements and corsages.
      - Took phone orders.
      - Watered plants and swept the shop.
      - Wrapped bouquets for walk in customers and worked extra hours for Valentine's Day and Mother's Day.
      Education
      Bachelor of Fine Arts, Painting, Dover College, 2015
      Exhibitions
      Work shown in the county juried art show in 2019, 2022 and 2025. Sell prints and greeting cards at the summer farmers market and through my own online shop.
      Volunteer
      Helped paint a mural for the children's room of the public library. Shelve donations for the spring used book sale.
    labels:
      carpenter: { grade: 0, met: "NNNNNNNNN" }
      maintenance_tech: { grade: 0, met: "YNNNNNNNN?" }
      superintendent: { grade: 0, met: "NNNNNNYNNN" }
  - text: |
      CONSTRUCTION MANAGER, RESIDENTIAL AND LIGHT COMMERCIAL
      Summary
      Customer focused builder who can juggle many jobs at once. Strong follow through and good relationships with trade partners. Looking to take on larger and more complex projects.
      Skills
      BuildPro, Outlook, Excel, cycle time reduction, variance purchase orders, erosion control, homeowner orientations, negotiation
      Experience
      Construction Manager, Crestline Homes, Feb 2019 - Present
      - Carry 14 to 18 houses at a time from stake out to closing.
      - Also built the community's 9,000 square foot clubhouse and a four tenant retail strip.
      - Set the dates for 30 trades and move them when weather or material slips.
      - Red line plans and check each frame against the prints and truss layout.
      - Order county inspections and hold a 94 percent first time pass rate.
      - Stop work for fall protection violations and hold tailgate meetings every week.
      - Approve invoices online when work is complete.
      - Update buyers each Friday and finish their walk list before move in.
      Warranty Technician, Crestline Homes, May 2016 - Jan 2019
      - Went to owners' houses on service requests and closed them out in the system.
      - Repaired nail pops and cracks and touched up paint.
      - Adjusted doors and cabinets and replaced damaged trim.
      - Fixed dripping traps and running toilets.
      - Called the electrician or air conditioning company back for their items.
      - Drove a company pickup between six neighborhoods.
      Framing Carpenter, Ortega Brothers Framing, Jun 2012 - Apr 2016
      - Plated and built walls and set trusses.
      - Sheathed roofs and installed windows.
      - Ran the cut table.
      - Did pick up work ahead of inspection.
      Sales Associate, Sports Depot, Aug 2010 - May 2012
      - Sold shoes and team equipment.
      - Strung rackets and stocked shelves.
      - Worked the register during holidays.
      - Put security tags on new merchandise and straightened the clearance section.
      Education
      Associate of Applied Science, Construction Technology, Piedmont Community College, 2018
      Certifications
      OSHA 10
      Certified storm water inspector
      Awards
      Division builder of the year in 2022 and 2025, based on buyer surveys and on time closings. Led the company's charity house build for a wounded veteran.
    labels:
      carpenter: { grade: 2, met: "YYYYY?YN?" }
      maintenance_tech: { grade: 2, met: "YYYNYYNNNY" }
      superintendent: { grade: 3, met: "YYYYYYYNYY" }
  - text: |
      GENERAL LABORER
      Objective
      Strong and dependable worker looking for a company that will teach me a trade. Not afraid of heights, dirt or long days. I have never missed a shift without calling.
      Skills
      Demolition, jackhammer, circular saw, tape measure, skid steer, shoveling, clean up, following directions
      Experience
      Laborer, Redstone General Contractors, Mar 2024 - Present
      - Work on a hotel and two bank branches.
      - Carry studs, plywood and doors to the carpenters.
      - Help set and strip sidewalk and curb forms.
      - Rake and vibrate concrete on pour days.
      - Tear out old walls, ceilings and flooring.
      - Cut blocking to the lengths I am given.
      - Put up plastic dust walls and floor protection.
      - Sweep floors and load dumpsters.
      - Pick up supplies in the company truck.
      - Open and lock the gates for the superintendent.
      Roofer Helper, Top Notch Roofing, Apr 2023 - Feb 2024
      - Tore off shingles and loaded the trailer.
      - Carried bundles and rolled out underlayment.
      - Replaced rotten decking boards.
      - Wore a harness and set roof jacks.
      - Ran the magnet over customers' yards.
      Custodian, Millbrook Middle School, Aug 2020 - Mar 2023
      - Cleaned 18 classrooms and four restrooms each evening.
      - Changed light bulbs and plunged toilets.
      - Stripped and waxed floors in summer.
      - Painted hallways during breaks.
      - Told the maintenance department about anything broken.
      - Set up the gym for games and concerts.
      Crew Member, Burger Barn, Jun 2018 - Jul 2020
      - Cooked burgers and fries.
      - Took drive through orders.
      - Unloaded the truck twice a week.
      - Filtered the fryers at closing.
      - Wiped down tables and the play area and restocked cups, lids and napkins.
      Education
      Millbrook High School, attended 2015 - 2018, completed 11th grade
      Currently studying for the GED
      Introduction to Blueprint Reading, six week night class, Millbrook Adult School, 2026
      Certifications
      OSHA 10 Construction
      Flagger card
      Driver's license
      Other
      Have my own boots, hard hat and basic tool belt. I play basketball at the rec center and help my uncle cut and sell firewood in the fall. References from my foreman are available.
    labels:
      carpenter: { grade: 2, met: "Y?NN?YYYY" }
      maintenance_tech: { grade: 1, met: "N??N?NNNN?" }
      superintendent: { grade: 1, met: "NNNNNNNNYN" }
  - text: |
      ELECTRICAL GENERAL FOREMAN
      Summary
      Licensed electrician with long experience running crews on demanding projects. Safety minded planner who believes most problems are solved before the material shows up. Interested in moving to the general contractor side.
      Skills
      Conduit, switchgear, fire alarm, NEC, lockout tagout, manpower loading, PlanGrid, iPad, prefabrication, mentoring
      Experience
      General Foreman, Voltaire Electric, Jan 2018 - Present
      - Direct up to 35 electricians and three foremen on hospital and university buildings.
      - Plan our work six weeks out and commit to dates at pull planning sessions.
      - Study the drawings and spec book and send RFIs when they do not agree.
      - Manage our low voltage, trenching and core drilling subs through final testing.
      - Work out ceiling space and shutdowns with the fitters, tin knockers and framers.
      - Walk the state inspector through rough in and finals.
      - Lead morning stretch and task hazard reviews and write up near misses.
      - Enter daily reports and hours electronically.
      - Turn over as builts and close our punch list.
      Service Electrician, Voltaire Electric, Jun 2013 - Dec 2017
      - Answered trouble calls at stores, restaurants and offices during business hours.
      - Located faults and repaired lighting, receptacles and panels.
      - Hooked up rooftop units and kitchen equipment.
      - Wrote service tickets and had the manager sign them.
      - Did yearly infrared scans and emergency light tests.
      Apprentice Electrician, Marsh and Sons, Jun 2008 - May 2013
      - Bent pipe and pulled wire.
      - Measured and marked box locations.
      - Dug in underground runs.
      - Hung fixtures and trimmed out devices.
      - Used drills, band saws and threaders.
      Stock Boy, Ace Auto Parts, Jul 2006 - May 2008
      - Checked in freight and shelved parts.
      - Delivered to local garages.
      - Tested batteries for customers.
      - Faced the oil and wiper displays and emptied the recycling bin.
      Education
      Five year inside wireman apprenticeship, Joint Training Center, 2013
      Diploma, Harding High School, 2006
      Licenses and Training
      Master Electrician
      OSHA 30
      NFPA 70E arc flash
      Infection control for health care construction
      Community
      Teach second year apprentices one night a week. Wired the concession stand and scoreboard for the little league.
    labels:
      carpenter: { grade: 1, met: "?YNN?NYNY" }
      maintenance_tech: { grade: 2, met: "YYNYNY?NNY" }
      superintendent: { grade: 3, met: "YYYYYYYYYN" }
  - text: |
      FACILITIES CARPENTER
      Summary
      Versatile craftsman with a background in cabinet shops, job sites and campus maintenance. Quiet, careful and tidy. Returning to the area to be near family and open to either construction or maintenance work.
      Skills
      Table saw, router, laminate, locksets, plaster repair, shop drawings, SchoolDude, ladders and lifts, snow removal
      Experience
      Maintenance Mechanic / Carpenter, Alden College, Oct 2018 - Sep 2026
      - Took care of requests from students and staff in 24 dorms and classroom buildings.
      - Recorded time and material on each job in the computer.
      - Repaired and replaced doors, closers, windows and stair treads.
      - Built metal stud partitions for office moves, then hung, finished and painted the board.
      - Made bookcases and countertops from sketches.
      - Changed flush valves and faucet stems and snaked showers when on weekend duty.
      - Replaced bad switches and ballasts and reset tripped circuits after finding the cause.
      - Changed belts and filters on air handlers over breaks.
      - Plowed lots with a college truck.
      Installer, Precision Store Fixtures, Mar 2014 - Sep 2018
      - Traveled to new mall stores and pharmacies to install counters and wall units.
      - Located everything from the architect's fixture plan.
      - Scribed, leveled and fastened cabinets.
      - Ran wood base and panel trim.
      - Fixed items on the general contractor's list.
      Bench Hand, Oakline Cabinet Shop, Jul 2010 - Feb 2014
      - Cut parts from a list and assembled boxes and drawers.
      - Sanded and sprayed finishes.
      - Edge banded panels.
      - Loaded finished jobs for delivery.
      - Emptied the dust collector and changed blades.
      Prep Cook, Lakeside Supper Club, May 2008 - Jun 2010
      - Made salads and soups.
      - Breaded fish for Friday nights.
      - Cleaned the walk in cooler.
      - Portioned steaks and desserts ahead of the dinner rush and helped wash pots when we were short.
      Education
      Wood Technics diploma, Northwoods Technical College, 2010
      Alden High School, 2008
      Licenses
      Regular driver's license
      Asbestos awareness training
      Hobbies
      Turning wooden bowls, ice fishing and cross country skiing. I built a cedar strip canoe that took a ribbon at the county fair, and I repair furniture for neighbors.
    labels:
      carpenter: { grade: 3, met: "YYYYYYNNY" }
      maintenance_tech: { grade: 3, met: "YYYYYYYNNY" }
      superintendent: { grade: 1, met: "NNN?NNYNYN" }
  - text: |
      LEAD CARPENTER / WORKING FOREMAN
      Profile
      Former Seabee with a can do attitude. Leads from the front and still wears a tool belt every day. Equally happy building the job or running it.
      Skills
      Tenant build outs, layout, transit and laser, rough and finish, material lists, crew training, Raken, Microsoft Office
      Experience
      Working Foreman, Harbor Point Contracting, Aug 2020 - Present
      - Am the company's only person in charge on restaurant and dental office build outs up to $1.5 million.
      - Tell the plumber, electrician, sprinkler and flooring contractors when to come and check their work until hand over.
      - Keep a two week schedule on the board and email it to everyone.
      - Mark out walls and plumbing locations from the prints.
      - Frame with light gauge steel and install doors, counters and restroom partitions with two carpenters.
      - Keep the permit card and meet building and health inspectors.
      - Check clearances for ADA.
      - Give the weekly safety talk and collect signatures.
      - Send the office a daily report with pictures.
      Carpenter, Sandoval Builders, Sep 2016 - Jul 2020
      - Framed four story wood apartment buildings.
      - Installed hold downs, shear panels and stairs.
      - Hung unit entry doors and ran base.
      - Patched drywall and touched up paint at turnover.
      - Operated the reach forklift.
      Builder Second Class, U.S. Navy Seabees, Jul 2011 - Jul 2016
      - Built block and timber schools and clinics on three deployments.
      - Formed, placed and finished concrete pads.
      - Led a team of five.
      - Kept the tool room inventory.
      - Worked the camp trouble desk for six months, repairing doors and roofs in the barracks.
      Busser, Captain's Table, Jun 2009 - Jun 2011
      - Cleared and set tables.
      - Stocked the bar with ice and glasses.
      - Brought bread and water to guests and folded napkins before opening.
      Education
      Construction Management, 30 units completed, Harbor City College
      Navy Builder A School, 2011
      Diploma, Mission Bay High School, 2011
      Certifications
      OSHA 30
      Forklift and boom lift operator
      Class B commercial driver's license
      Interests
      Surfing, smoking barbecue and volunteering with a veterans disaster relief team after floods and fires.
    labels:
      carpenter: { grade: 3, met: "YYYYYYYYY" }
      maintenance_tech: { grade: 2, met: "YYNNY?NNN?" }
      superintendent: { grade: 3, met: "YYYYYYYYYN" }
  - text: |
      CONCRETE FOREMAN
      Summary
      Many years of experience in flatwork and foundations. Good at getting production out of a crew and keeping everybody safe. Speak English and Portuguese. Looking for year round employment.
      Skills
      Forming, finishing, grade setting, rebar, power trowel, saw cutting, yardage calculation, crew leadership
      Experience
      Foreman, Atlantic Concrete Construction, Apr 2019 - Present
      - In charge of nine men on warehouses, car dealerships and fire stations.
      - Read the foundation plans and shoot elevations.
      - Lay out and build footing, wall and stair forms with lumber and panels.
      - Order trucks and the pump for each pour.
      - Make sure the plumber and electrician have their sleeves in before we place.
      - Have the steel looked at by the town inspector and the testing lab.
      - Tell the general contractor's super what we can finish the next week.
      - Hold a safety huddle each morning and check that everyone has their gear.
      - Fill out paper time sheets and delivery slips.
      Form Carpenter, Atlantic Concrete Construction, May 2013 - Mar 2019
      - Cut and nailed together forms, bulkheads and box outs.
      - Plumbed and braced walls.
      - Set shoring and decking for raised slabs.
      - Stripped, cleaned and oiled panels.
      - Worked with skill saws, hammer drills and levels.
      - Patched and rubbed finished walls.
      Mason Tender, Ferreira Masonry, Mar 2009 - Apr 2013
      - Mixed mortar and stocked block and brick.
      - Put up and took down staging.
      - Grouted walls.
      - Washed down finished work.
      - Covered and heated the work in winter.
      Deckhand, Fishing Vessel Santa Rita, Jun 2005 - Feb 2009
      - Went on ten day scallop trips.
      - Shucked, bagged and iced the catch.
      - Mended gear and stood watch.
      - Scraped the hull in the off season.
      - Unloaded at the dock and took on ice and groceries.
      Education
      Attended Whaling City High School, 2002 - 2005
      Certifications
      ACI Flatwork Finisher
      OSHA 10
      Hoisting license
      Driver's license and DOT medical card
      Personal
      Member of the Holy Ghost society, where I help cook for the summer feast. I have my own pickup and finishing tools and can start with two weeks notice.
    labels:
      carpenter: { grade: 2, met: "YYNNYYYYY" }
      maintenance_tech: { grade: 1, met: "?YNN?NNNNN" }
      superintendent: { grade: 2, met: "Y??YYYNNYN" }
  - text: |
      BUILDING MATERIALS SALES SPECIALIST
      Summary
      Outgoing sales and service professional with a background in retail and dispatch. Good memory for products and names. Looking for a new career with better hours and room to move up.
      Skills
      Special orders, quoting, phone etiquette, Microsoft Outlook and Excel, upselling, inventory lookup, scheduling, problem resolution
      Experience
      Pro Desk Sales Specialist, HomeWorks Supply, Jan 2022 - Present
      - Sell lumber, drywall, doors and power tools to carpenters and contractors.
      - Turn customers' material lists into quotes.
      - Send blueprints to our vendor, who does the takeoff.
      - Arrange job site deliveries and call when the truck is late.
      - Sign up businesses for store credit.
      - Handle returns and damaged orders.
      - Hand out coffee and flyers at contractor appreciation days.
      - Cover the plumbing and electrical aisles at lunch.
      - Exceeded the yearly sales goal three years in a row.
      Dispatcher, Rapid Rooter, Mar 2018 - Dec 2021
      - Took calls from homeowners with clogged drains and broken water heaters.
      - Created work orders and sent the nearest of eight plumbers.
      - Called customers with arrival times.
      - Closed tickets in the computer from the plumbers' notes.
      - Took card payments over the phone.
      - Kept the on call calendar.
      - Made appointments for van oil changes.
      Wireless Sales Consultant, TalkMore Mobile, Jul 2015 - Feb 2018
      - Sold phones, plans and accessories.
      - Moved contacts and photos to new devices.
      - Explained bills.
      - Counted stock each morning.
      - Opened and closed the kiosk as a key holder.
      Usher, Civic Arena, Sep 2013 - Jun 2015
      - Scanned tickets and showed guests to seats.
      - Watched aisles during hockey games and concerts.
      - Reported spills and problems to security.
      - Handed out programs and giveaway items at the doors and checked the rows for lost belongings afterward.
      Education
      Communications, two semesters, Lakeland State College, 2013 - 2014
      Diploma, Memorial High School, 2013
      Training
      Vendor product knowledge courses on windows, composite decking and roofing
      Interests
      Commissioner of a fantasy football league, disc jockey for friends' weddings, and bowling on Tuesday nights. Big brother in a youth mentoring program since 2020.
    labels:
      carpenter: { grade: 0, met: "NNNNNNNNN" }
      maintenance_tech: { grade: 0, met: "YNNNN?NNN?" }
      superintendent: { grade: 0, met: "NNNNNNYNNN" }
