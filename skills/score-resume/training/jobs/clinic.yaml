jobs:
  care_tech:
    title: Patient Care Technician
    duties:
      - "Help patients with bathing, dressing, toileting, meals and walking"
      - "Take and record vital signs, weights, intake and output"
      - "Answer call lights and report changes to the nurse"
      - "Keep rooms clean and stocked and transport patients"
    requirements:
      - { text: "High school graduate or equivalent", required: true }
      - { text: "Current state Nurse Aide certification (CNA) or higher nursing license", required: true }
      - { text: "At least 1 year of direct patient care in a hospital, nursing home, home health or similar setting", required: true }
      - { text: "Able to assist with activities of daily living including safe lifting, transferring and positioning of patients", required: true }
      - { text: "Knows how to obtain and document vital signs", required: true }
      - { text: "Working knowledge of infection control practices and standard precautions", required: true }
      - { text: "BLS/CPR", required: true }
      - { text: "Experience with confused, dementia and/or behavioral patients is a plus", required: false }
      - { text: "Phlebotomy or EKG skills desired", required: false }
      - { text: "Hospital: 1 year (Preferred)", required: false }
  medical_assistant:
    title: Medical Assistant, Family Practice
    duties:
      - "Room patients, take histories and vitals and prepare them for the provider"
      - "Give injections, draw blood and run in-office tests"
      - "Handle refills, referrals and prior authorizations"
      - "Cover the front desk and phones when needed"
      - "Clean and stock exam rooms and sterilize instruments"
    requirements:
      - { text: "Completion of a medical assistant program, or LPN, military medic or other equivalent clinical training", required: true }
      - { text: "1-2 years experience in a physician office, urgent care or other outpatient clinic", required: true }
      - { text: "Must be competent in back office skills such as injections, venipuncture, specimen collection, point of care testing, etc.", required: true }
      - { text: "Knowledge of medical terminology", required: true }
      - { text: "Comfortable charting in an electronic medical record", required: true }
      - { text: "Familiar with front office procedures, to include scheduling, check-in and answering multi-line phones", required: true }
      - { text: "CMA, RMA or CCMA certification preferred", required: false }
      - { text: "Understanding of insurance verification, referrals and/or prior authorizations", required: false }
      - { text: "Pediatric experience helpful", required: false }
  nurse_supervisor:
    title: RN Unit Supervisor, Skilled Nursing and Rehab
    duties:
      - "Direct the nurses and aides on a 40 bed unit and make assignments"
      - "Assess new admissions and keep care plans current"
      - "Audit charts and medication records and prepare for state surveys"
      - "Meet with families, physicians and therapists about care and discharge"
      - "Orient and evaluate staff"
    requirements:
      - { text: "Active, unencumbered Registered Nurse license", required: true }
      - { text: "Three or more years of licensed nursing experience in acute, sub-acute or long term care", required: true }
      - { text: "Prior charge, lead or supervisory experience over clinical staff", required: true }
      - { text: "Ability to assess patients and develop, carry out and evaluate individualized plans of care in cooperation with the interdisciplinary team", required: true }
      - { text: "Clinical skills including medication administration, IV therapy and wound care", required: true }
      - { text: "Knowledge of state and federal health care regulations and the survey or accreditation process", required: true }
      - { text: "Experience teaching patients, families and/or staff", required: true }
      - { text: "BSN preferred", required: false }
      - { text: "Geriatrics: 2 years (Preferred)", required: false }
      - { text: "Involvement in quality improvement activities (falls, infections, readmissions or the like) a plus", required: false }
resumes:
  - text: |
      CERTIFIED NURSING ASSISTANT
      Summary
      Caring and patient person who treats every resident like my own family. Hard worker with good attendance who is willing to pick up extra hours. Looking to learn new skills and grow in the health care field.
      Skills
      Personal care, Hoyer lift, gait belt, PointClickCare, teamwork, resident rights, compassion, time management
      Experience
      Certified Nursing Assistant, Maple Crest Care Center, Mar 2021 - Present
      - Take care of 10 to 12 residents a shift, mostly on the locked memory hall.
      - Give showers and bed baths, shave, dress and change residents.
      - Turn bed bound residents every two hours and get them up to wheelchairs.
      - Feed those who cannot feed themselves and write down how much they ate.
      - Get blood pressure, pulse, temperature and weights and enter them in the kiosk.
      - Calm and redirect residents who wander or become upset in the evening.
      - Gown and glove for isolation rooms and disinfect shared equipment.
      - Tell the charge nurse about red areas or changes in behavior.
      - Hold residents in position while the wound nurse does dressings.
      - Have new aides shadow me their first week.
      Dietary Aide, Maple Crest Care Center, Jul 2019 - Feb 2021
      - Set up trays according to diet cards.
      - Served meals and drinks in the dining room.
      - Ran the dish machine and mopped the kitchen.
      - Labeled and dated snacks.
      - Checked cooler temperatures twice a day.
      Cashier, Dollar Barn, Sep 2017 - Jun 2019
      - Rang up customers and bagged purchases.
      - Stocked shelves on truck day.
      - Filled balloon orders.
      - Counted down my drawer with the manager.
      - Brought in carts and swept the entry.
      - Put up seasonal displays and straightened the aisles before closing.
      Education
      Nurse Aide Training, 120 hours, Maple Crest Care Center, 2021
      Diploma, Jefferson County High School, 2017
      Certifications
      State Certified Nursing Assistant, good through March 2027
      CPR and First Aid
      Additional Information
      Employee of the month in May 2023 and October 2025. I have my own reliable transportation. I help with the nursery at my church on Sundays and like to bake for the residents' birthdays.
    labels:
      care_tech: { grade: 3, met: "YYYYYYYYNN" }
      medical_assistant: { grade: 1, met: "NNN?YNNNN" }
      nurse_supervisor: { grade: 1, met: "NNNNNN?NYN" }
  - text: |
      MEDICAL ASSISTANT
      Professional Summary
      Upbeat health care worker who is good at putting nervous people at ease. Organized, flexible and able to keep a busy provider on time. Relocating to the area and available to start right away.
      Skills
      Athenahealth, patient intake, autoclave, vaccine storage, HIPAA, inventory, Spanish, communication
      Work History
      Medical Assistant, Little Oaks Children's Clinic, Aug 2022 - Nov 2026
      - Brought back about 28 patients a day from newborns to teens.
      - Measured height, weight, head size, temperature and blood pressure and typed in the reason for the visit.
      - Gave shots and recorded them in the state registry.
      - Did heel sticks and ran strep, flu, lead and urine tests.
      - Called insurance plans to get medicines and imaging approved.
      - Sent records to specialists and followed up on appointments.
      - Wiped down rooms between patients, sterilized instruments and changed sharps boxes.
      - Went over home instructions with parents.
      - Filled out school and sports forms for the doctor to sign.
      Front Desk Receptionist, QuickWell Urgent Care, Jan 2021 - Jul 2022
      - Signed in patients and copied their cards.
      - Checked coverage online and collected copays.
      - Answered phones and booked follow up visits.
      - Alerted the back staff to anyone with chest pain or trouble breathing.
      - Closed out the card machine nightly.
      Server, Applewood Grill, May 2017 - Dec 2020
      - Took care of a six table section.
      - Memorized the menu and allergy information.
      - Handled large parties and split checks.
      - Trained new servers on the computer.
      - Did side work and helped bus tables.
      Babysitter, Private Families, Jun 2015 - Apr 2017
      - Watched three children after school.
      - Made dinner and helped with homework.
      - Drove to practices and lessons.
      - Picked up toys and got the children ready for bed when parents worked late.
      Education
      Medical Assisting Diploma, Sunridge Career College, 2022
      Included a 160 hour externship and classes in anatomy, pharmacology and medical terminology
      Diploma, Canyon View High School, 2017
      Certifications
      Certified Clinical Medical Assistant, NHA
      Basic Life Support, American Heart Association
      Volunteer
      Help at the back to school immunization fair each August and interpret for families there.
    labels:
      care_tech: { grade: 2, met: "YN?NYYYN?N" }
      medical_assistant: { grade: 3, met: "YYYYYYYYY" }
      nurse_supervisor: { grade: 0, met: "NNNNNNYNNN" }
  - text: |
      REGISTERED NURSE
      Summary
      Dedicated nurse with a strong bedside background and a steady manner in emergencies. Advocate for patients and a resource for coworkers. Seeking a leadership role with room to advance.
      Skills
      Epic, telemetry, prioritization, delegation, PICC care, wound vacs, blood products, discharge planning, critical thinking
      Experience
      Charge Nurse, Medical Surgical Unit, St. Anne Regional Hospital, Oct 2021 - Present
      - Run the night shift on a 32 bed floor with seven nurses and three techs.
      - Make assignments, place admissions and handle family complaints.
      - Take my own patients when we are short.
      - Precept new graduates and sign off their competencies.
      - Sit on the falls committee, where our hourly rounding project cut falls by a third.
      - Do mock tracers to get the unit ready for Joint Commission.
      - Start difficult IVs and draw labs for other nurses.
      - Respond to rapid response calls.
      Staff Nurse, St. Anne Regional Hospital, Jul 2017 - Sep 2021
      - Did head to toe assessments and vitals on five or six adults a shift.
      - Gave oral, injected and IV medications.
      - Changed surgical dressings and managed drains and catheters.
      - Updated care plans and rounded with doctors, therapists and case managers.
      - Showed patients how to use insulin and care for incisions at home.
      - Got patients out of bed after hip and knee surgery and helped them wash.
      - Managed patients with delirium and alcohol withdrawal.
      - Worked the COVID isolation wing for 14 months.
      Resident Advisor, Holloway University, Aug 2014 - May 2017
      - Lived on a floor of 44 first year students.
      - Settled roommate disagreements and enforced hall rules.
      - Planned monthly social events.
      - Took turns on overnight duty.
      Sales Clerk, Pages Bookshop, Jun 2012 - Jul 2014
      - Shelved books and placed special orders.
      - Ran the register and wrapped gifts.
      Education
      Bachelor of Science in Nursing, Holloway University, 2017
      Licenses and Certifications
      Registered Nurse, multistate license
      BLS and ACLS
      Certified Medical-Surgical Registered Nurse, 2020
      Honors
      Nominated twice by patients' families for the hospital's nursing excellence award. Member of the nursing honor society.
    labels:
      care_tech: { grade: 1, met: "YYYYYYYYYY" }
      medical_assistant: { grade: 1, met: "YNYYYNNNN" }
      nurse_supervisor: { grade: 3, met: "YYYYYYYY?Y" }
  - text: |
      LICENSED PRACTICAL NURSE
      Profile
      Compassionate nurse with many years in both long term care and the doctor's office. Dependable and good with families. Open to any position where I can spend more time with patients.
      Skills
      Medication pass, treatments, eClinicalWorks, phone triage, diabetic care, tube feedings, documentation, CPR certified
      Experience
      Office Nurse (LPN), Cedar Valley Internal Medicine, Feb 2022 - Present
      - Room patients for two physicians, take vitals and update medicine lists.
      - Draw blood, do EKGs and check INR and A1c in the office.
      - Give flu, pneumonia and B12 shots.
      - Return patient calls and add sick visits to the schedule.
      - Send in refills and complete prior auths.
      - Teach new diabetics to use their meters.
      - Set up sterile trays for minor procedures and run the autoclave.
      - Sit at the check in window over the lunch hour.
      LPN Charge Nurse, Good Shepherd Nursing Home, Jun 2015 - Jan 2022
      - Passed medications to 28 elderly residents on the evening shift.
      - Directed four aides and checked that their work was done.
      - Did dressing changes on pressure sores and skin tears.
      - Monitored IV antibiotics that were started by the RN.
      - Gave input to the RN for care plans.
      - Called doctors and families after a fall and filled out the report.
      - Was observed on med pass by state surveyors three times with no citations.
      - Set up isolation during flu outbreaks.
      Nurse Aide, Good Shepherd Nursing Home, Apr 2011 - May 2015
      - Bathed, dressed and toileted residents, many with Alzheimer's.
      - Used stand lifts and slide boards.
      - Made beds and passed ice water.
      - Walked residents to meals and activities.
      Sewing Machine Operator, Beacon Uniform Company, Aug 2005 - Feb 2011
      - Hemmed pants and attached patches.
      - Met daily piece rate until the plant closed.
      - Changed needles and oiled machines.
      Education
      Practical Nursing Diploma, Cedar Valley Technical College, 2015
      Taking prerequisites for the LPN to RN bridge program, one class per term
      GED, 2005
      Licenses
      Licensed Practical Nurse, current and in good standing with the state board of nursing
    labels:
      care_tech: { grade: 2, met: "YYYYYYYYYN" }
      medical_assistant: { grade: 3, met: "YYYYYYNYN" }
      nurse_supervisor: { grade: 2, met: "NYY?YYYNYN" }
  - text: |
      ASSISTANT DIRECTOR OF NURSING
      Summary
      Experienced long term care professional who came to nursing as a second career. Fair, approachable and focused on good outcomes for residents and staff alike. Looking for a position closer to home.
      Highlights
      MDS 3.0, staffing, QAPI, infection preventionist, MatrixCare, family conferences, in-services, conflict resolution
      Experience
      Assistant Director of Nursing, Willow Bend Health and Rehabilitation, May 2021 - Present
      - Help oversee 70 nursing employees in a 110 bed facility.
      - Interview, schedule, counsel and evaluate nurses and aides.
      - Wrote the plan of correction after our 2022 annual inspection and was deficiency free in 2024.
      - Track infections, weight loss and returns to the hospital and lead action plans on each.
      - Make weekly skin rounds, measuring and treating pressure injuries.
      - Hold monthly classes on abuse prevention, hand hygiene and safe transfers.
      - Take call every third weekend and work a cart when needed.
      - Review hospital referrals to see if we can meet their needs.
      MDS Coordinator, Willow Bend Health and Rehabilitation, Jan 2018 - Apr 2021
      - Completed admission, quarterly and significant change assessments.
      - Wrote goals and interventions for each resident with therapy, dietary and social services.
      - Submitted records to CMS on time.
      - Sent updates to managed care plans to get more days authorized.
      - Led the weekly Medicare meeting.
      Floor Nurse, RN, Pinehurst Manor, Aug 2014 - Dec 2017
      - Gave medications and hung IV fluids on the skilled wing.
      - Took vital signs, collected specimens and charted on each resident.
      - Cared for hospice and dementia residents.
      - Took off physician orders.
      - Helped aides with lifts and feeding.
      Real Estate Agent, Hometown Realty, Mar 2003 - Jun 2011
      - Listed and showed houses in three counties.
      - Wrote offers and attended closings.
      - Held open houses on weekends.
      - Mailed postcards to find new clients.
      - Put up signs and lock boxes and met appraisers at the property.
      Education
      Associate Degree in Nursing, Foothills Community College, 2014
      Licenses
      RN, expires 2028
      Resident Assessment Coordinator certification, 2019
      Interests
      Gardening, quilting and spending time with my four grandchildren. Team captain for the yearly memory walk fundraiser.
    labels:
      care_tech: { grade: 1, met: "YYYYYYNYNN" }
      medical_assistant: { grade: 1, met: "YNYYYNNYN" }
      nurse_supervisor: { grade: 3, met: "YYYYYYYNYY" }
  - text: |
      EMERGENCY DEPARTMENT TECHNICIAN
      Summary
      Former Army medic who stays cool when things get hectic. Disciplined, punctual and physically fit. Wants to keep working with patients while going to school part time.
      Skills
      Trauma care, splinting, 12 lead, Cerner, sterile technique, PPE, oxygen, radio communication, leadership
      Experience
      Emergency Department Technician, Mercy General Hospital, Sep 2023 - Present
      - Get vitals in triage and put them in the chart.
      - Draw blood and cultures, check sugars and collect urine and swabs.
      - Hook up monitors and run heart tracings on chest pain patients.
      - Move patients between stretcher and bed and help with bedpans, gowns and clean ups.
      - Sit one to one with psychiatric and intoxicated patients.
      - Do compressions during codes.
      - Turn over rooms, including contact and airborne rooms.
      - Hold and distract children for stitches on the pediatric side.
      - Restock carts and take patients to CT.
      Combat Medic Specialist (68W), United States Army, Jun 2018 - Jun 2023
      - Screened soldiers at daily sick call in the troop medical clinic for two years.
      - Wrote SOAP notes in the military health record for the physician assistant.
      - Gave immunizations to a battalion of 600.
      - Started IVs and cleaned and dressed wounds.
      - Booked physicals and ran the sign in desk.
      - Taught the combat lifesaver course.
      - Led a team of three junior medics as a sergeant.
      - Accounted for medical equipment worth $200,000.
      Lot Attendant, Buckley Ford, Jul 2016 - May 2018
      - Washed and parked vehicles.
      - Drove the customer shuttle.
      - Cleared snow from the lot.
      - Put stickers and plates on new arrivals.
      - Picked up parts from other dealers.
      - Filled gas tanks, put air in tires and tied balloons on the front row for weekend sales.
      Education
      Pre-nursing courses, Riverside Community College, 2024 - Present
      Combat Medic Specialist Training Program, 16 weeks, 2018
      Diploma, North Fork High School, 2016
      Certifications
      Certified Nurse Aide, 2023
      Nationally Registered EMT
      BLS Provider
      Awards
      Army Commendation Medal, Army Achievement Medal with two oak leaf clusters, Good Conduct Medal. Volunteer with a group that takes disabled veterans on hunting and fishing trips.
    labels:
      care_tech: { grade: 3, met: "YYYYYYYYYY" }
      medical_assistant: { grade: 3, met: "YYYYYYNNY" }
      nurse_supervisor: { grade: 1, met: "NNYN?NYNNN" }
  - text: |
      CAREGIVER
      Objective
      Kind, honest and reliable woman seeking full time work helping others. I have raised three children and looked after my own mother until she passed. I am a fast learner and I am willing to get any training that is needed.
      Skills
      Companionship, meal preparation, light housekeeping, errands, medication reminders, listening, clean driving record
      Experience
      Home Care Aide, Helping Hearts Home Care, Oct 2022 - Present
      - Go to the homes of three elderly clients each week.
      - Help them in and out of the tub, with getting dressed and with using the commode.
      - Move one gentleman who had a stroke from his bed to his chair using a belt.
      - Keep a client with Alzheimer's safe and busy while her daughter is at work.
      - Remind clients to take the pills that the visiting nurse sets out.
      - Cook low salt and diabetic meals.
      - Do laundry, dishes and grocery shopping.
      - Drive clients to the doctor and hairdresser.
      - Write in the notebook for the family and clock in on the phone app.
      Housekeeper, Lakeview Suites Hotel, Apr 2016 - Sep 2022
      - Cleaned 15 rooms a day.
      - Stripped and made beds and scrubbed bathrooms.
      - Stocked my cart with linens and soaps.
      - Turned in lost items to the office.
      - Reported leaks and burned out lights.
      - Helped in the laundry on heavy checkout days.
      Cafeteria Worker, Franklin Elementary School, Aug 2010 - Mar 2016
      - Served breakfast and lunch to 350 students.
      - Washed and cut fruit and vegetables.
      - Kept a list of children with allergies.
      - Wiped tables and took out trash.
      - Put away deliveries in the freezer and pantry.
      Packer, Sunny Farms Poultry, Jan 2006 - Jul 2010
      - Weighed and boxed product on the line.
      - Put on labels and stacked cases.
      - Followed all plant safety rules.
      Education
      Diploma, Booker Central High School, 2002
      Training
      40 hour personal care aide orientation through the agency, 2022
      Adult CPR, renewed 2026
      Food handler card
      References
      Letters from the families I have worked for can be provided on request.
    labels:
      care_tech: { grade: 2, met: "YNYYNNYYNN" }
      medical_assistant: { grade: 0, met: "NNNNNNNNN" }
      nurse_supervisor: { grade: 0, met: "NNNNNNNN?N" }
  - text: |
      PATIENT SERVICES COORDINATOR
      Summary
      Polished administrative professional with a warm phone voice and a talent for keeping a waiting room calm. Known for accuracy and discretion. Interested in growing into a more hands on role in a medical office.
      Skills
      NextGen, Microsoft Office, ICD-10 and CPT basics, medical terminology, copay collection, scanning, customer service
      Experience
      Patient Services Coordinator, Northgate Family Physicians, Jun 2020 - Present
      - Greet and register about 90 patients a day for five providers.
      - Answer six phone lines and make, move and confirm appointments.
      - Confirm benefits two days ahead of each visit.
      - Get approvals for MRIs and specialist visits and fax over the notes.
      - Enter phone messages and refill requests into the chart for the medical assistants.
      - Work closely with the nurses to fit in injections and blood draws.
      - Put specimens in the lock box for the lab courier.
      - Release records according to privacy rules.
      - Balance the day's payments.
      - Show new receptionists the system.
      Pharmacy Clerk, Miller's Drug, Feb 2017 - May 2020
      - Took in prescriptions and rang out customers.
      - Updated addresses and insurance cards in the computer.
      - Called people when their orders were ready.
      - Pulled outdated items from shelves.
      - Directed medicine questions to the pharmacist.
      - Handed out consent forms during flu shot season.
      Leasing Assistant, Stonebridge Apartments, Aug 2014 - Jan 2017
      - Showed model units and took applications.
      - Accepted rent and wrote up work orders.
      - Signed for packages.
      - Put together move in folders.
      - Planned resident pool parties and holiday events.
      Ticket Seller, Starlite Cinemas, May 2012 - Jul 2014
      - Sold tickets and concessions.
      - Cleaned theaters between shows.
      - Hosted children's birthday parties.
      - Swept the lobby, changed the movie posters and refilled the drink and popcorn stations before the evening rush.
      Education
      Medical Assistant Certificate, Northgate Community College, evening program, started Sep 2026, expected Aug 2027
      Medical Office Administration Certificate, Northgate Community College, 2020
      Diploma, Eastview High School, 2012
      Other
      Chosen to serve on the office patient satisfaction team. I enjoy scrapbooking, yoga and fostering kittens for a local rescue.
    labels:
      care_tech: { grade: 1, met: "YNNNNNNNNN" }
      medical_assistant: { grade: 2, met: "NYNYYYNYN" }
      nurse_supervisor: { grade: 0, met: "NNNNNNNNNN" }
  - text: |
      RN CASE MANAGER
      Professional Summary
      Independent and resourceful nurse who has worked in homes, hospitals and rehab. Builds trust quickly with older adults and their caregivers. Ready to get off the road and be part of one team in one building.
      Skills
      OASIS, Homecare Homebase, ostomy care, infusion, medication reconciliation, chronic disease management, organization
      Experience
      RN Case Manager, Bluegrass Visiting Nurses, Apr 2021 - Present
      - Carry a caseload of 25 homebound Medicare patients, most over 75.
      - Do the start of care evaluation, set goals with the doctor and therapists and recertify every 60 days.
      - Pack wounds, apply compression wraps and give antibiotics through central lines.
      - Take vitals and draw labs in the home using bag technique and standard precautions.
      - Instruct spouses and adult children on medicines, diet and warning signs.
      - Make supervisory visits on two LPNs and four home health aides.
      - Document to meet the Medicare Conditions of Participation and rode with the surveyor in 2024.
      - Request additional visits from insurers.
      Staff RN, Cardinal Rehabilitation Hospital, Jun 2016 - Mar 2021
      - Cared for stroke, brain injury and joint replacement patients.
      - Gave medications and tube feedings.
      - Carried out bowel and bladder programs.
      - Practiced transfers and dressing with patients between therapy sessions.
      - Handled agitated patients without restraints.
      - Served as relief charge on weekends.
      - Reported progress at team conference.
      Preschool Teacher, Rainbow Bridge Learning Center, Aug 2009 - Jul 2013
      - Led a room of 16 four year olds.
      - Planned weekly themes and art projects.
      - Met with parents twice a year.
      - Kept the classroom clean and safe.
      Sales Associate, Fashion Corner, Oct 2006 - Jul 2009
      - Helped customers in the fitting room.
      - Folded and hung new stock.
      - Opened store credit cards.
      - Put up sale signs and returned unwanted items to the racks.
      Education
      RN to BSN, Commonwealth University Online, 2020
      Associate of Science in Nursing, Bluegrass Technical College, 2016
      Licenses
      Registered Nurse, current
      Basic Life Support
      Volunteer
      Take blood pressures once a month at the senior center and serve as first aid helper for my son's scout troop.
    labels:
      care_tech: { grade: 1, met: "YYYYYYYYYY" }
      medical_assistant: { grade: 1, met: "YNYYYNNYN" }
      nurse_supervisor: { grade: 3, met: "YYYYYYYYYN" }
  - text: |
      PLANT CARE TECHNICIAN
      Summary
      Outdoor loving hard worker with a green thumb and an eye for detail. Comfortable working alone on a route or with a crew. Looking for steady indoor employment with benefits and a chance to learn something new.
      Skills
      Plant health, pruning, pest identification, irrigation, route planning, lifting up to 60 pounds, customer relations, box truck driving
      Experience
      Plant Care Technician, Evergreen Interiors, Mar 2022 - Present
      - Water, trim and feed live plants at 45 offices, two hospitals and a medical clinic.
      - Assess each plant and write up a care plan for the ones that are struggling.
      - Treat fungus and insect infections before they spread.
      - Lift and transfer large trees into new containers.
      - Put up and take down holiday displays in lobbies.
      - Check in with building managers and get service tickets signed.
      - Keep the company van clean and stocked.
      - Suggest replacements and pass leads to the sales office.
      Nursery Assistant, Thornton's Garden Center, Apr 2018 - Feb 2022
      - Potted seedlings and moved flats between greenhouses.
      - Advised shoppers on what grows in sun and shade.
      - Loaded mulch and stone into customers' vehicles.
      - Recorded greenhouse temperatures morning and night.
      - Sold and tied down Christmas trees.
      - Watched over two high school helpers in the spring rush.
      - Ran the outdoor register.
      Groundskeeper, Oak Hill Cemetery, May 2015 - Mar 2018
      - Mowed and trimmed 30 acres.
      - Set up tents and chairs for services.
      - Laid sod and leveled markers.
      - Plowed and salted the drives in winter.
      - Sharpened blades and changed oil on mowers.
      Dishwasher, Harbor House Restaurant, Jun 2013 - Apr 2015
      - Washed dishes, pots and floor mats.
      - Peeled shrimp and potatoes for the cooks.
      - Took out trash and broke down boxes.
      - Helped unload the seafood delivery and put it on ice before the dinner shift started.
      Education
      Horticulture classes, Greenfield Community College, 2016 - 2017, no degree
      Diploma, Greenfield Area High School, 2013
      Certifications
      Commercial pesticide applicator license
      Interests
      Community garden plot holder, beekeeping, kayaking and playing bass guitar in a cover band on weekends.
    labels:
      care_tech: { grade: 0, met: "YNNNNNNNNN" }
      medical_assistant: { grade: 0, met: "NNNNNNNNN" }
      nurse_supervisor: { grade: 0, met: "NNNNNNNNNN" }
  - text: |
      CLINICAL ASSISTANT / PHLEBOTOMIST
      Summary
      Well rounded health care employee with a gentle touch and more than ten years around patients. Works quickly without cutting corners. Seeking full time hours after my office was bought out.
      Skills
      Butterfly and straight needle, centrifuge, Epic, order entry, OSHA bloodborne pathogens, chain of custody, patient identification, teamwork
      Experience
      Clinical Assistant, Heartland Cardiology Associates, Jan 2023 - Oct 2026
      - Called patients back and recorded weight, blood pressure, pulse and oxygen level.
      - Went over medicines and allergies and pended orders for the doctor.
      - Performed EKGs and put on Holter monitors.
      - Did finger sticks for the Coumadin clinic.
      - Set up echo and stress test appointments and gave instructions.
      - Helped with phones and check out when the desk was short.
      - Requested records from hospitals before new patient visits.
      - Ordered supplies for six exam rooms.
      Phlebotomist, Unity Memorial Hospital, May 2019 - Dec 2022
      - Did 40 or more morning draws on the floors, in ICU and in the newborn nursery.
      - Followed the posted precautions for each room.
      - Labeled, spun and sent out specimens.
      - Collected drug screens for employers.
      - Let nurses know when a patient refused.
      - Helped students get their first sticks.
      Nursing Assistant, Unity Memorial Hospital, Aug 2015 - Apr 2019
      - Gave baths, changed linens and helped patients to the bathroom on the orthopedic floor.
      - Boosted and turned patients with a partner.
      - Emptied catheters and recorded intake and output.
      - Answered lights and passed trays.
      - Wheeled patients out at discharge.
      Sandwich Maker, Sub Station, Sep 2013 - Jul 2015
      - Made orders and baked bread.
      - Sliced meats and vegetables.
      - Closed the store on weeknights.
      - Refilled the drink station and chip rack and kept the dining area swept during lunch.
      Education
      Medical Assistant Certificate, Plainview Technical Institute, 2022
      Phlebotomy course, Plainview Technical Institute, 2019
      Diploma, Plainview High School, 2013
      Certifications
      Registered Medical Assistant, AMT
      CNA, kept active on the state registry
      Healthcare Provider CPR
      Personal
      Regular platelet donor and a helper at community blood drives. Mother of twins and secretary of their school's parent group.
    labels:
      care_tech: { grade: 3, met: "YYYYYYYNYY" }
      medical_assistant: { grade: 3, met: "YYYYYYYN?" }
      nurse_supervisor: { grade: 1, met: "NNNNNN?NNN" }
  - text: |
      REGISTERED NURSE, NEW TO THE AREA
      Summary
      Enthusiastic early career nurse with a solid start as an aide. Eager to learn and open to any unit or role while I get settled. Positive attitude and excellent references.
      Skills
      Meditech, SBAR, patient safety, pain management, catheter insertion, glucose monitoring, empathy, adaptability
      Experience
      Registered Nurse, Progressive Care, Fairmont Community Hospital, Jul 2025 - Oct 2026
      - Assessed four patients a shift and updated their plans of care.
      - Gave scheduled medicines, injections and heparin and insulin drips.
      - Placed IVs, drew labs and read rhythm strips.
      - Changed dressings and chest tube sites.
      - Reviewed heart failure instructions with patients going home.
      - Reported concerns to the charge nurse and physician.
      - Joined morning rounds with pharmacy and social work.
      - Finished a residency project on preventing catheter infections.
      Certified Nurse Aide, Brookside Retirement Village, May 2021 - Jun 2025
      - Helped seniors with morning and bedtime routines while in nursing school.
      - Used mechanical lifts and two person transfers.
      - Took monthly vitals and weights.
      - Worked in the dementia cottage every other weekend.
      - Wore full protective gear and screened visitors during outbreaks.
      - Kept residents company at the end of life.
      - Charted care on a tablet.
      Swim Instructor, Fairmont Family Recreation Center, Jun 2018 - Apr 2021
      - Taught group lessons for ages three to ten.
      - Filled out progress cards for parents.
      - Guarded during open swim.
      - Set up lane lines and put away equipment.
      Ice Cream Scooper, Dairy Dream, May 2017 - Sep 2017
      - Served cones and sundaes at a walk up window.
      - Made change and cleaned machines.
      - Decorated cakes for special orders.
      - Restocked cups, spoons and toppings and wiped down the picnic tables at the end of each night before locking up.
      Education
      Bachelor of Science in Nursing, Fairmont State College, 2025
      Clinical rotations in pediatrics, obstetrics, mental health and community health. Coursework in nursing leadership and health policy.
      Licenses
      RN license, issued June 2025
      BLS
      Activities
      Student nurses association fundraising chair. Went on a one week service trip to Guatemala. Dean's list for five semesters.
    labels:
      care_tech: { grade: 2, met: "YYYYYYYYYY" }
      medical_assistant: { grade: 2, met: "YNYYYNNN?" }
      nurse_supervisor: { grade: 2, met: "YNNYYNYYYY" }
  - text: |
      NURSE MANAGER
      Career Summary
      Health care leader with twenty years of progressive responsibility. Skilled at turning around struggling departments and keeping good employees. Most recently focused on operations and looking to be nearer to patient care again.
      Skills
      Budgets, payroll approval, recruiting, Lean, root cause analysis, Kronos, policy development, labor relations, public speaking
      Experience
      Nurse Manager, Senior Behavioral Health Unit, Lakeland Medical Center, Feb 2018 - Present
      - Accountable around the clock for a 22 bed inpatient unit for adults over 65.
      - Lead 41 nurses and technicians, including hiring, discipline and annual reviews.
      - Guided the unit through two accreditation visits and a CMS complaint investigation.
      - Lowered restraint use by 60 percent with a new comfort program.
      - Chair treatment team meetings and audit treatment plans.
      - Teach crisis prevention to new employees.
      - Investigate medication errors and injuries.
      - Manage a $3.8 million budget.
      House Supervisor, Lakeland Medical Center, Jun 2013 - Jan 2018
      - Acted as the administrator on site at night.
      - Assigned beds and moved staff between floors.
      - Went to all codes and security calls.
      - Called in the surgery team for emergencies.
      - Spoke with families after a death.
      Staff Nurse, Oncology, Lakeland Medical Center, Jul 2006 - May 2013
      - Evaluated patients each shift and adjusted nursing care to their response.
      - Infused chemotherapy, blood and pain medicine through ports.
      - Treated radiation burns and surgical sites.
      - Explained side effects to patients and families.
      - Kept protective isolation for patients with low counts.
      Bank Teller, Citizens Savings, Aug 2000 - Jun 2003
      - Cashed checks and took deposits.
      - Balanced a drawer daily.
      - Sold savings bonds and travelers checks.
      - Rolled coin, reordered checks for customers and let people into their safe deposit boxes.
      Education
      Master of Science in Nursing, Administration, Upland University, 2016
      Bachelor of Science in Nursing, Upland University, 2006
      Licensure
      Registered Nurse
      Nurse Executive, board certified
      Presentations and Service
      Poster on reducing restraints at the state hospital association meeting, 2023. Member of the advisory committee for the local college's nursing program. Volunteer usher at the community theater and an avid birdwatcher.
    labels:
      care_tech: { grade: 0, met: "YYY??YNYNY" }
      medical_assistant: { grade: 0, met: "YN?Y?NNNN" }
      nurse_supervisor: { grade: 3, met: "YYYYYYYYYY" }
  - text: |
      DIALYSIS TECHNICIAN
      Summary
      Steady and observant caregiver who came to health care after years in transportation. Patients ask for me by name. I am looking for a new setting where I can use more of my skills and work toward a nursing degree.
      Skills
      Cannulation, machine set up, water testing, aseptic technique, computer charting, fall prevention, French and Haitian Creole
      Experience
      Dialysis Technician, Bayview Kidney Center, Nov 2022 - Present
      - Put four patients at a time on and off treatment in an outpatient clinic.
      - Weigh patients and log blood pressure and pulse every 30 minutes in the computer.
      - Insert needles in fistulas and grafts and draw the monthly labs.
      - Check blood sugars on diabetics.
      - Watch for cramping and hypotension and call the nurse.
      - Bleach chairs and machines between patients and follow the hepatitis B room rules.
      - Lift patients from wheelchair to recliner with the sling.
      - Remind patients about fluid limits.
      - Test the water system before opening.
      CNA, Palm Terrace Rehabilitation, Jan 2019 - Oct 2022
      - Provided total care for nine residents on the overnight shift.
      - Changed briefs, gave mouth care and got early risers washed and dressed.
      - Repositioned residents and checked their skin.
      - Responded to bed alarms.
      - Went with residents to outside appointments.
      - Gave report to the day aides.
      Shuttle Driver, Sunway Airport Parking, Mar 2013 - Dec 2018
      - Drove travelers between the lot and terminals.
      - Loaded and unloaded luggage.
      - Inspected the bus before each shift.
      - Operated the wheelchair ramp.
      - Had no accidents in five years.
      Stock Clerk, Caribe Supermarket, Jun 2010 - Feb 2013
      - Filled shelves and rotated dairy.
      - Unloaded trucks.
      - Helped customers find items.
      - Cleaned spills and the back room.
      - Built end of aisle displays and flattened boxes for the baler.
      Education
      High school equivalency, Bayview Adult Center, 2012
      Nursing assistant course, Sunrise Health Academy, 2018
      Employer dialysis training, 12 weeks, 2023
      Certifications
      Certified Clinical Hemodialysis Technician
      Certified Nursing Assistant, renewed 2026
      CPR/AED
      Community
      Deacon at my church and driver for the van that brings older members to Sunday service.
    labels:
      care_tech: { grade: 3, met: "YYYYYYYNYN" }
      medical_assistant: { grade: 2, met: "?YYYYNNNN" }
      nurse_supervisor: { grade: 1, met: "NNNNNN?N?N" }
