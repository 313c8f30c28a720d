jobs:
  quality_inspector:
    title: Quality Control Inspector
    duties:
      - "Inspect incoming, in-process and finished metal parts"
      - "Complete first article reports"
      - "Tag and document rejected material"
      - "Keep gauges in calibration"
    requirements:
      - { text: "High School Diploma or GED", required: true }
      - { text: "Two or more years of inspection, testing or quality related experience in a manufacturing environment", required: true }
      - { text: "Ability to read and interpret blueprints, engineering drawings and specifications", required: true }
      - { text: "Must know how to use precision measuring equipment such as calipers, micrometers, height gages, thread gages, optical comparator, etc.", required: true }
      - { text: "Experience identifying, segregating and writing up nonconforming product", required: true }
      - { text: "Basic computer skills for data entry and reports", required: true }
      - { text: "CMM operation: 1 year (Preferred)", required: false }
      - { text: "Familiarity with ISO 9001, AS9100, IATF 16949 or a comparable quality system", required: false }
      - { text: "ASQ certification (CQI, CQT or CQE) is a plus", required: false }
  production_supervisor:
    title: Production Supervisor
    duties:
      - "Lead 30 operators and assemblers to meet the daily build plan"
      - "Enforce safety rules and investigate incidents"
      - "Track output, scrap and downtime"
      - "Train, review and discipline hourly staff"
      - "Take part in improvement projects"
    requirements:
      - { text: "3-5 years leading hourly employees in a manufacturing, processing or similar industrial setting", required: true }
      - { text: "Working knowledge of OSHA regulations and plant safety programs", required: true }
      - { text: "Able to plan and prioritize work orders, manpower and materials in order to meet a production schedule and on-time delivery goals", required: true }
      - { text: "Experience handling personnel matters including performance evaluations, attendance and/or disciplinary action", required: true }
      - { text: "Exposure to Lean, 5S, Kaizen or other continuous improvement methods", required: true }
      - { text: "Mechanical aptitude, with hands-on experience setting up or troubleshooting production equipment", required: true }
      - { text: "ERP/MRP system experience (SAP, Oracle, Epicor or the like)", required: false }
      - { text: "Associate's degree or higher in a technical or business discipline preferred", required: false }
      - { text: "Previous work in a union facility desired", required: false }
  manufacturing_engineer:
    title: Manufacturing Engineer II
    duties:
      - "Develop and improve machining and assembly processes"
      - "Design fixtures and specify new equipment"
      - "Write routings and work instructions"
      - "Investigate scrap and customer returns"
      - "Bring new products into production"
    requirements:
      - { text: "BS in Mechanical, Industrial or Manufacturing Engineering or a closely related technical field", required: true }
      - { text: "Minimum 3 years of engineering experience supporting a production operation", required: true }
      - { text: "Proficiency with 3D CAD, e.g. SolidWorks, Creo, Inventor or NX", required: true }
      - { text: "Design of tooling, jigs and fixtures", required: true }
      - { text: "Demonstrated use of structured problem solving to determine root cause and put lasting corrective actions in place", required: true }
      - { text: "Experience creating and maintaining process documentation (work instructions, routings, BOMs, control plans and so on)", required: true }
      - { text: "General knowledge of metalworking processes like machining, stamping, welding and/or fabrication", required: true }
      - { text: "Has justified, purchased and installed capital equipment", required: false }
      - { text: "Understanding of statistical methods including SPC, capability studies and DOE", required: false }
      - { text: "Six Sigma Green Belt or Black Belt", required: false }
resumes:
  - text: |
      QUALITY TECHNICIAN

      Summary
      Careful and conscientious worker who takes pride in getting it right the first time. Gets along well with operators and management. Looking for a position with a solid company where I can keep learning.

      Skills
      First articles, GD&T, Surface plate layout, PC-DMIS, Excel, Gage control, Shop math, Organization, Communication

      Experience
      Quality Technician, Altair Aero Components, Jun 2020 - Present
      - Check milled and turned aluminum and titanium parts against the customer print.
      - Balloon drawings and fill out AS9102 forms for new part numbers.
      - Load parts and run existing programs on the coordinate measuring machine daily.
      - Use mics, bore gages, pins and indicators for features the machine cannot reach.
      - Red tag bad parts, lock them in the MRB cage and enter the rejection in the system.
      - Send gages out when they come due and keep the certificates.
      - Answered auditor questions during three AS9100 audits.
      - Give measurement data to the manufacturing engineers for their studies.
      - Review material and plating certs before shipment.

      Receiving Inspector, Hollis Pump Company, Feb 2017 - May 2020
      - Pulled samples of castings, seals and fasteners using the sampling table.
      - Checked hardness and thread fit.
      - Notified the buyer when a lot had to go back to the supplier.
      - Labeled accepted material and moved it to stock.
      - Filed inspection records by purchase order number.

      Assembler, Hollis Pump Company, Aug 2015 - Jan 2017
      - Built small sump pumps at a bench with air tools.
      - Followed the work instructions posted at the station.
      - Packed finished units with manuals and hardware.
      - Met the hourly rate.

      Sandwich Maker, Sub Station, May 2013 - Jul 2015
      - Made sandwiches to order during lunch rush.
      - Sliced meats and vegetables.
      - Ran the register and cleaned the lobby.
      - Baked bread and cookies first thing in the morning.
      - Put together party trays for offices and called customers when they were ready.

      Education
      Diploma, Wichita Plains High School, 2013
      Blueprint Reading I and II, Sedgwick Technical Center, 2017

      Certifications
      ASQ Certified Quality Inspector, 2022

      Interests
      Quilting, camping and following my kids' softball teams around the state.
    labels:
      quality_inspector: { grade: 3, met: "YYYYYYYYY" }
      production_supervisor: { grade: 1, met: "NNNNNN?NN" }
      manufacturing_engineer: { grade: 1, met: "NNNNNN?NNN" }
  - text: |
      MACHINE SHOP FOREMAN

      Professional Summary
      Twenty years in the trade, from sweeping chips to running the floor. Firm but fair, with a common sense approach to problems. Want to join a company that invests in its people and equipment.

      Skills
      CNC mills and lathes, Fanuc and Haas controls, Mastercam, Epicor, Leadership, Estimating, Print reading, Overhead crane, Training apprentices

      Work History
      Shop Foreman, Buckeye Precision Machine, Mar 2019 - Present
      - Direct 18 machinists and two deburr hands.
      - Decide each morning which jobs go on which machines and who runs them so ship dates are met.
      - Do yearly reviews, track points for call offs and have let people go.
      - Give monthly talks on lockout, guarding and eye protection and fill out the injury log.
      - Cut average changeover from 90 to 40 minutes with preset tool carts and shadow boards.
      - Step in on difficult setups and chatter problems.
      - Buy off first pieces when the inspector is out.
      - Write setup sheets with photos for repeat jobs.

      Setup Machinist and Inspector, Buckeye Precision Machine, Jan 2012 - Feb 2019
      - Set up three and four axis mills to hold half a thousandth.
      - Came up with and built soft jaws and holding fixtures for odd shaped castings.
      - Worked the last three years in the inspection room doing final checks with micrometers, height stand and comparator.
      - Wrote discrepancy reports and held suspect lots for the customer's decision.
      - Kept records the way our ISO 9001 manual required.

      Machine Operator, Lima Screw Products, Jul 2006 - Dec 2011
      - Loaded bar stock and ran four automatic screw machines.
      - Sharpened drills and changed inserts.
      - Checked parts every half hour.
      - Filled coolant and emptied chip bins.

      Tire Changer, Big Ed's Tire, Jun 2004 - Jun 2006
      - Mounted and balanced car and truck tires.
      - Fixed flats and went on road calls.
      - Stacked used tires for pickup.
      - Rotated tires and torqued lug nuts on customer vehicles.
      - Swept the bays and brought in the outside displays at closing.

      Education
      Journeyman Machinist Certificate, Northwest Ohio Apprenticeship Council, 2011
      Allen County Vocational High School, graduated 2004
    labels:
      quality_inspector: { grade: 3, met: "YYYYYYNYN" }
      production_supervisor: { grade: 3, met: "YYYYYYYNN" }
      manufacturing_engineer: { grade: 2, met: "NN?Y?YYNNN" }
  - text: |
      PROCESS ENGINEER

      Summary
      Analytical and hands on engineer who enjoys being on the floor more than at a desk. Record of saving money and making jobs easier for the people who do them. Seeking new challenges in a growing organization.

      Skills
      SolidWorks, AutoCAD, Minitab, PFMEA, Robotics, Project management, SAP, Value stream mapping, Technical writing

      Experience
      Process Engineer, Marquette Seating Systems, Aug 2021 - Present
      - Support six robotic MIG cells and two progressive die presses making seat frames.
      - Model weld nests and check fixtures and release the drawings to the tool room.
      - Wrote the payback case for a $640,000 laser cell, chose the vendor and led runoff and startup.
      - Lead 8D teams on customer complaints and ended a repeat cracked bracket problem.
      - Keep operator standard work and control plans current for IATF audits.
      - Ran a designed experiment on wire speed and voltage that raised Cpk from 0.9 to 1.6.
      - Get called to the line to recover robot faults and touch up programs.
      - Facilitate two kaizen weeks a year.
      - Complete guarding risk assessments with the safety manager.

      Associate Engineer, Northland Trailer, Jun 2019 - Jul 2021
      - Performed time studies and rebalanced the axle line.
      - Updated bills of material after design changes.
      - Drew new floor layouts for the paint area.
      - Measured prototype parts with calipers and a portable arm.
      - Ordered torque tools and lift assists.

      Engineering Intern, Superior Paper Mill, May 2018 - Aug 2018
      - Traced piping and corrected old drawings.
      - Collected vibration readings on pumps.
      - Presented a summer project to the mill staff.

      Bicycle Mechanic, Spoke and Chain, Apr 2014 - Aug 2017
      - Assembled new bikes and did tune ups.
      - Trued wheels and bled brakes.
      - Explained repairs to customers.
      - Kept the repair tickets in order during the spring rush.
      - Fitted helmets and adjusted seats for children's first bikes.
      - Rode along as support on the shop's Saturday morning group rides.

      Education
      Bachelor of Science, Mechanical Engineering, Upper Peninsula Technological University, 2019
      Member of the student off road vehicle team for three years

      Certifications
      Lean Six Sigma Green Belt, 2023
    labels:
      quality_inspector: { grade: 2, met: "Y?YYNYNYN" }
      production_supervisor: { grade: 2, met: "N?NNYYYYN" }
      manufacturing_engineer: { grade: 3, met: "YYYYYYYYYY" }
  - text: |
      SHIFT MANAGER

      Summary
      Dedicated leader with a military background and a focus on people, safety and results. Calm in a crisis and good at getting different personalities to pull together. Relocating to be near family and available right away.

      Skills
      Team development, OEE, GMP, HACCP, SAP, Kronos, Accountability, Conflict management, Microsoft Office

      Experience
      Shift Manager, Clearbrook Bottling, Oct 2020 - Present
      - Run three high speed filling lines with 42 Teamsters employees.
      - Staff the lines by seniority and sequence flavors and bottle sizes to make the weekly plan.
      - Hear first step grievances and issue warnings under the contract.
      - Investigate injuries and near misses and audit lockout tagout, 900 days without lost time.
      - Use five whys on any stop over 30 minutes and assign fixes so it does not come back.
      - Led a 5S push in the labeler area and a quick changeover project.
      - Put product on hold when caps or date codes are out of spec and notify the lab.
      - Report cases, waste and downtime at the morning meeting.
      - Approve payroll every Monday.

      Line Lead, Clearbrook Bottling, Mar 2017 - Sep 2020
      - Changed over the filler, capper and case packer.
      - Cleared jams and adjusted timing, rails and sensors.
      - Relieved operators for breaks.
      - Trained new people on each station.
      - Filled out sanitation checklists.

      Machinist's Mate, United States Navy, Jan 2011 - Jan 2017
      - Operated and repaired pumps, valves and air compressors on a destroyer.
      - Stood engine room watch and took hourly readings.
      - Was in charge of five junior sailors.
      - Completed planned maintenance cards on time.
      - Served on the ship's firefighting team.

      Lot Attendant, Gulf Coast Motors, Jun 2009 - Dec 2010
      - Washed and parked new cars.
      - Drove customers home from the service department.
      - Put stickers and balloons on sale vehicles.
      - Filled gas tanks and took the plastic off the seats before delivery.
      - Locked the gates and collected keys at night.

      Education
      Associate of Science, Business Administration, Bayou Community College, 2021

      Certifications
      OSHA 30 Hour General Industry
      First Aid and AED

      Awards
      Navy Achievement Medal. Plant Leader of the Year, 2024.
    labels:
      quality_inspector: { grade: 1, met: "YNNNYYN?N" }
      production_supervisor: { grade: 3, met: "YYYYYYYYY" }
      manufacturing_engineer: { grade: 1, met: "NNNNYNNNNN" }
  - text: |
      VALUE STREAM LEADER

      Profile
      Versatile operations professional with both technical and management experience. Data driven and approachable. I am at my best when given a messy area and the freedom to fix it.

      Skills
      Lean manufacturing, Autodesk Inventor, Oracle, Capacity planning, Budgeting, Ergonomics, Coaching, A3 thinking, Excel

      Experience
      Value Stream Leader, Ironwood Cabinets and Enclosures, Jan 2023 - Present
      - Have 34 hourly reports in laser cutting, press brake, welding and powder coat.
      - Level load the cells and set overtime from the order backlog, taking on time shipments from 81% to 96%.
      - Write appraisals and handle corrective counseling with HR.
      - Chair the safety committee and walked the state inspector through the plant with no citations.
      - Hold a stand up meeting at the metrics board each day.
      - Coach leads through A3s to find out why defects happen and prevent them.
      - Interview candidates for welder and operator openings.

      Industrial Engineer, Ironwood Cabinets and Enclosures, Jul 2018 - Dec 2022
      - Set labor standards and built the routings for 1,500 sheet metal part numbers.
      - Designed weld jigs and assembly carts from customer drawings.
      - Made picture based build books for the assemblers.
      - Got approval for and brought in a $410,000 panel bender, from quotes through operator training.
      - Debugged bend programs and tooling during startup.
      - Rearranged the hardware area into one piece flow.
      - Estimated labor for the sales department.

      Operations Intern, Parcel Express, May 2017 - Aug 2017
      - Timed loaders and unloaders at a sorting hub.
      - Built a spreadsheet to predict staffing by night.
      - Shared findings with the hub manager.

      Barista, Campus Grounds, Sep 2014 - Apr 2017
      - Made espresso drinks and smoothies.
      - Opened the shop three mornings a week.
      - Restocked cups, milk and pastries.
      - Showed new student workers the recipes.
      - Ground beans and brewed coffee for catered faculty meetings.
      - Wiped down tables and took out the recycling between the class rushes.

      Education
      B.S. Industrial and Systems Engineering, Central Iowa University, 2018

      Community
      Mentor for a high school robotics club. Build wheelchair ramps with a church group a few weekends every summer. Have finished two marathons.
    labels:
      quality_inspector: { grade: 1, met: "YNYNNYNNN" }
      production_supervisor: { grade: 3, met: "YYYYYYYYN" }
      manufacturing_engineer: { grade: 3, met: "YYYYYYYYNN" }
  - text: |
      QUALITY ENGINEER

      Summary
      Thorough professional who worked my way up from the inspection bench while going to school at night. Comfortable with customers, suppliers and auditors. Interested in any role where accuracy counts.

      Skills
      PPAP, CAPA, Gage R&R, Control charts, Calypso, Creo, Internal auditing, Minitab, Microsoft Office, Plex ERP

      Experience
      Quality Engineer, Summit Orthopedic Instruments, May 2022 - Present
      - Assigned to the Swiss turning and grinding departments making surgical drills and drivers.
      - Investigate defects using fishbone and five why and verify that the fixes worked.
      - Write inspection plans and revise manufacturing procedures.
      - Design holding fixtures and go/no go gages and have them made.
      - Run capability studies for process validations.
      - Decide whether rejected lots are reworked or scrapped.
      - Audit departments to ISO 13485.
      - Took part in a kaizen event to shorten the wait at final inspection.
      - Visit heat treat and coating suppliers.

      Lead Inspector, Summit Orthopedic Instruments, Sep 2017 - Apr 2022
      - Handed out work to five inspectors according to what had to ship first.
      - Programmed and ran two Zeiss CMMs.
      - Interpreted profile and position callouts for machinists.
      - Opened NCRs and quarantined parts.
      - Trained new hires on micrometers, the vision system and the profilometer.
      - Gave the manager input for reviews.

      Inspector, Warsaw Wire Forms, Jan 2015 - Aug 2017
      - Made hourly rounds checking springs and clips.
      - Tested spring load and recorded the results.
      - Sorted returned parts.
      - Signed off on setups before production started.

      Teller, Lake City Credit Union, Jun 2012 - Dec 2014
      - Processed deposits, withdrawals and loan payments.
      - Balanced a cash drawer daily.
      - Helped members order checks and debit cards.
      - Worked the drive up window on Saturdays.
      - Rolled coin and opened the night drop with a second teller.
      - Greeted members by name and told them about holiday club accounts.

      Education
      Bachelor of Science, Manufacturing Engineering Technology, Northern Indiana Polytechnic, 2022

      Certifications
      Certified Quality Engineer, American Society for Quality, 2024

      Personal
      Sing in a community choir and keep two hives of bees. Willing to relocate within the Midwest for the right opportunity.
    labels:
      quality_inspector: { grade: 3, met: "YYYYYYYYY" }
      production_supervisor: { grade: 2, met: "?N??YNYYN" }
      manufacturing_engineer: { grade: 3, met: "YYYYYYYNYN" }
  - text: |
      TOOLING ENGINEER

      Summary
      Practical problem solver with a strong mechanical background and many years around presses. Known for designs that are simple to build and easy to maintain. Looking for stable employment after a plant closure.

      Skills
      Siemens NX, Die design, Wire EDM, Tolerance stack ups, Vendor management, Cost reduction, Troubleshooting, Word and Excel

      Experience
      Tooling Engineer, Rockford Metal Stamping, Apr 2016 - Sep 2026
      - Designed progressive dies, staking fixtures and attribute gages for appliance and hinge parts.
      - Reviewed customer prints and suggested changes to make parts easier to form.
      - Laid out the sequence of operations for new jobs and entered it with the material list in the business system.
      - Wrote die setting instructions for the press room.
      - Tracked repeat punch breakage to a misaligned press ram and added a check to the PM, ending the failures.
      - Attended tryouts and adjusted feeds and shut height with the setters.
      - Measured sample parts with micrometers and the comparator before submission.
      - Gathered quotes for a new servo press that the plant manager purchased.
      - Followed outside tool shops to keep builds on time.

      Tool Designer, Blackhawk Tool and Die, Jun 2011 - Mar 2016
      - Detailed die components and made stock lists.
      - Converted old paper drawings to solid models.
      - Prepared cutting paths for the wire machines.
      - Answered questions from the toolmakers during builds.
      - Checked other designers' work.

      Tool Room Helper, Blackhawk Tool and Die, May 2008 - May 2011
      - Sawed steel and squared up blocks on a manual mill.
      - Sharpened punches on the surface grinder.
      - Drove the shop truck to the heat treater.
      - Cleaned machines on Fridays.

      Usher, Starlite Cinemas, Jun 2005 - Apr 2008
      - Tore tickets and directed guests.
      - Cleaned theaters between shows.
      - Changed the marquee letters on Thursday nights.
      - Made popcorn and filled drinks when the concession line was long.
      - Handed out booster seats and listening devices to guests who asked.

      Education
      Bachelor of Science, Mechanical Engineering Technology, Rock River State University, 2011

      Hobbies
      Restoring a 1968 pickup truck, 3D printing and volunteering at a railway museum machine shop.
    labels:
      quality_inspector: { grade: 2, met: "Y?YYNYNNN" }
      production_supervisor: { grade: 1, met: "NNNNNY?YN" }
      manufacturing_engineer: { grade: 3, met: "YYYYYYYNNN" }
  - text: |
      PRODUCTION TEAM LEADER

      Summary
      Hard worker with 14 years in plastics and a great attendance record. Have done nearly every job in the building. I treat people with respect and expect the same. Seeking a company where I can move up.

      Skills
      Injection molding, Mold changes, Leadership, Quality checks, Forklift, IQMS, Scrap reporting, 5S, Bilingual Hmong and English

      Experience
      Production Team Leader, Fox Valley Molding, Feb 2022 - Present
      - Responsible for 15 operators and two material handlers on 22 presses.
      - Make press assignments from the schedule and see that resin and boxes are staged for the next job.
      - Restart presses after alarms and adjust for short shots and flash.
      - Keep attendance records and give verbal and written warnings.
      - Do 90 day evaluations on temps.
      - Lead weekly safety topics such as hazard communication and PPE and write up accidents.
      - Enter counts and downtime in the computer at end of shift.
      - Score other departments on housekeeping audits.

      Quality Auditor, Fox Valley Molding, May 2017 - Jan 2022
      - Went press to press checking parts against the drawing and the approved sample.
      - Used calipers, pin gages, a drop indicator and a color meter.
      - Placed skids on hold, filled out the reject form and moved them to the hold area.
      - Typed readings into the SPC program.
      - Approved first shots after each mold change.
      - Helped get records ready for the yearly ISO audit.

      Press Operator, Fox Valley Molding, Aug 2012 - Apr 2017
      - Trimmed and packed molded parts.
      - Put labels on cartons and stacked them on pallets.
      - Ground up runners for reuse.
      - Kept the area swept.

      Kitchen Helper, Golden Bowl Restaurant, Jun 2010 - Jul 2012
      - Chopped vegetables and rolled egg rolls.
      - Washed dishes and mopped.
      - Packed take out orders.
      - Answered the phone and wrote down orders during the dinner rush.
      - Cooked rice and kept the lunch buffet pans full on weekends.

      Education
      High School Diploma, Appleton Heights High School, 2010
      Frontline Leadership Series, Winnebago Technical College, six evening sessions, 2022

      Community
      Help organize the volleyball tournament at our yearly New Year festival.
    labels:
      quality_inspector: { grade: 3, met: "YYYYYYNYN" }
      production_supervisor: { grade: 3, met: "YYYYYYYNN" }
      manufacturing_engineer: { grade: 1, met: "NNNNNNNN?N" }
  - text: |
      MECHANICAL ENGINEER

      Objective
      Recent graduate with a strong academic record and a year and a half of industry experience. Eager to learn from experienced people and contribute to a team. Detail oriented, curious and not afraid to ask questions.

      Skills
      SolidWorks, MATLAB, Python, Finite element analysis, 3D printing, Microsoft Office, Lab reports, Presentation skills

      Experience
      Junior Manufacturing Engineer, Cascade Hydraulics, Jul 2025 - Present
      - Update assembly instructions and routers when engineering changes are released.
      - Designed four drill jigs and a leak test fixture for valve bodies.
      - Spend time with CNC operators to record cycle times and tool life.
      - Sit in on corrective action meetings run by the quality manager and take the notes.
      - Measure trial parts with bore gages and micrometers and compare them to the drawing.
      - Made shadow boards and floor markings for a 5S event.
      - Print prototypes for the design group.
      - Keep the list of open shop floor requests.

      Test Lab Intern, Evergreen Truck Parts, Jun 2024 - Sep 2024
      - Mounted brackets on the shaker table for fatigue testing.
      - Applied strain gauges and recorded data.
      - Photographed cracks and wrote short summaries.
      - Organized the sample storage room.

      Peer Tutor, Columbia Basin University, Sep 2022 - May 2025
      - Helped students with calculus, statics and physics.
      - Held review sessions before exams.
      - Logged visits for the learning center.
      - Made practice problems with worked answers.

      Lift Operator, Mount Alder Ski Area, Dec 2019 - Mar 2022
      - Loaded guests on chair lifts during winter seasons.
      - Did the morning checklist and shoveled ramps.
      - Stopped the lift and radioed patrol when someone fell.
      - Checked lift tickets and helped small children and beginners get seated.
      - Put up rope lines and signs after each new snowfall.

      Education
      Bachelor of Science in Mechanical Engineering, Columbia Basin University, 2025, GPA 3.5
      Courses included Machine Design, Heat Transfer, Manufacturing Processes and Engineering Statistics
      Senior project was a pedal powered water pump for a community garden, built with a team of four

      Certifications
      Engineer in Training, 2025
      Six Sigma Yellow Belt, online course
    labels:
      quality_inspector: { grade: 2, met: "YNYYNYNNN" }
      production_supervisor: { grade: 1, met: "NNNNY?NYN" }
      manufacturing_engineer: { grade: 2, met: "YNYYNYYNNN" }
  - text: |
      MAINTENANCE LEAD

      Summary
      Skilled tradesman able to fix just about anything with a motor on it. Safety minded and good under pressure when a line is down. Ready to move into a salaried role and use what I have learned.

      Skills
      Hydraulics, Pneumatics, PLC troubleshooting, Stick and TIG welding, Rigging, Laser alignment, Maximo, Schematics, Mentoring

      Experience
      Maintenance Lead, Allegheny Tube Works, Nov 2021 - Present
      - Line up daily work for seven millwrights and electricians in a Steelworkers shop.
      - Rank work orders and get parts kitted ahead of down days so the mill starts on time.
      - Diagnose faults on tube mills, cutoffs and overhead cranes.
      - Issue confined space and hot work permits and wrote the lockout sheets for 60 machines.
      - Do failure analysis on repeat breakdowns, changed the lube method and doubled bearing life.
      - Set and wired a new saw that the plant engineer purchased.
      - Write step by step PM procedures.
      - Refer discipline issues to the superintendent.

      Millwright, Allegheny Tube Works, Apr 2014 - Oct 2021
      - Rebuilt gearboxes, cylinders and pumps from assembly drawings.
      - Checked shaft and bearing fits with micrometers and dial indicators.
      - Sketched and fabricated guards, stands and a jig for changing rolls.
      - Made bushings and keys on the lathe and mill.
      - Responded to breakdown calls throughout the plant.

      Mechanic, Valley Farm Equipment, Jun 2010 - Mar 2014
      - Serviced tractors, balers and skid steers.
      - Set up new machines before delivery.
      - Went to farms for repairs during harvest.
      - Wrote down time and parts for each job.

      Stock Boy, Miller's Feed and Seed, May 2007 - May 2010
      - Loaded feed and fertilizer in customers' trucks.
      - Filled propane tanks.
      - Swept the warehouse and set mouse traps.
      - Watered the bedding plants and looked after the baby chicks in spring.
      - Bagged bird seed and rode along on deliveries to horse farms.

      Education
      Associate in Specialized Technology, Industrial Maintenance, Beaver Valley Trade Institute, 2010

      Certifications
      OSHA 10
      Aerial lift and forklift operator

      Other
      Volunteer fireman for twelve years, currently in charge of upkeep on the trucks and air packs.
    labels:
      quality_inspector: { grade: 1, met: "YNYYNYNNN" }
      production_supervisor: { grade: 2, met: "YYYN?Y?YY" }
      manufacturing_engineer: { grade: 2, met: "NNN?Y?YNNN" }
  - text: |
      QUALITY ASSURANCE ENGINEER

      Summary
      Detail oriented technology professional with a passion for delivering a great user experience. Strong collaborator who thrives in agile teams. Always learning new tools and looking for ways to work smarter.

      Skills
      Test planning, Selenium, Cypress, Jira, SQL, Postman, Git, Regression testing, Scrum, Accessibility

      Experience
      Quality Assurance Engineer, Brightpath Insurance Software, Mar 2022 - Present
      - Test a web application used by agents to quote home and auto policies.
      - Write automated browser tests and maintain the data fixtures they rely on.
      - Log defects with steps to reproduce and retest them after they are fixed.
      - Support production releases every other Thursday.
      - Review user stories with the product owner to spot missing cases.
      - Cut the regression run from three days to five hours.
      - Take part in sprint planning and retrospectives.
      - Inspect network traffic to narrow down slow pages.
      - Onboard contractors to our test tooling.

      Software Tester, Pixel Harbor Games, Aug 2019 - Feb 2022
      - Played new builds of mobile puzzle games on a range of phones.
      - Checked in app purchases and ads.
      - Verified translated text fit on the screen.
      - Kept checklists up to date for each release.
      - Read player reviews to find crashes.

      Help Desk Technician, Westbrook College, Jun 2017 - Jul 2019
      - Reset passwords and set up email for students and faculty.
      - Imaged laptops and replaced toner.
      - Hooked up projectors in classrooms.
      - Tracked requests in a ticket system.
      - Answered the support line during registration week.

      Bookseller, Chapter One Books, Oct 2014 - May 2017
      - Recommended titles and placed special orders.
      - Shelved new arrivals and boxed returns.
      - Helped set up chairs for author readings.
      - Ran the register on weekends.
      - Wrote staff pick cards and changed the front window each month.
      - Read picture books aloud at Saturday story time and wrapped gifts in December.

      Education
      Bachelor of Arts, English, Westbrook College, 2017
      Web Development Bootcamp, CodeForward, 2019

      Certifications
      ISTQB Certified Tester, Foundation Level

      Interests
      Board games, baking sourdough bread and organizing a monthly meetup for people who are new to working in technology.
    labels:
      quality_inspector: { grade: 0, met: "YNNNNYNNN" }
      production_supervisor: { grade: 0, met: "NNNNNNNNN" }
      manufacturing_engineer: { grade: 0, met: "NNNNNNNNNN" }
  - text: |
      ASSEMBLER / MACHINE OPERATOR

      Summary
      Dependable worker with good hand eye coordination who can keep up with a fast line. I follow directions, keep my area neat and get along with everybody. Looking for a permanent job with a chance to learn more.

      Skills
      Hand tools, Tape measure, Packing, Visual inspection, Pallet wrapping, Counting, Teamwork, Safety, Lifting

      Work Experience
      Assembler, Comfort Air Products, Jan 2024 - Present
      - Put together fan housings and blower wheels with rivet guns and drivers.
      - Look at the drawing on the screen to see which parts go on each model.
      - Look over my own units for dents and missing screws before sending them on.
      - Call the quality inspector over if something does not fit.
      - Scan each serial number when finished.
      - Rotate through four stations every day.
      - Do ten minutes of 5S cleanup at the end of the shift.
      - Member of the machinists union local.

      Machine Operator, Dixie Carton Company, May 2022 - Dec 2023
      - Fed flat blanks into a folder gluer.
      - Cleared jams and refilled the glue pot.
      - Helped the setup man move belts and guides for new orders.
      - Threw out crooked or smeared boxes.
      - Wrote my counts on the shift sheet for the supervisor.
      - Banded bundles and stacked them on pallets.

      Room Attendant, Magnolia Suites, Aug 2019 - Apr 2022
      - Made beds and cleaned bathrooms and kitchenettes.
      - Stocked my cart with linens and soap.
      - Got rooms ready for the head housekeeper's inspection.
      - Brought extra towels and cribs to guests.
      - Helped in the laundry when it was slow.

      Cook, Burger Shack, Jun 2017 - Jul 2019
      - Worked the grill and fryers.
      - Prepped lettuce, onions and tomatoes.
      - Filtered oil and scrubbed equipment at close.
      - Put away the truck twice a week.
      - Took drive through orders when the cashier was on break.
      - Made breakfast biscuits on weekend mornings and kept the freezer straightened up.

      Education
      High School Diploma, Tupelo South High School, 2017

      Additional Information
      Perfect attendance award in 2025. Have reliable transportation. Usher at my church and help with the summer youth program.
    labels:
      quality_inspector: { grade: 1, met: "YN?NN?NNN" }
      production_supervisor: { grade: 1, met: "NNNNY?NNY" }
      manufacturing_engineer: { grade: 0, met: "NNNNNNNNNN" }
  - text: |
      VIDEO PRODUCTION COORDINATOR

      Summary
      Creative and organized storyteller with a knack for keeping projects moving. Comfortable wearing many hats and working with all kinds of personalities. Seeking a full time position with regular hours after several years of project work.

      Skills
      Adobe Premiere, Call sheets, Location scouting, Google Sheets, Script breakdown, Photography, Vendor booking, Communication

      Experience
      Production Coordinator, Bluebird Media House, Sep 2022 - Present
      - Put together shooting calendars for commercials and wedding films.
      - Book freelance camera operators, makeup artists and caterers.
      - Get permits and signed releases for each location.
      - Reserve lenses, lighting fixtures and vans from rental houses.
      - Collect receipts and send them to the producer.
      - Watch final cuts for typos and sound quality before they go to the client.
      - Back up footage and label the drives.
      - Arrange flights and hotels for out of town shoots.
      - Post behind the scenes clips on the company's accounts.

      Production Assistant, Channel 9 Morning Show, Jun 2020 - Aug 2022
      - Greeted guests and walked them to the green room.
      - Ran the teleprompter during live segments.
      - Printed scripts for the anchors.
      - Trimmed clips for the website.
      - Set out props for cooking and craft segments.
      - Answered the viewer phone line.

      Portrait Photographer, Smile Time School Pictures, Aug 2018 - May 2020
      - Took student and team photos at about 60 schools a year.
      - Posed children and kept the line moving.
      - Matched name cards to image numbers.
      - Drove to assignments with a backdrop and lights.
      - Came back for retake days.

      Host, Olive Branch Bistro, May 2015 - Jul 2018
      - Seated guests and quoted wait times.
      - Took reservations over the phone.
      - Wiped menus and kept the entry tidy.
      - Boxed up carry out orders and brought them to the curb.
      - Lit candles, filled water glasses and helped clear tables when the servers were behind.

      Education
      Bachelor of Fine Arts, Film and Media, Savannah River College of Art, 2018

      Projects
      Directed a twelve minute documentary about my grandmother's quilting circle that was shown at two regional festivals. Volunteer photographer for a pet rescue.
    labels:
      quality_inspector: { grade: 0, met: "YNNNNYNNN" }
      production_supervisor: { grade: 0, met: "NNNNNNNNN" }
      manufacturing_engineer: { grade: 0, met: "NNNNNNNNNN" }
  - text: |
      CIVIL ENGINEER

      Summary
      Licensed professional with seven years of consulting experience serving towns and private developers. Clear writer and dependable teammate who meets deadlines. Interested in exploring opportunities in other industries.

      Skills
      Civil 3D, HydroCAD, ArcGIS, Stormwater design, Grading, Permitting, Cost estimates, Public meetings, Microsoft Office

      Experience
      Project Engineer, Harmon and Teague Associates, Apr 2022 - Present
      - Prepare site plans for subdivisions, schools and self storage facilities.
      - Size detention ponds, culverts and storm sewers.
      - Write drainage reports and apply for wetland permits.
      - Present projects to planning boards and answer neighbors' questions.
      - Respond to review comments from the town and state.
      - Mark up plan sheets for two drafters.
      - Laid out the parking lot and truck entrance for a manufacturing plant expansion.
      - Track my hours against the project fee.
      - Help write proposals for municipal work.

      Staff Engineer, Granite State Traffic Consultants, Jun 2019 - Mar 2022
      - Counted vehicles at intersections and modeled delay.
      - Summarized crash records for corridor studies.
      - Drew signing and pavement marking plans.
      - Worked out quantities for sidewalk projects.
      - Measured sight distance at proposed driveways.
      - Prepared maps and boards for public hearings.

      Survey Intern, Lakes Region Land Surveying, May 2018 - Aug 2018
      - Held the rod and cleared sight lines through the woods.
      - Searched for old pins and stone bounds.
      - Looked up deeds at the county registry.
      - Downloaded points at the end of the day.

      Ice Cream Scooper, Dairy Barn, May 2014 - Aug 2017
      - Served cones and sundaes at a seasonal stand.
      - Made change and restocked toppings.
      - Wiped picnic tables and emptied trash.
      - Dipped cones, made waffle bowls and decorated ice cream cakes for birthdays.
      - Washed the scoops and mopped the floor before locking up each night.

      Education
      Bachelor of Science, Civil Engineering, Merrimack Valley University, 2019

      Licenses
      Professional Engineer, New Hampshire, 2024

      Volunteer
      Member of the town conservation commission. Maintain three miles of hiking trail for a mountain club and lead a spring cleanup along the river each year. Help judge a middle school popsicle stick bridge contest.
    labels:
      quality_inspector: { grade: 0, met: "YNYNNYNNN" }
      production_supervisor: { grade: 0, met: "NNNNNNNYN" }
      manufacturing_engineer: { grade: 1, met: "?N?NNNNNNN" }
