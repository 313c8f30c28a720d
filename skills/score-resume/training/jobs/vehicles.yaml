jobs:
  auto_technician:
    title: Automotive Maintenance Technician (C Level)
    duties:
      - "Perform oil changes, tire service and scheduled maintenance on cars and light trucks"
      - "Replace brakes, batteries, belts and suspension parts"
      - "Complete multi-point inspections and write up findings"
      - "Help senior technicians with diagnosis"
    requirements:
      - { text: "High school diploma or equivalent", required: true }
      - { text: "1+ year working on cars and light trucks in a dealership, independent shop, quick lube or fleet setting", required: true }
      - { text: "Experience with basic maintenance services such as oil and filter changes, fluid exchanges, batteries, belts, etc.", required: true }
      - { text: "Working knowledge of brake, steering and suspension systems", required: true }
      - { text: "Able to mount, balance and repair tires", required: true }
      - { text: "Valid driver's license", required: true }
      - { text: "ASE certification(s) a plus", required: false }
      - { text: "Some experience using scan tools or other diagnostic equipment preferred", required: false }
      - { text: "Wheel alignments: 1 year (Preferred)", required: false }
  aircraft_mechanic:
    title: Lead Aircraft Mechanic
    duties:
      - "Lead a crew maintaining turboprops and light jets at a repair station"
      - "Carry out scheduled inspections and clear discrepancies"
      - "Troubleshoot airframe, engine and electrical faults"
      - "Make logbook entries and return aircraft to service"
      - "Assign work and train apprentices"
    requirements:
      - { text: "Current FAA Airframe & Powerplant (A&P) certificate", required: true }
      - { text: "Minimum 5 years of hands-on aircraft maintenance experience, civilian or military", required: true }
      - { text: "Turbine engine experience", required: true }
      - { text: "Ability to read and interpret maintenance manuals, service bulletins, wiring diagrams and blueprints", required: true }
      - { text: "Demonstrated troubleshooting of hydraulic, pneumatic and/or electrical systems down to the component level", required: true }
      - { text: "Thorough knowledge of FAA regulations and the record keeping that goes with them, including logbook entries, ADs and return to service", required: true }
      - { text: "Previous experience as a lead, crew chief or supervisor directing the work of other mechanics", required: true }
      - { text: "Inspection Authorization (IA) preferred", required: false }
      - { text: "Sheet metal or composite repair skills are a plus", required: false }
      - { text: "Corporate or general aviation background desired (King Air, Citation, Pilatus, etc.)", required: false }
  farm_equipment_technician:
    title: Agricultural Equipment Service Technician II
    duties:
      - "Diagnose and repair tractors, combines, planters and hay equipment in the shop and in the field"
      - "Overhaul engines, transmissions and hydraulic components"
      - "Set up new machines and guidance systems"
      - "Complete work orders and explain repairs to customers"
    requirements:
      - { text: "3 years of experience repairing agricultural, construction, heavy truck or similar equipment or an equivalent combination of schooling and experience", required: true }
      - { text: "Diesel engine diagnosis and repair", required: true }
      - { text: "Good understanding of hydraulics", required: true }
      - { text: "Must be able to track down electrical and electronic faults using schematics, meters and laptop based service software", required: true }
      - { text: "Basic welding, cutting and fabrication skills", required: true }
      - { text: "Experience completing work orders, service reports and other related paperwork", required: true }
      - { text: "Farm background or familiarity with operating tractors, combines and implements preferred", required: false }
      - { text: "Technical school certificate or degree in diesel, ag mechanics or related field (Preferred)", required: false }
      - { text: "Exposure to GPS guidance / precision ag technology a plus", required: false }
      - { text: "CDL is helpful but not required", required: false }
resumes:
  - text: |
      AUTOMOTIVE TECHNICIAN

      Summary
      Hard working mechanic with a good attitude and my own tools. Always on time and not afraid to get dirty. Looking for a busy shop where I can keep learning and move up to bigger jobs.

      Skills
      Preventive maintenance, Brakes, Tires, Hunter alignment rack, TPMS, Multi point inspections, Shop safety, Manual transmission driving, Teamwork, Customer service

      Experience
      General Service Technician, Roadmaster Tire and Auto, Mar 2023 - Present
      - Work on 10 to 15 customer cars and pickups a day.
      - Put on new tires, spin balance them and patch flats.
      - Do pads, rotors and calipers and bleed the system.
      - Replace struts, ball joints and tie rod ends.
      - Set toe and camber after front end work, about four a day for the last two years.
      - Pull check engine codes and pass the hard ones to the master tech.
      - Road test vehicles before and after repair.
      - Write what I found and did on the repair order.

      Lube Technician, Speedy Oil, Jun 2021 - Feb 2023
      - Drained and filled engine oil and changed air and cabin filters.
      - Flushed coolant and serviced differentials.
      - Tested and installed batteries, wipers and bulbs.
      - Guided cars over the pit and called out safety checks.
      - Stocked filters and cleaned the bays.

      Delivery Driver, Tony's Pizza, Aug 2020 - May 2021
      - Delivered orders using my own car and GPS.
      - Collected payment at the door.
      - Folded boxes and washed dishes between runs.
      - Answered phones on Friday nights.

      Bagger, Food Giant, Jun 2018 - Jul 2020
      - Bagged groceries and carried them out.
      - Collected carts from the parking lot.
      - Cleaned up spills and restrooms.
      - Put unwanted items back on the shelves at the end of the night.

      Education
      High School Diploma, Cumberland Gap High School, 2020
      Two years of auto shop class

      Certifications
      ASE G1 Maintenance and Light Repair
      ASE A5 Brakes
      Tennessee driver's license, no points

      Interests
      Building a Civic for autocross, helping friends and family with their cars on the weekend, video games and lifting weights. Employee of the month twice at current job.
    labels:
      auto_technician: { grade: 3, met: "YYYYYYYYY" }
      aircraft_mechanic: { grade: 1, met: "NNNNNNNNNN" }
      farm_equipment_technician: { grade: 1, met: "NNNNNYNNNN" }
  - text: |
      A&P / IA MECHANIC

      Summary
      Safety focused aviation professional with 16 years in the hangar. Takes pride in clean work and complete paperwork. Respected by pilots and owners for straight answers and on time deliveries.

      Skills
      King Air 200 and 350, Citation CJ series, PT6A, Borescope, Rigging, CAMP, Engine run and taxi, Weight and balance, Precision measuring, Scheduling

      Experience
      Shift Lead, Blue Mesa Jet Center, Aug 2019 - Present
      - Hand out jobs to five technicians and buy back their work.
      - Perform phase and document inspections per the manufacturer's program.
      - Do hot section inspections and fuel nozzle changes.
      - Chase down pressurization, landing gear and generator squawks with the wiring prints and a meter.
      - Research airworthiness directives and bulletins on each incoming airplane.
      - Sign off logbooks and fill out 337 forms.
      - Call owners with findings and estimates.
      - Go on the road for AOG recoveries.

      Aircraft Mechanic, Canyon Flight Academy, Jun 2013 - Jul 2019
      - Did 100 hour and annual inspections on 14 Cessna and Piper trainers.
      - Changed oil, tires, brake linings and cylinders.
      - Timed magnetos and did compression checks.
      - Patched skins and replaced rivets after hangar rash.
      - Repaired fiberglass cowlings and wheel pants.
      - Ordered parts and tracked times.

      Line Service Technician and Shop Helper, Canyon Flight Academy, May 2010 - May 2013
      - Fueled and towed aircraft.
      - Opened inspection panels and cleaned parts for the mechanics.
      - Checked fuel trucks for water every morning.
      - Mowed around the ramp and plowed snow.

      Dishwasher, Route 66 Diner, Jun 2008 - Apr 2010
      - Washed dishes and bused tables after school.
      - Peeled potatoes and put away stock.
      - Took out trash and mopped floors.
      - Filled the ice bins and ketchup bottles before the dinner crowd came.

      Education
      Associate of Applied Science, Aviation Maintenance Technology, High Desert Community College, 2013

      Certificates
      FAA Mechanic, Airframe and Powerplant, 2013
      Inspection Authorization, 2018, renewed
      King Air maintenance initial course, 2020
      Arizona driver's license

      Interests
      Private pilot with 300 hours. Building a kit airplane in my garage and volunteer at youth fly days with the local chapter.
    labels:
      auto_technician: { grade: 1, met: "YNY??YN?N" }
      aircraft_mechanic: { grade: 3, met: "YYYYYYYYYY" }
      farm_equipment_technician: { grade: 1, met: "?N?Y?YN?NN" }
  - text: |
      FIELD SERVICE TECHNICIAN

      Summary
      Dependable mechanic raised on a corn and soybean farm. Understands that downtime costs money and stays until the machine is running. Honest with customers and works well without supervision.

      Skills
      Service ADVISOR, Combines, Planters, Round balers, Powershift transmissions, Air conditioning, Torch and stick welder, Service crane, Parts lookup, Problem solving

      Work History
      Field Technician, Prairie Green Implement, Apr 2019 - Present
      - Run a service truck covering three counties.
      - Find no start, low power and emissions problems on 6.8 to 13.5 liter engines and do in frame overhauls.
      - Test pump pressure and flow and reseal cylinders and valve stacks.
      - Hook up the laptop, follow the diagram and repair CAN bus and harness damage.
      - Install and calibrate AutoTrac receivers, displays and row shutoffs.
      - Do winter combine inspections and rebuild feeder houses.
      - Weld cracked frames and build brackets in the field.
      - Type up complaint, cause and correction for warranty.
      - Haul equipment on the lowboy when the driver is out.

      Setup Technician, Prairie Green Implement, Jun 2017 - Mar 2019
      - Assembled new tillage tools and mounted loaders.
      - Did pre-delivery checks on tractors.
      - Changed oil, filters, belts and batteries on trade ins.
      - Washed machines for the lot.
      - Showed buyers the controls at delivery.

      Hired Man, Lindgren Family Farms, May 2012 - May 2017
      - Ran the field cultivator, grain cart and combine on 2,400 acres.
      - Greased equipment and changed sweeps.
      - Hauled grain to the elevator.
      - Cleaned bins and picked rock.
      - Did chores for 60 head of cattle.

      Detasseler, Hybrid Seed Services, Jul 2010 - Aug 2011
      - Walked seed corn fields pulling tassels for two summers.
      - Checked rows behind newer workers.
      - Rode the bus out at five every morning and never missed a day.

      Education
      AAS, Agricultural Diesel Technology, Northeast Plains Community College, 2017
      Diploma, Storm Creek High School, 2015

      Licenses
      Class A CDL
      EPA 609 refrigerant card

      Activities
      Past FFA chapter officer. Help with the county fair tractor pull every year. Still help my dad at planting and harvest when I can get away. Enjoy pheasant hunting.
    labels:
      auto_technician: { grade: 2, met: "YNY?NYNYN" }
      aircraft_mechanic: { grade: 1, met: "NNNYYNNN?N" }
      farm_equipment_technician: { grade: 3, met: "YYYYYYYYYY" }
  - text: |
      AIR FORCE VETERAN - AIRCRAFT MAINTENANCE

      Summary
      Disciplined leader transitioning to the civilian workforce after twelve years of service. Proven ability to perform under pressure and deliver mission ready equipment. Holds self and others to high standards.

      Skills
      C-130H and J, Technical orders, Fault isolation, Tool control, FOD prevention, Training, Towing and jacking, Corrosion control, Risk management, Secret clearance

      Experience
      Flight Line Expediter, United States Air Force, Jan 2023 - Aug 2026
      - Directed 18 maintainers across 12 aircraft on swing shift.
      - Set repair priorities to meet the flying schedule.
      - Inspected completed work and cleared grounding write ups.
      - Reviewed aircraft forms and database entries for accuracy.
      - Wrote performance reports on five airmen.
      - Briefed commanders on fleet status.

      Dedicated Crew Chief, United States Air Force, Mar 2018 - Dec 2022
      - Responsible for all upkeep on one four engine turboprop transport.
      - Isolated ramp, brake and bleed air faults to the failed valve or actuator using schematics.
      - Removed and installed engines and propellers and was run qualified.
      - Complied with time compliance technical orders.
      - Flew with the aircraft to 14 countries and fixed it away from home station.
      - Trained nine apprentices to the journeyman level.

      Aircraft Maintenance Apprentice, United States Air Force, Aug 2014 - Feb 2018
      - Performed preflight and postflight inspections.
      - Serviced oil, oxygen and struts.
      - Changed wheels and tires.
      - Launched, recovered and refueled aircraft.
      - Called in the sheet metal shop for structural damage.

      Tire Technician, Discount Wheel and Tire, Jun 2012 - Jul 2014
      - Dismounted, mounted and balanced passenger tires.
      - Fixed punctures and did rotations.
      - Torqued lug nuts and set pressures.
      - Unloaded the weekly truck.
      - Stacked old casings for the recycler and swept out the bays at closing.

      Education
      Associate of Applied Science, Aviation Maintenance Technology, Community College of the Air Force, 2021
      Airman Leadership School, 2018

      Certifications
      FAA Airframe and Powerplant license, May 2026

      Awards
      Commendation Medal, two Achievement Medals, squadron crew chief of the year 2021

      Personal
      Married with two children and settling in the area permanently. Enjoy camping, grilling and coaching tee ball on base.
    labels:
      auto_technician: { grade: 2, met: "YY??YNN?N" }
      aircraft_mechanic: { grade: 3, met: "YYYYY?YNNN" }
      farm_equipment_technician: { grade: 2, met: "?NY?NYN?NN" }
  - text: |
      FLEET MECHANIC

      Summary
      Well rounded mechanic who can fix just about anything with wheels. Steady work history and good attendance. Wants to work for a company that treats its employees right.

      Skills
      Cummins Insite, Snap-on scanner, Air brakes, MIG welding, Wiring, PM service, Snow plows, Hose making, DOT inspections, Fleetio

      Experience
      Equipment Mechanic, Barton County Road Department, Oct 2018 - Present
      - Maintain dump trucks, graders, backhoes and mowing tractors along with 30 pickups and sheriff's cars.
      - Replace injectors, turbos and head gaskets on Cummins and Cat engines.
      - Figure out why hoists and plow circuits are slow or drifting and rebuild the pumps and cylinders.
      - Trace shorts and bad sensors with a multimeter, diagrams and the shop computer.
      - Do brakes, shocks and front end parts on patrol cars.
      - Patch dump beds and make mounts out of plate steel.
      - Break down and balance tires.
      - Enter parts and hours for each job.
      - Plow a route during big storms.

      Mechanic, Dwyer's Garage, May 2014 - Sep 2018
      - Did general repair on all makes of cars and light trucks.
      - Performed tune ups, oil changes, timing belts and water pumps.
      - Ran the alignment machine most days.
      - Installed exhaust systems.
      - Drove the wrecker on call every other weekend.
      - Explained repairs to customers when the owner was out.

      Parts Counter Clerk, Main Street Auto Supply, Aug 2012 - Apr 2014
      - Looked up and sold parts.
      - Tested starters and charged batteries.
      - Delivered orders to area shops.
      - Put away the daily stock order.

      Laborer, Hoffman Concrete, Jun 2011 - Jul 2012
      - Set forms and tied rebar.
      - Raked and finished flatwork.
      - Cleaned tools and loaded the trailer.
      - Spread gravel and pushed wheelbarrows where the truck could not reach.

      Education
      Diploma, Great Bend Rural High School, 2011

      Licenses and Certifications
      Class B CDL with tanker
      ASE A4 Steering and Suspension, A5 Brakes, T2 Diesel Engines

      Interests
      Dirt track racing with my brother, catfishing and fixing up old garden tractors. Have a full set of tools and a roll cab. References from past and present foremen available.
    labels:
      auto_technician: { grade: 3, met: "YYYYYYYYY" }
      aircraft_mechanic: { grade: 1, met: "NNNYYNNN?N" }
      farm_equipment_technician: { grade: 3, met: "YYYYYY?NNY" }
  - text: |
      SERVICE ADVISOR

      Summary
      Customer oriented professional with a winning personality and a record of top survey scores. Great at explaining things in everyday terms. Seeking a new challenge with a reputable organization.

      Skills
      CDK, Xtime, Upselling, Warranty claims, Appointment scheduling, Phone skills, Estimates, Conflict resolution, Cash handling, Product knowledge

      Experience
      Service Advisor, Lakeside Toyota, Feb 2021 - Present
      - Greet 18 to 22 customers a day on the service drive and open repair orders.
      - Recommend oil changes, flushes, tires and alignments based on mileage.
      - Relay the technician's findings on brakes and suspension and get approval.
      - Call extended warranty companies for authorization.
      - Keep customers posted by text and arrange loaner cars.
      - Review the bill at pickup and take payment.
      - Check for open recalls on every vehicle.
      - Hold a 96 percent satisfaction score.

      Porter, Lakeside Toyota, Jul 2019 - Jan 2021
      - Moved cars between the drive, the shop and the wash bay.
      - Drove the courtesy shuttle.
      - Topped off washer fluid and aired up tires.
      - Jump started vehicles on the lot.
      - Kept the waiting room coffee stocked.

      Ramp Agent, Skyway Ground Services, Mar 2017 - Jun 2019
      - Loaded and unloaded bags on regional jets.
      - Marshaled aircraft to the gate and hooked up ground power.
      - Drove tugs and belt loaders.
      - Reported any aircraft damage to the mechanics.
      - Sprayed deicing fluid in winter.
      - Followed FAA and airport security rules.

      Sales Associate, Cell City Wireless, Sep 2015 - Feb 2017
      - Sold phones, plans and accessories.
      - Transferred contacts and helped with troubleshooting.
      - Counted inventory at closing.
      - Met monthly activation goals.
      - Put up new posters and price cards whenever the promotions changed.

      Education
      Communications, Erie Lakes Community College, one year completed
      High School Diploma, Northview High School, 2015

      Certifications
      Manufacturer certified service advisor
      Valid Ohio driver's license

      Interests
      Cars and coffee meets, fantasy football, golf and traveling with my fiancee. Help organize the dealership's yearly coat drive and car seat check day. Can provide customer reviews and sales reports on request. Available for an interview any Wednesday.
    labels:
      auto_technician: { grade: 1, met: "YNN?NYNNN" }
      aircraft_mechanic: { grade: 0, met: "NNNNNNNNNN" }
      farm_equipment_technician: { grade: 0, met: "NNNNNYNNNN" }
  - text: |
      AVIATION MAINTENANCE TECHNICIAN

      Summary
      Motivated technician who made the move from cars to airplanes. Careful, curious and quick to pick up new systems. Looking for an employer that offers training and a path to advancement.

      Skills
      CRJ 700 and 900, CF34, Task cards, Safety wire, Multimeter, Operational checks, MEL deferrals, Torque procedures, Lift operation, Communication

      Experience
      Line Mechanic, Northern Link Airlines, Jan 2024 - Present
      - Complete overnight service checks on regional jets.
      - Work pilot write ups using the AMM, fault isolation manual and wiring prints.
      - Change starters, igniters, fuel pumps and other engine accessories.
      - Replace wheels, brakes and hydraulic lines and do leak checks.
      - Sign off my work in the aircraft log under our Part 121 program.
      - Call maintenance control for deferrals.
      - Ride brakes and wing walk during tows.
      - Turn in tagged parts to stores.

      Automotive Technician, Grandview Ford, Jun 2017 - Dec 2023
      - Diagnosed driveability and electrical concerns with the factory laptop and wiring diagrams.
      - Repaired brakes, steering racks, wheel bearings and control arms.
      - Performed scheduled maintenance and recalls.
      - Did four wheel alignments and tire replacements as dispatched.
      - Helped the diesel tech with Power Stroke jobs when he was backed up.
      - Wrote warranty stories on each ticket.
      - Attended aviation school in the evenings for the last two years.

      Quick Lane Technician, Grandview Ford, Aug 2015 - May 2017
      - Changed oil and rotated tires.
      - Filled out the inspection report card.
      - Installed batteries and wiper blades.
      - Emptied drain carts and swept the shop.

      Usher, Starlite Cinemas, May 2013 - Jul 2015
      - Tore tickets and cleaned theaters.
      - Made popcorn and stocked the concession stand.
      - Changed the marquee on Thursday nights.
      - Showed late guests to their seats and checked the exit doors.

      Education
      Aviation Maintenance Diploma, Twin Rivers Aero Tech, 2023
      Hastings Park High School, 2015

      Certifications
      A&P certificate, Nov 2023
      ASE A4, A5, A6 and A8
      Driver's license and airport driving badge

      Interests
      Flight simulators, snowboarding and keeping a 200,000 mile Ranger on the road. Willing to relocate and have my own tools for both trades.
    labels:
      auto_technician: { grade: 3, met: "YYYYYYYYY" }
      aircraft_mechanic: { grade: 2, met: "YNYYYYNNNN" }
      farm_equipment_technician: { grade: 2, met: "???YNYN?NN" }
  - text: |
      DIRECTOR OF MAINTENANCE

      Summary
      Seasoned mechanic and manager with a lifetime around airplanes and agriculture. Used to long days and making do with what is on hand. The company I work for has been sold and I am looking for my next home.

      Skills
      Air Tractor 502 and 802, PT6, Tube and fabric, TIG and gas welding, Spray systems, Satloc GPS, Budgeting, Parts purchasing, Records, Leadership

      Experience
      Director of Maintenance, Delta Ag Aviation, Mar 2014 - Present
      - Keep five turbine spray planes and the owner's Bonanza airworthy.
      - Boss two mechanics and a summer helper.
      - Sign off annuals, track ADs and spar life and deal with the FSDO.
      - Split engines for hot sections and rig fuel controls by the book.
      - Reskin leading edges and weld fuselage tubing after wire strikes.
      - Find and fix trouble in the hydraulic hopper gates and 24 volt systems.
      - Install and update swath guidance and flow controllers.
      - Also keep the loader trucks and a diesel tractor running.
      - Write up invoices and work orders for outside customers.

      Mechanic, Riverbend Air Service, Jun 2007 - Feb 2014
      - Inspected and repaired single and twin engine Cessna, Beech and Piper airplanes.
      - Installed STC kits from the drawings.
      - Overhauled landing gear and brakes.
      - Removed and hung engines.
      - Made log entries for all work.

      Shop Mechanic, Tallahatchie Planting Company, Jan 2002 - Jul 2005
      - Repaired tractors, cotton pickers and irrigation power units on a 6,000 acre farm.
      - Replaced clutches, injection pumps and hydraulic hoses.
      - Drove a picker and module builder at harvest.
      - Built hitches and repaired disks with the torch and welder.
      - Serviced the farm pickups.

      Gin Hand, Sunflower Gin, Sep 2000 - Dec 2001
      - Tied out bales and swept lint.
      - Greased bearings and cleared chokes.
      - Worked twelve hour nights seven days a week until the crop was all in.

      Education
      Certificate, Aviation Maintenance, Mid-Delta Community College, 2007
      GED, 2001

      Licenses
      Airframe and Powerplant with Inspection Authorization

      Personal
      Deacon at my church. Enjoy duck hunting, cooking for the volunteer fire department and spending time with my grandson. Willing to move for the right job.
    labels:
      auto_technician: { grade: 1, met: "Y?Y?NNNNN" }
      aircraft_mechanic: { grade: 3, met: "YYYYYYYYYY" }
      farm_equipment_technician: { grade: 3, met: "YYY?YYY?YN" }
  - text: |
      HEAVY EQUIPMENT TECHNICIAN

      Summary
      Army trained mechanic with a strong sense of responsibility. Able to work outdoors in any weather and get the job done safely. Seeking a position closer to home with less overnight travel.

      Skills
      Cat ET, Excavators, Skid steers, Telehandlers, Hydrostatic drives, Undercarriage, Aftertreatment, Oxy acetylene, Rigging, Tablet work orders

      Experience
      Road Technician, Ironhorse Equipment Rental, Sep 2020 - Present
      - Go to job sites to get broken down earthmoving machines and lifts running again.
      - Diagnose Kubota, Deutz and Cat diesels for fuel, regen and overheating complaints.
      - Put gauges on the system to find weak pumps and stuck relief valves.
      - Ohm out joysticks, solenoids and harnesses following the print and flash controllers.
      - Replace tracks, pins and bushings.
      - Hard face buckets and repair cracked guards.
      - Photograph customer damage and close out each call on the tablet.
      - Keep my truck stocked with common parts.

      Wheeled Vehicle Mechanic (91B), U.S. Army, Jul 2014 - Jul 2020
      - Serviced Humvees, cargo trucks and trailers in an aviation battalion motor pool.
      - Changed fluids, filters, belts and batteries on schedule.
      - Replaced brakes, half shafts, ball joints and steering gears.
      - Followed technical manuals step by step.
      - As a sergeant, assigned and checked the work of four mechanics.
      - Recovered stuck vehicles with the wrecker.
      - Maintained the fuel trucks that supported the helicopters.

      Landscape Laborer, Evergreen Grounds, Apr 2013 - Jun 2014
      - Mowed and edged apartment complexes.
      - Spread mulch and built paver patios.
      - Loaded and tied down equipment.

      Cook, Burger Barn, Sep 2011 - Mar 2013
      - Worked the grill and fryer after school.
      - Filtered the oil and cleaned the kitchen.
      - Put away truck deliveries.
      - Made biscuits and set up the line for breakfast on weekend mornings.

      Education
      Army Ordnance School, Wheeled Vehicle Mechanic Course, 2014
      High School Diploma, Pine Bluff County High School, 2013

      Certifications
      Aerial lift and forklift operator
      MSHA Part 46
      Regular driver's license with DOT medical card

      Interests
      Four wheeling, target shooting and taking my kids fishing. Member of the local veterans post and help with their breakfast every month.
    labels:
      auto_technician: { grade: 2, met: "Y?YYNYNYN" }
      aircraft_mechanic: { grade: 1, met: "NNNYYNYNNN" }
      farm_equipment_technician: { grade: 3, met: "YYYYYYN?NN" }
  - text: |
      AIRCRAFT STRUCTURES MECHANIC

      Summary
      Skilled craftsman with a steady hand and an eye for quality. Comfortable with tight tolerances and tight schedules. Team player who is working toward additional licenses and more responsibility.

      Skills
      Riveting, Hi-Loks, Layout, Bending and forming, Wet layup, Vacuum bagging, Sealants, Blueprint reading, Corrosion removal, Pneumatic tools

      Experience
      Structures Lead, Sooner Aero Repair, Nov 2019 - Present
      - Repair corrosion, lightning strikes and bird damage on Hawker, Learjet and Citation business jets at a Part 145 station.
      - Line out three sheet metal mechanics each morning.
      - Make doublers and replace skins according to the structural repair manual and engineering drawings.
      - Fix honeycomb panels and radomes with a hot bonder.
      - Accomplish structural service bulletins and ADs.
      - Write corrective actions on discrepancy cards for the inspector to stamp.
      - Work next to the engine and avionics crews to meet the out date.
      - Install antenna provisions for wifi upgrades.

      Assembler, Plains Aerostructures, Feb 2015 - Oct 2019
      - Drilled, countersunk and fastened new fuselage panels in a jig.
      - Applied fay and fillet seal.
      - Checked holes with gauges and called for inspection.
      - Reworked rejected fasteners.
      - Took part in 5S events.

      Duct Installer, Comfort Air Heating and Cooling, Jun 2012 - Jan 2015
      - Hung ductwork in new houses.
      - Made plenums and transitions on the shop brake.
      - Set furnaces and ran flue pipe.
      - Kept the van organized.

      Car Wash Attendant, Splash Zone, May 2010 - May 2012
      - Prepped and dried vehicles.
      - Vacuumed interiors and dressed tires.
      - Refilled soap and emptied trash cans.
      - Guided drivers onto the track and folded in their mirrors.

      Education
      Aircraft Sheet Metal Certificate, Tulsa Plains Technology Center, 2015
      Diploma, Verdigris Valley High School, 2011

      Certifications
      FAA Airframe rating, 2023
      Studying for the Powerplant written test
      Advanced composite repair course, 40 hours

      Interests
      Making knives, disc golf and riding motorcycles. Built the aluminum body panels for a friend's race car. I have my own box with rivet guns, drills and bucking bars and can pass any background check. References available.
    labels:
      auto_technician: { grade: 1, met: "YNNNNNNNN" }
      aircraft_mechanic: { grade: 2, met: "NYNYN?YNYY" }
      farm_equipment_technician: { grade: 1, met: "NNNN?YNNNN" }
  - text: |
      FARM OPERATOR AND MECHANIC

      Summary
      Jack of all trades with a strong back and common sense. Grew up working and know the value of taking care of equipment. Looking for year round employment with benefits now that the farm is being rented out.

      Skills
      Tractor operation, Planting and harvest, Welding, Small engines, Tire repair, Livestock, Grain handling, Trailer backing, Carpentry, Self motivated

      Experience
      Equipment Operator and Shop Hand, Schroeder Grain and Cattle, Mar 2020 - Nov 2026
      - Planted, sprayed and combined 1,800 acres using auto steer and yield maps.
      - Went through all the machinery each winter, replacing bearings, chains, belts and disc openers.
      - Changed oil and fuel filters on the tractors and semis.
      - Swapped leaking hoses and repacked cylinders.
      - Built gates, bale feeders and a rock box with the wire welder and plasma cutter.
      - Called the dealer's technician for engine and computer problems and held the light for him.
      - Hauled corn to the ethanol plant.
      - Pulled calves and fixed waterers.

      Tire and Lube Technician, Farmers Union Co-op Station, Jun 2016 - Feb 2020
      - Serviced members' cars and pickups with oil, grease, coolant and transmission fluid.
      - Sold, mounted and balanced tires and fixed flats.
      - Put on brake pads, shocks and serpentine belts.
      - Load tested batteries and alternators.
      - Took the service truck out to change tractor tires in the field.
      - Wrote up a ticket for each job.
      - Pumped gas and filled propane bottles.

      Production Worker, Dakota Turkey Processors, Aug 2015 - May 2016
      - Worked on the deboning line.
      - Boxed and stacked product for the freezer.
      - Sharpened knives and kept my area clean.

      Wind Turbine Site Laborer, Northern Plains Contractors, May 2015 - Aug 2015
      - Put up silt fence and flagged for trucks delivering turbine blades.
      - Picked up trash and cribbing around the towers.
      - Helped with the wash down at the end of each shift.

      Education
      High School Diploma, James Valley High School, 2015

      Licenses
      South Dakota Class A CDL
      Private pesticide applicator

      Activities
      4-H beef leader, softball league and pool league. Restored my grandfather's 1960s tractor for the town parade.
    labels:
      auto_technician: { grade: 3, met: "YYYYYYN?N" }
      aircraft_mechanic: { grade: 0, met: "NNNNNNNNNN" }
      farm_equipment_technician: { grade: 2, met: "?N?NYYYNYY" }
  - text: |
      HELICOPTER MECHANIC

      Summary
      Conscientious aviation technician who understands that lives depend on the work. Comfortable making decisions alone at two in the morning. Interested in moving to fixed wing and a regular hangar schedule.

      Skills
      Bell 407, Airbus H125, Rolls-Royce 250, Arriel, Track and balance, Ramco, Avionics troubleshooting, Component changes, Part 135, Inventory

      Experience
      Base Lead Mechanic, LifeReach Air Medical, May 2020 - Present
      - Responsible for two emergency helicopters and the schedules and work of two other mechanics.
      - Carry out inspections under the approved program and release the aircraft for flight.
      - Change turbine modules, fuel controls and bleed valves and review power checks.
      - Narrow down servo, generator and caution light problems to the bad part or wire.
      - Review new directives and alert bulletins and record compliance.
      - Keep logbooks and component cards ready for FAA visits.
      - Order parts and return cores.
      - Give the pilots yearly training on servicing.

      A&P Mechanic, Gulf Rotor Offshore, Aug 2015 - Apr 2020
      - Worked heavy inspections on helicopters flying to oil platforms.
      - Removed and installed transmissions, rotor heads and tail booms per the manual.
      - Treated corrosion and made small skin and fiberglass repairs.
      - Washed engine compressors daily.
      - Flew offshore to fix aircraft stuck on deck.

      Student Worker, Acadiana Technical College, Sep 2013 - Jul 2015
      - Checked tools in and out of the crib.
      - Swept the hangar and moved training aircraft.
      - Counted hardware and made the reorder list.

      Cashier, Bayou Stop Convenience, Jun 2011 - Aug 2013
      - Rang up fuel, snacks and lottery.
      - Stocked the cooler.
      - Made coffee and fried boudin balls in the morning.
      - Did the shift report and safe drop.
      - Swept the lot and changed the trash bags at the pumps.

      Education
      Technical Diploma, Aviation Maintenance, Acadiana Technical College, 2015
      Abbeville Parish High School, 2011

      Certifications
      FAA certificated mechanic with both airframe and powerplant ratings
      Bell 407 field maintenance course
      Human factors training, yearly

      Interests
      Saltwater fishing, crawfish boils and flying radio control planes with my nephew. Received the company safety award in 2023 for finding a cracked fitting.
    labels:
      auto_technician: { grade: 1, met: "YN?NNNN?N" }
      aircraft_mechanic: { grade: 3, met: "YYYYYYYNY?" }
      farm_equipment_technician: { grade: 1, met: "?NY?NYN?NN" }
  - text: |
      DIESEL TECHNICIAN

      Summary
      Experienced truck mechanic known for doing it right the first time. Keeps up with new technology and helps out the younger guys. Moving back to my home town and looking for a good shop to settle into.

      Skills
      Detroit DD15, DiagnosticLink, JPRO, Clutches, Wet kits, Reefer units, Aluminum and steel welding, Annual inspections, HVAC, Time management

      Experience
      Diesel Technician, Interstate Truck Center, Jul 2019 - Present
      - Repair Class 8 tractors at a dealership with 16 bays.
      - Do overheads, injectors, EGR coolers and complete rebuilds.
      - Run down derates and data link faults with the computer, breakout harness and factory diagrams.
      - Install and troubleshoot PTO pumps, valves and dump cylinders.
      - Replace transmissions, differentials and kingpins.
      - Punch on and off each job and write the story for the service writer.
      - Road test loaded and bobtail.
      - Have an apprentice working with me most of the year.

      Trailer Mechanic, Heartland Freight Lines, Jun 2016 - Jun 2019
      - Relined brakes and replaced air bags, springs and wheel seals.
      - Cut out and welded in crossmembers and landing gear.
      - Riveted patches on roofs and side panels.
      - Fixed lights and ABS wiring.
      - Did oil changes and greased the yard trucks.
      - Swapped out mounted tires from the rack.

      Hay Crew, Yoder Custom Baling, May 2012 - Aug 2015
      - Ran the rake, tedder and small square baler for four summers.
      - Stacked wagons and filled barns.
      - Replaced teeth and shear bolts.
      - Moved tractors between farms.

      Stock Clerk, Rural Supply Store, Sep 2013 - May 2016
      - Loaded feed and fencing for customers.
      - Assembled wheelbarrows and grills.
      - Faced shelves and swept the warehouse.
      - Carried salt blocks and dog food out to people's cars.

      Education
      Diploma, Diesel and Heavy Truck Technology, Wabash Technical Institute, 2016
      Graduated Elkhorn Community High School, 2014

      Certifications
      ASE T2, T4 and T6
      Commercial Driver's License, Class A
      DOT brake inspector

      Interests
      Truck and tractor pulls, bow hunting and working on our old farmhouse. Have about $30,000 in tools. Can start two weeks after an offer is made.
    labels:
      auto_technician: { grade: 2, met: "YNYY?YYYN" }
      aircraft_mechanic: { grade: 1, met: "NNNYYN?N?N" }
      farm_equipment_technician: { grade: 3, met: "YYYYYYYYNY" }
  - text: |
      PHARMACY TECHNICIAN

      Summary
      Accurate and caring technician with several years in a busy retail setting. Learns fast and follows procedures carefully. Interested in trying a hands on trade and open to any opportunity that will train.

      Skills
      Prescription filling, Insurance troubleshooting, Inventory, Barcode scanning, Record maintenance, Customer service, Cash register, Confidentiality, Multitasking, Attention to detail

      Experience
      Lead Pharmacy Technician, Wellway Drug, Apr 2021 - Present
      - Enter and fill about 300 prescriptions a day with the pharmacist.
      - Work rejected insurance claims and call doctors for refills.
      - Clean and refill the automatic counting machine.
      - Keep the refrigerator temperature and controlled drug logbooks.
      - Make the technician schedule and train new hires.
      - Pull expired stock every month and send it back.
      - Wait on cars at the drive through window.
      - Get the department ready for state board inspection.

      Flight Attendant, Sunjet Airways, Feb 2018 - Oct 2020
      - Looked after up to 150 passengers on domestic flights.
      - Checked cabin emergency equipment before departure as required by the FAA.
      - Gave safety demonstrations and served drinks.
      - Told the captain about broken seats and lights so maintenance could be called.
      - Helped children traveling alone and passengers in wheelchairs.
      - Furloughed during the pandemic.

      Market Stand Helper, Sweetwater Berry Farm, May 2015 - Sep 2017
      - Sold berries, jam and pies at the farm stand and Saturday market.
      - Weighed pick your own buckets.
      - Set up the tent and tables.
      - Made change and counted the cash box.

      Childcare Attendant, Family Fitness Center, Oct 2015 - Jan 2018
      - Watched children while their parents worked out.
      - Signed kids in and out.
      - Wiped down toys and mats.
      - Led games and coloring.
      - Handed out snacks and walked older kids to their swim lessons.

      Education
      A&P I and II (Anatomy and Physiology) and other nursing prerequisites, Suncoast Community College, 2016 - 2017
      High School Diploma, Palmetto Ridge High School, 2015

      Certifications
      Certified Pharmacy Technician (CPhT)
      Immunization certificate
      Basic Life Support

      Interests
      Paddleboarding, true crime podcasts, putting together furniture and taking road trips. Volunteer at the cat shelter on my day off.
    labels:
      auto_technician: { grade: 0, met: "YNNNNNNNN" }
      aircraft_mechanic: { grade: 0, met: "NNNNNNNNNN" }
      farm_equipment_technician: { grade: 0, met: "NNNNNNNNNN" }
