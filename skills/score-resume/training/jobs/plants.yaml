# Invented, model-written and model-labelled.
jobs:
  production_supervisor:
    title: "Production Supervisor, 3rd Shift (Pet Food)"
    duties:
      - "Run the extrusion and bagging departments on nights with about 30 hourly employees"
      - "Meet the schedule for safety, quality, cost and output and report results at hand off"
      - "Coach, train and hold team members accountable"
      - "Work with maintenance and QA to reduce downtime and holds"
    requirements:
      - { text: "3+ years directly supervising hourly employees in a manufacturing plant", required: true }
      - { text: "Bachelor's degree in Business, Engineering, Operations or a related field, or equivalent experience", required: true }
      - { text: "Has handled the people side of a shift, such as staffing and work assignments, attendance, performance feedback and corrective action", required: true }
      - { text: "Working knowledge of GMPs, HACCP and a GFSI scheme (SQF, BRC)", required: true }
      - { text: "Exposure to Lean, 5S, Kaizen, TPM or other continuous improvement methods on the floor", required: true }
      - { text: "Must be a visible safety leader with a record of holding safety talks, doing observations and/or investigating accidents", required: true }
      - { text: "Computer literate - MS Office", required: true }
      - { text: "Demonstrated ability to train others", required: true }
      - { text: "Supervising in a union environment: 1 year (Preferred)", required: false }
      - { text: "SAP or similar ERP system", required: false }
      - { text: "Bilingual English/Spanish a big plus", required: false }
      - { text: "Background in extrusion, retort or feed milling processes highly desired", required: false }
  quality_inspector:
    title: "Quality Inspector II, Aircraft Components"
    duties:
      - "Perform receiving, in-process and final inspection of new and overhauled aircraft parts"
      - "Document results and nonconformances and keep records audit ready"
      - "Support customer, registrar and FAA visits"
      - "Help production understand requirements"
    requirements:
      - { text: "Minimum of 3 years in quality inspection or a related quality role with machined, stamped or fabricated metal parts", required: true }
      - { text: "Read and interpret blueprints / engineering drawings", required: true }
      - { text: "Proficient with precision measuring tools (micrometers, calipers, indicators, height gages, etc.)", required: true }
      - { text: "Experience identifying and documenting nonconforming product and taking part in its disposition, MRB or corrective action", required: true }
      - { text: "Knowledge of AS9100, ISO 9001 or a comparable manufacturing quality standard", required: true }
      - { text: "Aerospace or aviation industry: 2 years", required: true }
      - { text: "Basic Excel and Word", required: true }
      - { text: "Comfortable dealing directly with customers and/or suppliers", required: true }
      - { text: "FAA Airframe and Powerplant (A&P) certificate, both ratings, preferred", required: false }
      - { text: "NDT Level II in penetrant or magnetic particle", required: false }
      - { text: "Previous work in a Part 145 repair station or Part 121 maintenance operation is a plus", required: false }
      - { text: "SPC, capability studies or gage R&R", required: false }
  maintenance_mechanic:
    title: "Industrial Maintenance Mechanic"
    duties:
      - "Troubleshoot and repair processing, packaging and utility equipment in a frozen food plant"
      - "Complete preventive maintenance and record work and parts"
      - "Support installs and shutdown projects"
      - "Share the weekend call rotation"
    requirements:
      - { text: "Four (4) years of maintenance experience on production machinery in a factory, mill or processing plant", required: true }
      - { text: "Technical school certificate or degree in a mechanical or electrical trade, a completed apprenticeship, or equivalent military training", required: true }
      - { text: "Able to troubleshoot electrical circuits using a multimeter and schematics", required: true }
      - { text: "Repair and replacement of mechanical components including bearings, belts, chains, gearboxes, pumps and the like", required: true }
      - { text: "Hydraulics and/or pneumatics", required: true }
      - { text: "PLC troubleshooting, Allen-Bradley preferred", required: true }
      - { text: "Experience completing preventive maintenance and recording work orders in a CMMS or other computerized system", required: true }
      - { text: "Understands and follows lockout/tagout", required: true }
      - { text: "Welding (MIG, TIG or stick): 1 year (Preferred)", required: false }
      - { text: "Ammonia refrigeration experience, RETA CARO or CIRO a plus", required: false }
      - { text: "Boiler operator's license desirable", required: false }
      - { text: "Has trained or mentored less experienced coworkers", required: false }
resumes:
  - text: |
      PRODUCTION SUPERVISOR
      Summary
      Results driven manufacturing professional with over 20 years in fast paced enviroments. Hands on leader who is not afraid to get dirty and leads by example. Seeking a position with a stable company where my skills can be utilized to the fullest potential.
      Highlights
      Team building, Safety oriented, Scheduling, Kronos, SAP, 5S, Problem solver, Conflict resolution, Multi-tasking, Changeovers, Cost reduction, Self starter, Microsoft Word, Excel and Outlook
      Experience
      2nd Shift Production Supervisor 04/2018 to Current
      Harlow Creek Snack Foods - City, State
      Responsible for 4 packaging lines and 2 fryers with 38 hourly associates plus temps. Conduct start up meeting every day to go over safety topic, yesterdays numbers and what is running. Move people around to cover call offs and breaks, approve time cards and vacation, administer attendance points and write ups up to and including termination. Confirm finished cases and film usage in SAP at end of shift. Make sure associates follow GMPs and that metal detector and allergen changeover checks are signed off per the HACCP plan. Walk with the auditor during annual SQF audit. Investigate injuries and near misses and turn in report within 24 hrs. Was on the kaizen team that took bagger changeover from 50 minutes to 28. Communicate with maintenance, warehouse and sanitation as needed. Other duties as assigned by Plant Manager.
      Line Lead 09/2012 to 04/2018
      Harlow Creek Snack Foods - City, State
      Kept assigned line running to rate and filled in for the supervisor on weekends. Trained new packers and operators on baggers, scales and case sealers. Cleared jams, changed film and date codes, called a mechanic for anything else. Filled out downtime and waste sheets hourly. Pulled bags for weight and seal checks and put product on hold when out of range. Member of the emergency evacuation team.
      Owner / President 05/2009 to 08/2012
      Green Stripe Lawn and Snow - City, State
      Started business from the ground up after plant closing. Grew to 60 residential accounts by word of mouth. Gave estimates, did the billing, collected payments and made bank deposits. Handled all customer complaints personally. Hired 2 seasonal helpers each summer. Sharpened blades and changed oil on mowers. Sold the route to a competitor.
      Machine Operator II 06/2002 to 02/2009
      Tillery Carton Company - City, State
      Ran folder gluer making cereal and frozen food cartons on rotating 12 hour shifts. Read job tickets and staged the correct materials. Stacked and wrapped skids and moved them to the dock by forklift. Kept work area clean and orderly. Recognized three times for perfect attendance. Worked overtime whenever asked.
      Accomplishments
      Shift went 600 days without a lost time accident. Lowered overtime 14% by cross training packers to run equipment. Four of my associates have been promoted to lead. Chosen to organize the plant holiday food drive two years in a row and collected the most in the division.
      Education
      High School Diploma 2001
      North Fork High School
      Business Management, 21 credit hours, no degree
      Sauk Prairie Community College
      Certifications
      OSHA 10 General Industry 2019, Forklift (expired), Frontline Leadership workshop
      Additional Skills
      attendance, audit, coaching, communication skills, counseling, direction, disciplinary, equipment, fast, film, forklift, hiring, leadership, machinery, meetings, packaging, payroll, personnel, policies, processes, quality, reporting, safety, sanitation, supervisor, time cards, waste
    labels:
      production_supervisor: { grade: 3, met: "Y?YYYYYYNYNN" }
      quality_inspector: { grade: 1, met: "NNN??NYYNNNN" }
      maintenance_mechanic: { grade: 0, met: "NNN?NNNNNNNY" }
  - text: |
      QUALITY ASSURANCE SPECIALIST III
      Professional Summary
      Detail oriented quality professional with a proven track record of ensuring customer satisfaction. Works well independantly or as part of a team. Quick learner with excellent written and verbal communication skills and a do it right the first time attitude.
      Skills
      calipers, micrometers, height gage, bore gage, thread gages, optical comparator, surface plate, CMM, PC-DMIS, GD&T, blueprints, FAI, AS9102, MRB, NCR, sampling, calibration, Epicor, Excel, Word, filing, data entry, shipping, receiving, time management
      Work History
      Quality Assurance Specialist III, 08/2019 to Current
      Brandvold Precision Machining - City, State
      - Perform first piece, in process and final inspection on machined aluminum and titanium parts for aerospace and defense customers to tolerances of .0002
      - Balloon drawings and complete first article packages
      - Run existing CMM programs and make small edits when the programmer is out
      - Tag and segregate rejected parts, write the NCR and present at weekly MRB
      - Keep the recall list for approx. 700 gages, calibrate hand tools in house against blocks and send the rest out
      - Audit two departments a quarter to our AS9100 procedures and follow up on findings
      - Host customer source inspectors and answer their questions on certs and paperwork
      - Show new machinists the proper way to use and care for gages
      Receiving Inspector, 03/2014 to 08/2019
      Oxbow Hydraulic Products - City, State
      - Checked incoming castings, seals and bar stock against purchase order and print using C=0 sampling table
      - Reviewed material certs and did Rockwell hardness test
      - Contacted vendors regarding rejects and arranged returns with the buyer
      - Entered results into computer and made a monthly vendor reject chart in Excel for the Quality Manager
      - Helped out with year end physical inventory
      - Sorted suspect stock in the warehouse when there was a field complaint
      CNC Operator, 10/2010 to 03/2014
      Oxbow Hydraulic Products - City, State
      - Loaded and unloaded two lathes making rod ends and glands
      - Changed inserts and adjusted offsets to hold size
      - Measured every fifth piece and wrote it on the check sheet
      - Deburred, washed and packed parts, topped off coolant and emptied chips
      - Met or exceeded daily rate on a consistent basis
      Head Cashier, 05/2005 to 09/2010
      Pruitt's Farm and Home - City, State
      - Opened and closed the front end, counted down drawers and prepared the deposit
      - Approved returns and overrides and took care of upset customers
      - Assigned lanes and breaks for up to 6 cashiers
      - Sold hunting and fishing licenses and answered the phone
      - Set up seasonal displays according to the planogram
      Education
      Certificate: Machine Tool Technology, 2011
      Lakehead Technical College - City, State
      GED, 2005
      Certifications
      ASQ Certified Quality Inspector 2020. Internal auditor class (16 hours) 2021. Currently studying for the CQT exam.
      Additional Information
      Prefer first shift but can be flexible for the right opportunity. Pass yearly vision and color exam. Volunteer at the county animal shelter on weekends walking dogs and helping at adoption events. Employee of the quarter twice. References and copies of training records are available upon request.
      Keywords
      aerospace, attention to detail, charts, clerical, customer satisfaction, documentation, drawings, hand tools, inspect, inventory, lathes, materials, math, packing, quality control, safety, specifications, vendors
    labels:
      production_supervisor: { grade: 1, met: "NN?NNNYYNYNN" }
      quality_inspector: { grade: 3, met: "YYYYYYYYNNNN" }
      maintenance_mechanic: { grade: 0, met: "N?NNNNNNNNNY" }
  - text: |
      MULTI CRAFT MAINTENANCE TECH
      Summary
      Jack of all trades with 19 yrs turning wrenches. If its broke I can fix it. Dependable, on time, have my own tools and transportation. Looking for a long term home with a company that values their people and has room for advancement.
      Highlights
      Troubleshooting, 480V 3 phase, motors, starters, VFDs, photo eyes, conveyors, gearboxes, pumps, bearings, hydraulics, pneumatics, MIG and stick, torch, conduit, scissor lift, forklift, LOTO, confined space, team player
      Experience
      Maintenance Technician A
      01/2020 to Current
      Corliss Beverage Bottling, City, State
      Answer breakdown calls on night shift for fillers, cappers, labelers, shrink tunnels and palletizers. Trace electrical faults with meter and schematics, replace motors, contactors, sensors and drives and load the parameters. Go online with Allen Bradley ControlLogix to see what input is holding the machine out (program changes are done by the controls engineer). Rebuild filler valves, air cylinders and sanitary pumps. Complete weekly and monthly PMs and close out work orders in Maximo with time and parts used. Follow lock out tag out, arc flash and food plant GMP rules at all times. Have had two apprentices assigned to me to teach. Pass down to day shift anything that is still open. Help contractors on shutdown weekends with rigging and setting new equipment.
      Millwright
      07/2013 to 12/2019
      Big Sandy Lumber Mills, City, State
      Kept sawmill and planer running. Changed chains, sprockets, belts, shafts and bearings, laser aligned motors. Made up hydraulic hoses, repacked cylinders and diagnosed power units and valves. Welded and fabricated guards, chutes and catwalks from drawings or a sketch on cardboard. Made simple bushings and keyways on the manual lathe and mill. Greased on a route. Worked at heights and outdoors in all weather. Was on call every third weekend. Sat on the safety commitee one year. Left when the mill cut back to one shift.
      Tire and Lube Technician
      02/2010 to 06/2013
      Hensley Auto Care, City, State
      Oil changes, tires, brakes, batteries, shocks and alignments on cars and light trucks. Did the courtesy inspection and explained to customers what was needed. Rang out tickets and took cash and cards on Saturdays when the service writer was off. Put away stock orders. Drove the shop truck to pick up parts and gave customers rides home. Cleaned the bays at close.
      Laborer
      06/2007 to 01/2010
      Dunaway Roofing, City, State
      Tear off and install of shingle and metal roofs on houses and barns. Carried material, set up ladders and jacks, replaced rotten decking, hauled trash to the landfill and ran the magnet over the yard. Worked long hours in the summer to finish jobs ahead of rain.
      Education
      Industrial Systems Technology, 2014 to 2016
      Piney Ridge Technical College
      Took night classes in AC/DC, motor controls and fluid power, lack English and speech for the associates
      Diploma, 2007
      Calloway County High School
      Other
      Valid drivers license with clean record. First aid card from the mill ran out in 2019. Hobbies are restoring old tractors, bass fishing and coaching my daughters softball team.
      Other Skills
      belts, brakes, chains, controls, drives, electrical, estimates, fabrication, grinder, hand tools, ladders, lathe, machinery, mechanical, meter, mill, power tools, repairs, rigging, roofing, safety, schematics, sensors, valves, welding, wiring
    labels:
      production_supervisor: { grade: 1, met: "NNN?N?NYNNNN" }
      quality_inspector: { grade: 0, met: "N?NNNNN?NNNN" }
      maintenance_mechanic: { grade: 3, met: "Y?YYYYYYYNNY" }
  - text: |
      AIRCRAFT MECHANIC / CREW CHIEF
      Executive Profile
      Mission focused veteran offering 16 years of aviation experience in military and civilian operations. Known for integrity, attention to detail and performing under pressure. Adapts rapidly to changing priorities and gets along with people from all backgrounds.
      Core Qualifications
      FAA Airframe and Powerplant, line maintenance, troubleshooting, engine run, borescope, rigging, towing, safety wire, torque, tool control, FOD prevention, HAZMAT, technical data, ground support equipment, leadership, Secret clearance (inactive)
      Professional Experience
      A&P Line Mechanic
      05/2021 to Current
      Bluestem Regional Airlines - City, State
      Perform overnight service checks and scheduled task cards on CRJ-700/900 and E175 aircraft under the company Part 121 program. Meet flights at the gate, debrief the pilots and clear or defer write ups per the MEL. Change wheels, brakes, starters, hydraulic pumps, actuators and bleed valves IAW the AMM and IPC. Chase wiring faults using diagrams and multimeter and swap avionics boxes. Check brake wear and blade damage against limits with depth gauge and micrometer. Sign off logbook and enter work in TRAX. Run and taxi qualified. Go on road trips to recover aircraft broke at out stations. Deice in winter months as required.
      Contract Mechanic
      09/2019 to 04/2021
      Aerostaff Partners - City, State
      Various short assignments at heavy check repair stations on 737 and A320. Opened and closed panels, removed interiors, lavs and galleys, lubed flight controls and landing gear. Treated corrosion and applied sealant. Worked non routine cards and called for inspector buy back. Was laid off for part of 2020 and delivered groceries during that time.
      Dedicated Crew Chief, Staff Sergeant
      08/2014 to 08/2019
      United States Air Force
      Accountable for the airworthiness of one C-130 valued at $30M. Supervised 7 Airmen, handed out daily tasks, wrote their performance reports and counseled them on and off duty. Conducted on the job training and signed off qualifications. Performed preflight, thruflight and phase inspections, changed turboprop engines and propellers. Documented all actions in 781 forms and IMDS. Briefed the section on safety weekly and enforced fall protection and lockout procedures. Deployed twice, 97% on time departure rate. Built slides and trackers in PowerPoint and Excel for flight chief.
      Aerospace Maintenance Apprentice
      08/2010 to 08/2014
      United States Air Force
      Launched and recovered aircraft, refueled, serviced oxygen, oil and struts. Jacked and washed aircraft. Spent one year in the support section issuing tools, ordering bench stock and turning in torque wrenches when due for calibration. Operated power carts, tugs, stands and light carts. Volunteered for base honor guard.
      Crew Member
      06/2008 to 07/2010
      Burger Barn - City, State
      Took orders at the counter and drive thru, made change, cooked and cleaned while attending school. Closed the store on weekends and unloaded the supply truck.
      Education and Training
      Associate of Applied Science: Aviation Maintenance Technology, 2018
      Community College of the Air Force
      Airman Leadership School, 2014
      Awards
      Achievement Medal (2), Good Conduct Medal, Maintainer of the Month, Honorable Discharge. Hold a current passport, drivers license and airport badge. Willing to relocate and work any shift.
      Additional Skills
      Air Force, avionics, basic, brakes, briefing, delivery, diagrams, engines, forms, hydraulic, inspect, logbook, manuals, multimeter, oil, personnel, pumps, quality, repairs, safety, supervision, valves, wiring
    labels:
      production_supervisor: { grade: 1, met: "N?YNNYYYNNNN" }
      quality_inspector: { grade: 2, met: "N?Y?NYY?YNYN" }
      maintenance_mechanic: { grade: 2, met: "NYYYYNYYNNNY" }
  - text: |
      DIRECTOR OF OPERATIONAL EXCELLENCE
      Summary
      Visionary change agent and servant leader who transforms cultures and delivers bottom line results. Strategic thinker equally at home on the shop floor and in the board room. Passionate about people, process and performance.
      Areas of Expertise
      Lean Manufacturing, Six Sigma, Value Stream Mapping, Kaizen, Kanban, TPM, OEE, SMED, Hoshin Planning, P&L, Capital Projects, Labor Relations, IATF 16949, ISO 9001, APQP, PPAP, FMEA, 8D, SPC, Minitab, Plex, Visio, Microsoft Office Suite, Change Management, Talent Development
      Experience
      Director of Operational Excellence | 02/2022 to 07/2026
      Kessler-Voight Molded Products | City, State
      Individual contributor reporting to the COO with responsibility for the improvement roadmap at three injection molding sites. Facilitated 40+ events yielding $2.6M in validated savings. Deployed tiered daily accountability boards and leader standard work. Designed and taught Green Belt curriculum to 55 employees. Partnered cross functionally with finance, engineering and supply chain to leverage synergies following an acquisition. Presented quarterly to ownership. Position eliminated in restructuring.
      Plant Manager | 06/2015 to 01/2022
      Kessler-Voight Molded Products | City, State
      Full ownership of a 24/7, 32 press facility with 170 employees and $41M in sales. Led six staff managers including quality, maintenance and materials. Set staffing plans and production schedules, hired, reviewed and when necessary terminated salaried and hourly personnel. Heard third step grievances and sat at the table for two union contracts. Reduced OSHA recordable rate from 6.1 to 1.8 through behavior based observations and incident reviews. Raised OEE eleven points and cut scrap in half. Prepared annual budget and justified robots and a central resin system. Acted as the face of the plant to automotive customers during launches and escalations.
      Quality Engineer | 03/2008 to 05/2015
      Marquand Stamping | City, State
      Prepared control plans, process FMEAs and PPAP submissions for seat and chassis brackets. Reviewed customer drawings and GD&T for feasibility. Ran capability and gage R&R studies and set up control charts at the presses. Led containment and 8D root cause investigations on customer complaints and dispositioned nonconforming material. Served as lead internal auditor. Visited plating and steel suppliers to audit and to close out corrective actions. Traveled to assembly plants on short notice.
      Shift Foreman | 07/2002 to 02/2008
      Marquand Stamping | City, State
      Directed 22 press operators and die setters on third shift in a union shop. Assigned jobs by seniority, tracked hours and piece counts and enforced work rules. Coordinated die repairs with the tool room. Completed shift reports and kept the department ready for customer tours. Started as a management trainee and rotated through shipping and purchasing.
      Education
      Bachelor of Science, Industrial Technology, 2002
      Western Shoals State University
      MBA coursework, 2016 to 2017 (not completed)
      Credentials
      Six Sigma Black Belt, 2013. ASQ Certified Quality Engineer, 2010 to 2016, not renewed.
      Community
      Past board member of the county manufacturers council. Mentor to a high school robotics team. Frequent guest speaker at the local college on careers in industry. Open to relocation and travel up to fifty percent for the right organization.
      Keywords
      automotive, budget, business development, cost reduction, customer relations, engineering, finance, innovation, management, materials, negotiation, plastics, productivity, purchasing, robotics, staffing, strategy, supply chain
    labels:
      production_supervisor: { grade: 2, met: "YYYNYYYYYYNN" }
      quality_inspector: { grade: 2, met: "YY?YYNYYNNNY" }
      maintenance_mechanic: { grade: 0, met: "N?NNNNNNNNN?" }
  - text: |
      ASSEMBLER / MACHINE OPERATOR
      Objective
      To obtain a full time position in a growing company where I can use my experience and learn new things. I am a hard worker, bilingual in English and Spanish, very punctual and I get along with everybody. Ready to take the next step in my career.
      Skills
      assembly, packing, labeling, inspection, quality, hand tools, microscope, clean room, pallet jack, scanner, counting, basic math, basic computer, cleaning, organize, customer service, fast pace, lift 40 lbs, follow directions
      Work Experience
      Medical Device Assembler II
      11/2021 to Current
      Verity Lane Medical - City, State
      Assemble catheters and tubing sets in a clean room following the work instruction for each step. Gown up and follow GMP and good documentation practice. Look at each unit under the microscope for bubbles, flash and particles and put the bad ones in the red bin. Check length with a ruler and tip with go/no go pins. Operate the pouch sealer and leak tester. Fill out the device history record with lot numbers and quantities. Do line clearance between orders. I am a certified trainer for 5 stations and teach the new hires, also translate for the supervisor in meetings. Participate in 5S of our area every Friday. Always make my numbers.
      Production Associate (temp)
      02/2020 to 10/2021
      Ready Hands Staffing - City, State
      Sent to different factories as needed. At a tortilla plant I packed product in boxes, checked the date code and washed down the belts at end of the shift. At a plastics company I took parts off the machine, trimmed with a knife and packed by count. At a warehouse I picked orders with a scanner and built pallets. Wore all required PPE and attended safety meetings. Was asked back by every company I was sent to.
      Room Attendant
      04/2016 to 01/2020
      Stonebridge Suites - City, State
      Cleaned 16 rooms a day to hotel standard, changed linens, vacuumed and restocked. Reported leaks, burned out lights and broken items to maintenance. Greeted guests and brought them what they requested. Turned in lost and found. Helped in laundry running the washers and folder when short staffed. Used chemicals according to the label. Received many good comments on guest surveys.
      Cashier / Bakery Clerk
      08/2013 to 03/2016
      Mercado Las Palmas - City, State
      Rang up customers with cash, card and EBT and balanced my drawer each night. Took cake orders in person and by phone. Bagged and priced bread, rotated the shelves and threw out expired items. Sold money orders. Kept the counter and cases clean for health inspection. Opened the department at 5 am three days a week.
      Education
      High School Diploma, 2013
      Valle Verde High School
      Cosmetology program, 2015, completed 600 hours
      Bella Vista Beauty Academy
      Certificates
      Food handler card (2020, expired). Company certificate for one year with no documentation errors.
      Additional Information
      Available for first or second shift and Saturdays. Have reliable transportation. I help with the childrens class at my church and I plan to go back to school in the future.
      Other Skills
      assembler, bakery, cashier, chemicals, English, forms, housekeeping, laundry, machine operator, meetings, packaging, phone, plastics, production, safety, Spanish, stocking, teamwork, translate, warehouse
    labels:
      production_supervisor: { grade: 1, met: "NNN?YNNYNNYN" }
      quality_inspector: { grade: 1, met: "NN??NNNYNNNN" }
      maintenance_mechanic: { grade: 0, met: "NNNNNNNNNNNY" }
  - text: |
      HELICOPTER STRUCTURES AND GENERAL AVIATION TECHNICIAN
      Profile
      Seasoned craftsman with a wide variety of experience who takes pride in a job well done. Able to work with little or no supervision. Returning to full time work after caring for a family member and eager to contribute to a winning team.
      Skills
      Sheet metal, solid rivets, Hi-Loks, Cherry Max, layout, shear, brake, shrinker, composites, wet layup, vacuum bag, paint prep, blueprints, SRM, calipers, countersink gauge, hand and air tools, inventory, email
      Experience
      Delivery Driver (part time) 03/2024 to Current
      Northgate Auto Parts, City, State
      Deliver parts to repair shops on a set route, collect checks and cash on COD accounts and pick up cores. Help at the counter looking up parts for walk in customers. Check in the morning freight and put it on the shelf. Keep the van clean and fueled and report any problems to the manager.
      Lead Structures Technician 06/2015 to 01/2023
      Talon Ridge Rotorcraft Services, City, State
      Worked at an FAA Part 145 repair station on Bell and Airbus helicopters for air medical and utility operators. Evaluated cracks, dents and corrosion and repaired per the structural repair manual or engineering drawing. Fabricated doublers, ribs and brackets from flat stock, replaced tailboom skins and honeycomb deck panels, repaired fiberglass cowlings. Installed medical interior and wire strike kits. Complied with service bulletins and ADs as they came out. Wrote up work performed on the work order and prepared draft 337 forms for the chief inspector. As lead gave out jobs to 4 techs, checked over their work and taught the green ones to shoot and buck rivets. Gave hour estimates to the front office and walked owners through findings. Attended yearly human factors and hazcom classes.
      Mechanic Helper 04/2010 to 05/2015
      Cold Spring Flying Service, City, State
      Assisted the owner with annual and 100 hour inspections on piston Cessna and Piper singles. Changed oil, cleaned and gapped plugs, did compression checks, packed wheel bearings, relined and bled brakes. Fueled and towed airplanes and mowed around the runway lights. Ordered parts and updated the manuals. Logged my time here toward the Airframe rating. Plowed the ramp in winter and greeted transient pilots.
      Aircraft Assembler 09/2001 to 12/2009
      Prairie Wing Aerostructures, City, State
      Located, drilled, reamed and fastened wing spars and skins in jigs on a business jet production line according to blueprint and planning. Measured holes and fastener height with precision gauges before selling to inspection. Applied fuel tank sealant. Reworked discrepancies per rejection tag. Moved between several departments as the rate went up and down. Union member in good standing until the layoff.
      Education
      Aviation Sheet Metal Certificate, 2001
      Flint Valley Vo-Tech
      High School Diploma, 2000
      Licenses
      FAA Mechanic Certificate, Airframe only, issued 2014. Passed the Powerplant written in 2017 but did not take the oral and practical. Drivers license. Student pilot with 30 hours.
      Interests
      Building a kit airplane in my garage, woodworking, camping with the grandkids and helping park airplanes at the annual pancake fly in.
      Additional Skills
      aircraft, assembly, brakes, counter, delivery, drill, engineering, estimates, fiberglass, forms, freight, helicopters, inspection, jigs, manuals, oil, painting, quality, repair, safety, sealant, towing
    labels:
      production_supervisor: { grade: 0, met: "NN?NNNNYNNNN" }
      quality_inspector: { grade: 2, met: "?YY?NYNYNNYN" }
      maintenance_mechanic: { grade: 1, met: "NYN?NNNNNNNY" }
  - text: |
      CHIEF ENGINEER
      Summary
      Customer focused facilities professional experienced in all phases of building upkeep. Excellent people skills and a can do attitude. Proven ability to prioritize, stay in budget and keep ownership, residents and guests happy.
      Highlights
      HVAC, plumbing, electrical, carpentry, drywall, painting, appliances, pools, locks, boilers, life safety, preventive maintenance, vendor relations, purchasing, budgets, scheduling, inspections, on call, Outlook, Excel
      Experience
      Chief Engineer
      10/2019 to Current
      The Larkin Hotel and Conference Center - City, State
      Oversee the physical plant of a 210 room full service hotel with a staff of three. Interview, schedule, train and evaluate engineers. Assign and close work orders and quarterly room PMs in the Quore maintenance system. Take daily readings on two low pressure boilers, chiller and cooling tower. Replace fan motors, belts, bearings, pump seals, contactors and capacitors, troubleshoot 208 and 277 volt circuits with a meter. Repair kitchen and laundry equipment when possible before calling a vendor. Chair the monthly safety committee, keep the SDS books and OSHA log and do the lockout training. Walk with the fire marshal, elevator inspector and brand quality auditor and correct any deficiencies. Get three bids on capital projects. Respond to guest complaints in a timely and courteous manner. Serve as manager on duty one weekend a month.
      Maintenance Technician
      05/2013 to 09/2019
      Willow Bend Apartments - City, State
      Completed resident service requests on a 288 unit property including garbage disposals, toilets, water heaters, outlets, ceiling fans and air conditioners. Brazed in compressors and charged systems. Turned vacant units, patch and paint, blinds, vinyl plank, rekey. Tested and balanced pool every morning. Kept the shop organized and let the manager know what to order. Shared the after hours phone. Picked up grounds and salted sidewalks. Helped set up for resident appreciation events.
      Cable Installer
      01/2008 to 04/2013
      Tri County Cablevision - City, State
      Installed television, phone and internet in homes and small businesses, 6 to 8 appointments a day. Climbed poles, ran drops, fished walls and checked signal levels. Showed customers how to use their equipment and offered upgrades. Collected past due payments at the door and turned in money daily. Maintained company van and inventory of boxes and modems. Had lowest repeat call rate in the office in 2011.
      Stocker
      03/2004 to 12/2007
      Value King Supermarket - City, State
      Unloaded trucks and filled grocery aisles overnight. Faced shelves, rotated dates, built end caps and ran the floor scrubber and cardboard baler. Helped early morning shoppers find items. Covered dairy and frozen during vacations.
      Education
      HVAC/R Diploma, 2013
      Metro Trades Institute - City, State
      High School Diploma, 2003
      Licenses and Certificates
      EPA 608 Universal. Certified Pool Operator (expired 2024). Low pressure boiler operator license, current. CPR/AED.
      Accomplishments
      Brought guest maintenance score from 71 to 88 in two years. Changed the entire property to LED lighting and obtained a utility rebate that covered most of the cost. Kept the building open during a three day ice storm. Named Manager of the Year in 2023 by vote of the hourly staff.
      Keywords
      air conditioning, bids, cable, capital, carpenter, customer service, engineer, hand tools, hotel, internet, inventory, lighting, mechanical, meter, motors, painter, plant, pumps, quality, repairs, safety, supervising, telephone
    labels:
      production_supervisor: { grade: 1, met: "NNYNNYYYNNNN" }
      quality_inspector: { grade: 0, met: "NNNNNNYYNNNN" }
      maintenance_mechanic: { grade: 2, met: "NYYYNNYYNNYY" }
  - text: |
      WAREHOUSE OPERATIONS MANAGER
      Professional Summary
      Dynamic, metrics driven leader with 15+ years in high volume distribution. Motivates diverse teams to exceed goals in safety, quality and productivity. Strong sense of urgency. Looking for a new challenge closer to home.
      Skills
      Shipping and receiving, labor planning, inventory control, cycle counts, Manhattan WMS, SAP, ADP, RF scanners, KPIs, coaching, progressive discipline, interviewing, lean, 5S, root cause, DOT paperwork, Excel pivot tables, PowerPoint, conversational Spanish
      Work History
      Outbound Operations Manager, 07/2020 to Current
      Crosswind Fulfillment - City, State
      - Run the night shift pick, pack and ship operation with 65 associates and 3 leads, up to 110 at peak
      - Build the staffing plan from the volume forecast and shift labor between areas hour by hour
      - Post units per hour, error rate and on time departure and explain any misses on the morning call
      - Deliver reviews, coaching and corrective action in partnership with HR and correct timecards for payroll
      - Perform daily safety observations, lead stretch and start up, investigate incidents with 5 Why
      - Led a 5S and relayout project at the pack stations which raised throughput 12%
      - Escalate conveyor and sorter faults to the maintenance team
      - Join weekly calls with two client accounts to review service levels
      Shipping Supervisor, 02/2015 to 06/2020
      Ansel Paper Products - City, State
      - Supervised 12 union loaders at the finished goods dock attached to a tissue converting plant
      - Scheduled carriers, posted goods issue in SAP and prepared bills of lading
      - Worked with production planning to get hot orders off the line and on the truck
      - Trained and certified all forklift and clamp truck drivers for the site
      - Offered overtime according to the contract and answered first step grievances
      - Researched shortages and damage claims
      - Inspected trailers for leaks, odor and pests before loading
      Forklift Driver / Lead, 09/2010 to 01/2015
      Keystone Cold Storage - City, State
      - Put away and pulled pallets in a minus 10 freezer using reach truck
      - Verified counts, temperatures and lot codes on inbound loads
      - Completed pre shift equipment checklist and changed batteries
      - Assigned doors and checked in drivers when the supervisor was away
      - Took part in quarterly wall to wall inventories
      Sales Associate, 06/2006 to 08/2010
      Fleet Foot Sporting Goods - City, State
      - Assisted customers with footwear and team orders while going to college
      - Operated register and closed out at night as a key holder
      - Processed freight and markdowns
      - Won district contest for add on sales two times
      Education
      Associate of Arts, General Studies, 2009
      Three Rivers Community College
      Bachelor of Science, Supply Chain Management, in progress online, expected 2028
      Halvorsen University
      Training
      OSHA 30 General Industry, Powered Industrial Truck Train the Trainer, Lean Yellow Belt, Reasonable Suspicion for Supervisors, First Aid (needs renewed)
      Activities
      Youth basketball referee for eight seasons. Captain of the company charity walk team. Enjoy smoking barbecue and following college football. Able to work nights, weekends and holidays as the business requires.
      Other Skills
      bills of lading, budget, client, dock, forecasting, forklift, freight, logistics, meetings, operations, packing, payroll, performance reviews, production, quality, register, retail, safety, staffing, transportation
    labels:
      production_supervisor: { grade: 2, met: "??YNYYYYYY?N" }
      quality_inspector: { grade: 0, met: "NNNNNNYYNNNN" }
      maintenance_mechanic: { grade: 0, met: "NNNNNNNNNNNY" }
  - text: |
      DIESEL TECHNICIAN
      Summary
      Hard working mechanic with experience on trucks, trailers, buses and farm equipment. Good at figuring out problems other people gave up on. Safety minded with no accidents. Wanting to get off the road calls and into something steady and indoors.
      Highlights
      Diagnostics, Cummins Insite, Detroit DDDL, air brakes, clutches, aftertreatment, 12/24 volt electrical, wiring diagrams, hydraulics, liftgates, PTO, A/C, MIG welding, cutting torch, DOT inspections, preventative maintenance, Class A CDL, $25,000 in personal tools
      Experience
      Senior Fleet Technician
      03/2018 to Current
      Redline Freight Systems, City, State
      Maintain a fleet of 85 tractors and 200 trailers. Do A and B services on schedule and annual federal inspections. Hook up laptop, pull codes and follow the troubleshooting tree in the service manual. Find shorts and opens with a multimeter and repair harnesses. Replace turbos, injectors, water pumps, wheel bearings and seals, air valves and brake chambers. In frame overhauls, measure liner height and bearing clearance with dial indicator and mics. Weld cracked crossmembers, bumpers and landing gear. Enter repair orders, labor and parts in the TMT fleet maintenance software. Talk with drivers about their write ups. Take the service truck out on breakdowns one week a month. New guys from the tech school usually get put with me for their first 90 days. Tag out units that are not safe to go.
      Ag Equipment Mechanic
      08/2012 to 02/2018
      Sorensen Implement, City, State
      Repaired tractors, combines and balers in the shop and in the field. Tested hydraulic pressure and flow, resealed cylinders, replaced pumps and control valves. Changed roller chains, belts, augers and gearboxes. Set up new planters out of the crate and went over operation with the farmer. Did winter inspections and wrote up estimates. Turned in warranty parts with the story. Worked 70 hour weeks during harvest. Went to factory school each winter for updates.
      Bus Mechanic Helper / Sub Driver
      09/2009 to 07/2012
      Elk Grove Consolidated Schools, City, State
      Fueled, greased and washed 24 buses. Changed oil, lights, mirrors, wipers and seat covers. Got buses ready for the state patrol inspection each summer. Drove routes and ball games when regular drivers were out. Kept mileage and fuel records in a binder for the transportation director. Started all the buses on cold mornings.
      Farm Hand
      05/2005 to 08/2009
      Family dairy, City, State
      Milked 90 cows twice a day, fed calves, put up hay and hauled manure. Fixed fence, waterers and whatever else broke. Ran the place alone when my uncle was laid up. Learned the value of showing up every day no matter what.
      Education
      Diploma, Diesel Technology, 2009
      Northern Plains Technical College
      High School Diploma, 2007
      Certifications
      ASE T2 and T4 (lapsed 2023), EPA 609, brake inspector qualified, DOT medical card good through 2027
      Personal
      Volunteer fireman for 11 years and take care of the departments two pumpers and the brush truck. Like snowmobiling and tractor pulls. Can start with two weeks notice and can pass any drug test or background check.
      Additional Skills
      air conditioning, brakes, diesel engines, driver, estimates, fabrication, farm, fleet, hand tools, inspections, laptop, machinery, mechanic, multimeter, oil, parts, pumps, record keeping, repairs, safety, trailers, warranty, welder
    labels:
      production_supervisor: { grade: 0, met: "NNNNNNNYNNNN" }
      quality_inspector: { grade: 1, met: "NNYNNNNYNNNN" }
      maintenance_mechanic: { grade: 2, met: "NYYYYNY?YNNY" }
  - text: |
      QUALITY CONTROL LABORATORY TECHNICIAN
      Summary
      Motivated science graduate with strong analytical abilities and a passion for accuracy. Comfortable juggling multiple priorities in a deadline driven atmosphere. Seeking to grow into a role with more responsibility.
      Skills
      pH, titration, viscosity, moisture, Brix, plating, ATP swabs, aseptic technique, LIMS, HACCP, GMP, SQF, sensory, SOP writing, record keeping, Microsoft Excel, Word, PowerPoint, Teams, public speaking, organization, critical thinking
      Experience
      QC Lab Technician II, 06/2021 to Current
      Meadowgate Dairy Cooperative - City, State
      Test raw milk tankers, in process batches and finished yogurt and sour cream for fat, solids, acidity, antibiotics and coliform. Release or reject based on specification. Place out of spec product on hold, write the nonconformance report and notify the supervisor. Walk the production floor every two hours checking fill weights, seals and code dates and plot weights on X-bar and R control charts. Do pre operational inspection after sanitation. Calibrate scales, thermometers and pH meters daily and keep the logs. Conduct monthly internal GMP audits and pull records for the SQF and state inspectors. Assisted the QA manager in tracing a mold complaint to a filler air line and documenting the corrective action. Issue certificates of analysis. Rewrote eleven lab procedures and trained three new technicians on them. Order media and reagents.
      Environmental Sample Technician, 02/2018 to 05/2021
      Clearwater Analytical - City, State
      Logged in drinking water and wastewater samples, checked temperature, preservation and chain of custody. Ran BOD, suspended solids and nitrate by standard methods. Prepared standards and washed glassware. Called clients when samples were past hold time and needed recollected. Drove a pick up route on Thursdays. Disposed of expired samples according to the chemical hygiene plan. Covered the front window at lunch and took payments from homeowners dropping off well tests.
      Substitute Teacher, 09/2016 to 01/2018
      Fairmont Area School District - City, State
      Carried out lesson plans for grades 6 through 12, mainly science and math. Took attendance, maintained order and left detailed notes for the regular teacher. Completed a nine week long term assignment in eighth grade earth science including grading and parent emails. Monitored lunch room and bus line. Decided teaching was not the path for me.
      Barista / Shift Lead, 05/2012 to 08/2016
      Common Grounds Coffee - City, State
      Made drinks and served a high volume of customers near campus. Directed two or three coworkers on closing shifts. Counted the tills and safe. Checked cooler temperatures and dated food. Cleaned and backflushed the espresso machine. Came up with a seasonal drink that stayed on the menu.
      Education
      Bachelor of Science, Biology, minor in Chemistry, 2016
      Upper Valley State College
      Relevant courses: Microbiology, Organic Chemistry, Genetics, Ecology, Introductory Statistics. Senior project on stream invertebrates presented at the undergraduate research day.
      Certifications
      Basic HACCP certificate 2022. State milk sampler and grader license. Substitute teaching permit (expired).
      Volunteer
      Judge for the regional middle school science fair. River clean up crew each spring. Foster home for cats through a local rescue, including giving medication and keeping weight records.
      Keywords
      analytical, biology, calibration, cash handling, chemistry, clients, data entry, documentation, food safety, inspection, instruction, laboratory, lesson plans, microbiology, ordering, quality assurance, research, sampling, statistics, testing
    labels:
      production_supervisor: { grade: 1, met: "N??YNNYYNNNN" }
      quality_inspector: { grade: 1, met: "NNNY?NYYNNNY" }
      maintenance_mechanic: { grade: 0, met: "NNNNNNNNNNNY" }
  - text: |
      SENIOR QUALITY ENGINEER
      Summary
      Quality champion with 12 years of experience across the full life cycle. Adept at inspection of requirements, defect prevention and keeping production stable. Collaborative, curious and committed to continuous improvement and to delighting the end user.
      Technical Skills
      Selenium, Cypress, Playwright, Java, JavaScript, SQL, Postman, Jenkins, Git, Jira, TestRail, JMeter, Agile, Scrum, Kanban, regression, smoke, UAT, test plans, defect tracking, root cause analysis, release management, Windows, Linux, MS Office
      Experience
      Senior Quality Engineer
      04/2021 to Current
      Pilotlight Software - City, State
      Own quality for the booking and payments modules of a travel web application. Build and maintain 900 automated checks that run in the build pipeline. Review stories with product owners and developers and define acceptance criteria. Triage production defects, assign severity and lead blameless root cause reviews after outages with follow up actions tracked to closure. Sign off on biweekly releases and verify deployments during the Sunday maintenance window. Publish a dashboard of escaped defects and flaky tests. Mentor two junior testers and onboard offshore contractors. Gather evidence for the annual SOC 2 audit. Reduced regression cycle from four days to six hours. Participate in sprint planning, stand ups and retrospectives.
      QA Analyst
      08/2016 to 03/2021
      Granite Mutual Insurance - City, State
      Wrote and executed manual test cases for policy and claims systems. Queried the database to validate premium calculations and nightly batch jobs. Logged bugs with steps to reproduce and retested fixes. Coordinated user acceptance testing with underwriters in three offices. Kept the traceability matrix up to date in Excel. Prepared test data and refreshed lower environments. Served as floor warden for fire drills. Received a spot award for catching a rating error before it reached policyholders.
      Technical Support Representative
      06/2014 to 07/2016
      Brightwire Internet - City, State
      Answered 50 calls a day from subscribers with connection, email and router trouble. Walked non technical callers through troubleshooting steps and dispatched field technicians when needed. Documented each contact in the ticketing system. Maintained a call quality score above 95 percent. Was picked to beta test the new customer portal, which is how I got into testing. Wrote several knowledge base articles.
      Projectionist / Usher
      05/2010 to 05/2014
      Starlite Cinemas - City, State
      Started shows on time in eight auditoriums and monitored picture and sound. Sold tickets and concessions and balanced a cash drawer. Cleaned theaters between showings. Changed the marquee and posters on Thursday nights. Checked IDs for restricted movies and helped guests with listening devices.
      Education
      Bachelor of Arts, Communication, 2014
      Eastmoor University
      Web development boot camp, part time, 2018
      Certifications
      ISTQB Foundation Level, 2017. Certified ScrumMaster, expired 2023.
      Projects and Interests
      Contribute documentation and bug reports to an open source accessibility checker. Co-organize a monthly testers meetup with about forty members and have given talks on exploratory testing. Enjoy flight simulators, mechanical keyboards, board games and long distance cycling. Prefer hybrid or remote arrangements but would consider on site work for an interesting product and a good team.
      Other Skills
      automation, billing, business analysis, customer support, database, debugging, documentation, Excel, insurance, internet, maintenance, mentoring, metrics, processes, production support, quality assurance, routers, scripting, specifications, testing, troubleshooting
    labels:
      production_supervisor: { grade: 0, met: "N?NNNNYYNNNN" }
      quality_inspector: { grade: 0, met: "NNNNNNYYNNNN" }
      maintenance_mechanic: { grade: 0, met: "NNNNNNNNNNNY" }
  - text: |
      PRODUCTION MANAGER
      Profile
      Creative and unflappable production professional who makes things happen on time and on budget. Twenty years of live events and broadcast. Wears many hats and thrives in organized chaos. Open to opportunities in any industry with more regular hours.
      Skills
      Production scheduling, crew calls, budgeting, run of show, line producing, vendor negotiation, load in, lighting, audio, video switching, quality control, logistics, permits, Premiere, QLab, Google Workspace, Excel, Word, leadership, diplomacy
      Experience
      Production Manager, 09/2017 to Current
      Orpheum Square Performing Arts Center - City, State
      Advance and oversee about 160 performances and rentals a year in a 1,400 seat hall. Hire, schedule and supervise 4 full time technicians and up to 30 union stagehands per call, applying the collective bargaining agreement on meal breaks and overtime and submitting hours to payroll. Write annual reviews for the house staff. Read touring riders and work out what can be done in our building. Prepare cost estimates for rental clients and settle with promoters on show night. Give the safety talk before each load in and file accident reports. Arrange the yearly outside inspection of the fly system and orchestra lift. Manage a $620,000 department budget. Teach a stagecraft orientation for interns every fall. Led the changeover to streaming during the shutdown.
      Production Coordinator, 01/2012 to 08/2017
      Lanternfish Pictures - City, State
      Coordinated commercial and corporate video shoots from bid to delivery. Booked crew, gear, locations, travel and catering. Issued call sheets and collected releases and insurance certificates. Held and reconciled petty cash of up to $5,000 per job. Watched final masters for quality before they shipped to stations. Was the day to day contact for agency clients. Drove the cube truck when nobody else would. Kept the equipment room inventory and sent cameras out for repair.
      Master Control Operator, 06/2007 to 12/2011
      Channel 41 Valley Broadcasting - City, State
      Ran programs and commercials to air according to the log on the overnight shift. Recorded satellite feeds, took transmitter readings and performed weekly emergency alert tests. Filled out discrepancy reports and woke up the engineer when something failed. Ran studio camera and teleprompter for the morning news as needed. Dubbed and labeled tapes for the library.
      Server, 08/2003 to 05/2007
      Olive and Anchor - City, State
      Waited tables in a busy seafood restaurant, carried own bank and tipped out support staff. Memorized daily specials and wine list. Worked private parties and holiday brunches. Did opening and closing side work.
      Education
      Bachelor of Fine Arts, Theatre Design and Production, 2007
      Wexcombe College
      Training
      Crowd manager certificate, aerial lift operator card (expired 2022), CPR and first aid, de-escalation workshop
      Affiliations
      Board secretary of a community theatre, where I also direct one show each season. Volunteer stage manager for the downtown summer jazz festival since 2013. Member of the regional presenters network and the mayors committee on special events. Portfolio and a full list of production credits can be furnished on request, along with references from artists, promoters and clients.
      Additional Skills
      broadcast, budgets, cameras, catering, clients, contracts, coordination, editing, equipment, estimates, hiring, insurance, inventory, maintenance, payroll, producer, safety, satellite, scheduling, staffing, television, theatre, travel arrangements
    labels:
      production_supervisor: { grade: 1, met: "N?YNNYYYYNNN" }
      quality_inspector: { grade: 0, met: "NNNNNNYYNNNN" }
      maintenance_mechanic: { grade: 0, met: "NNNNNNNNNNNY" }
  - text: |
      AIRPORT CUSTOMER OPERATIONS LEAD
      Summary
      Energetic aviation professional with a heart for service and a strong commitment to safety and on time performance. Stays calm in irregular operations. Flexible team player looking to advance my career in the aviation industry or a related feild.
      Highlights
      Ticketing, gate, baggage service, Sabre, ramp, marshalling, pushback, load sheets, FAA and TSA compliance, dangerous goods awareness, SIDA badge, announcements, conflict resolution, cash handling, typing 50 wpm, Word, Outlook
      Experience
      Customer Operations Lead
      02/2020 to Current
      Skyharbor Ground Services - City, State
      Lead a shift of 9 agents working the counter and gates for two regional carriers. Make daily assignments, cover sick calls and give input to the station manager on attendance and performance. Check in passengers, verify documents, collect bag fees and close out the daily sales report. Rebook customers during weather and maintenance delays and issue hotel vouchers. Relay information between the flight crew, dispatch and the on call mechanic. Code delays and explain them on the station call. Act as Complaint Resolution Official for passengers with disabilities. Deliver new hire and recurrent training and keep the files ready for airline audits. Operate the jet bridge. Escort unaccompanied minors and meet them on arrival.
      Ramp Agent
      05/2016 to 01/2020
      Skyharbor Ground Services - City, State
      Marshalled, chocked and pushed back CRJ and Embraer aircraft. Loaded bags and cargo according to the load plan. Hooked up ground power and air, serviced lavatories and potable water. Did a walk around on arrival and reported any visible damage to the captain. Completed daily checks on tugs and belt loaders and red tagged them for the shop. Took part in FOD walks. Sprayed deice fluid from the bucket. Performed overnight cabin cleaning and security searches. Worked outside in heat, snow and noise.
      Rental Sales Agent
      10/2012 to 04/2016
      Roadrunner Car Rental - City, State
      Wrote rental agreements at the airport counter and sold coverage, fuel and upgrades, ranking in the top five in the region. Inspected returned vehicles for damage and mileage and wrote incident reports. Pulled cars that were due for oil changes or recalls. Handled billing questions. Balanced the drawer and made the night drop. Shuttled vehicles between lots on busy holiday weekends.
      Child Care Assistant
      08/2009 to 09/2012
      Little Acorns Learning Center - City, State
      Helped the lead teacher with a room of twelve three year olds. Served snacks, led songs and crafts, supervised the playground and sanitized toys. Wrote daily notes for parents and greeted them at pick up. Kept head counts during field trips and drills.
      Education
      High School Diploma, 2009
      Westlake High School
      Aviation Management, two semesters, 2018
      Harbor County Community College
      Additional Information
      Ten year background check and fingerprints on file. Valid drivers license with airfield driving endorsement. Ground Security Coordinator qualified. Received the Above and Beyond award in 2022 for staying overnight with stranded passengers. Speak some French. Love to travel and have visited 31 states and nine countries using my flight benefits. Available all shifts including holidays.
      Keywords
      aircraft, airline, audits, billing, cargo, child care, customer service, dispatch, documents, inspection, leadership, loading, maintenance, phone, reservations, safety, sales, security, supervising, training, vehicles
    labels:
      production_supervisor: { grade: 0, met: "NNYNNNYYNNNN" }
      quality_inspector: { grade: 0, met: "NNNNNY?YNNNN" }
      maintenance_mechanic: { grade: 0, met: "NNNNNNNNNNNY" }
