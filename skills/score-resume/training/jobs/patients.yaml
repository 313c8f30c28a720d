# Invented, model-written and model-labelled.
jobs:
  home_health_rn:
    title: "RN Case Manager, Home Health"
    duties:
      - "Admit patients and manage a caseload in their homes"
      - "Provide skilled nursing care and teaching"
      - "Coordinate with physicians, therapists, social work and aides"
      - "Complete documentation within 24 hours and share on-call"
    requirements:
      - { text: "Current RN license in this state or a compact state", required: true }
      - { text: "At least two years of recent (within the last 3 years) hands-on nursing care of adults in a hospital, skilled facility or home setting", required: true }
      - { text: "Performs comprehensive patient assessments and establishes and revises the plan of care together with the physician and other disciplines", required: true }
      - { text: "Clinical competence in wound care, including negative pressure therapy", required: true }
      - { text: "IV therapy, PICC and central line care", required: true }
      - { text: "Experience educating patients, families and caregivers", required: true }
      - { text: "Charting in an EMR", required: true }
      - { text: "BLS/CPR, must be current", required: true }
      - { text: "Home health: 1 year (Preferred)", required: false }
      - { text: "OASIS experience strongly preferred", required: false }
      - { text: "BSN", required: false }
      - { text: "Has directed or supervised LPNs, aides or other care staff", required: false }
  billing_specialist:
    title: "Patient Accounts / Billing Specialist"
    duties:
      - "Submit claims and follow up unpaid and denied accounts for a multi-specialty group"
      - "Post payments and balance daily"
      - "Help patients with statements and payment plans"
      - "Back up registration and the front desk"
    requirements:
      - { text: "2+ years of medical billing or insurance follow up in a physician office, hospital or billing company", required: true }
      - { text: "Knowledge of CPT, ICD-10 and HCPCS coding", required: true }
      - { text: "Researches denied or rejected insurance claims and sees them through correction, resubmission or appeal", required: true }
      - { text: "Familiar with Medicare, Medicaid or managed care payer rules", required: true }
      - { text: "Insurance eligibility verification and/or prior authorizations", required: true }
      - { text: "Cash handling, taking payments, balancing a drawer or deposit", required: true }
      - { text: "Customer service experience by phone or in person, including difficult conversations about bills or complaints", required: true }
      - { text: "Understanding of HIPAA", required: true }
      - { text: "Microsoft Excel", required: true }
      - { text: "Epic Resolute: 1 year (Preferred)", required: false }
      - { text: "Active CPC, CPB or CCS-P credential a plus", required: false }
      - { text: "UB-04 facility or rural health clinic billing", required: false }
  practice_manager:
    title: "Practice Manager, Family Medicine"
    duties:
      - "Run daily operations of a seven provider clinic with 24 staff"
      - "Hire, schedule, develop and evaluate front and back office employees"
      - "Manage the budget, patient access and quality measures"
      - "Keep the site compliant and resolve patient concerns"
    requirements:
      - { text: "Minimum 3 years managing a physician practice, outpatient clinic or similar ambulatory care setting", required: true }
      - { text: "Bachelor's degree in Health Administration, Business, Nursing or related field, or an equivalent combination of education and experience", required: true }
      - { text: "Supervisory experience to include interviewing, scheduling and evaluating staff", required: true }
      - { text: "Preparing or managing an operating budget", required: true }
      - { text: "Solid understanding of the healthcare revenue cycle from registration and coding through claims and collections", required: true }
      - { text: "Knowledge of HIPAA, OSHA and CLIA requirements", required: true }
      - { text: "Hands-on use of an electronic health record or practice management system", required: true }
      - { text: "Track record of resolving patient or customer complaints", required: true }
      - { text: "Proficiency in Microsoft Office", required: true }
      - { text: "Experience with value based care or quality programs such as MIPS, HEDIS, PCMH", required: false }
      - { text: "FQHC or community health center background, with UDS reporting and sliding fee scale, preferred", required: false }
      - { text: "Spanish (Preferred)", required: false }
resumes:
  - text: |
      REGISTERED NURSE
      Summary
      Caring and dedicated nurse with a strong work ethic who provides quality patient centered care to diverse populations. Nursing is my second career and my calling. Team player, quick thinker, looking for a change from twelve hour nights.
      Highlights
      Med/surg, telemetry, assessment, IV starts, PICC care, wound vac, ostomy, foley, NG tubes, blood products, insulin drips, fall prevention, Epic, Pyxis, patient advocacy, delegation, prioritization, HIPAA, time management
      Experience
      Staff RN / Relief Charge, 07/2018 to Current
      St. Brendan Regional Medical Center - City, State
      Care for 5 to 6 adult and geriatric patients on a 34 bed medical surgical telemetry floor with CHF, COPD, sepsis, diabetes and post op bowel and joint surgery. Perform head to toe assessments, update the plan of care and call the physician with changes. Give oral and IV meds, draw labs from central lines and do complex dressing changes. Teach patients and families about new medications, injections and drains before they go home and work with the case manager and therapy on discharge needs. Charge two nights a week, making assignments for 7 nurses and 3 techs and handling family complaints. Have precepted nine new grads. Skin champion for the unit, collect data for the quarterly pressure injury survey. Respond to codes and rapid responses. Floated to the COVID unit for most of 2020.
      RN, 02/2016 to 06/2018
      Laurel Heights Nursing and Rehab - City, State
      Passed medications and did treatments for 24 short stay residents. Completed admissions, took off orders and did daily Medicare charting in PointClickCare. Managed tube feedings and trachs. Directed the aides on my hall. Counted narcotics each shift. Notified families of falls and order changes. Was on duty during two state surveys with no tags on my cart.
      Nurse Aide (weekends), 01/2013 to 01/2016
      Laurel Heights Nursing and Rehab - City, State
      Bathed, dressed, fed and transferred residents while attending nursing school during the week. Took vitals and weights. Answered lights promptly. Sat with dying residents who had no family. Picked up holidays so coworkers with small children could be home.
      Assistant Branch Manager, 05/2003 to 10/2012
      Homestead Savings and Loan - City, State
      Began as teller and was promoted twice. Opened accounts, took consumer loan applications and balanced the vault. Scheduled and reviewed five tellers. Resolved customer problems with fees and fraud. Prepared monthly branch reports in Excel. Completed audits of cash drawers and security procedures. Branch was closed after a merger and I used the severance to go back to school.
      Education
      Associate Degree in Nursing, 2015
      Kettle Moraine Community College
      RN to BSN, 18 credits completed, currently taking a break
      Ridgeline University Online
      Licenses and Certifications
      Registered Nurse, multistate, active through 2028. BLS and ACLS current. NIH Stroke Scale. Med-surg certification 2020 to 2025, did not renew.
      Additional
      Nominated three times by patients for the hospital nursing excellence award. Help with blood pressure checks at the senior center once a month. Enjoy quilting and kayaking. References gladly provided.
      Additional Skills
      acute care, admissions, banking, cardiac, care plans, cash handling, charting, customer service, diabetes, discharge, documentation, geriatrics, infection control, injections, loans, Medicare, medication administration, oxygen, rehab, scheduling, teaching, vital signs, wound care
    labels:
      home_health_rn: { grade: 3, met: "YYYYYYYYNNNY" }
      billing_specialist: { grade: 0, met: "NNN?NYYYYNNN" }
      practice_manager: { grade: 1, met: "N??NNNYYYNNN" }
  - text: |
      REVENUE CYCLE SPECIALIST
      Professional Summary
      Persistent and knowledgable biller with 16 years getting claims paid. Detail oriented, works well under pressure and keeps up with constant changes in the industry. Looking for a company that appreciates loyalty and hard work.
      Skills
      CPT, ICD-10, HCPCS, modifiers, CMS-1500, EOB, ERA, Medicare, Medicaid, Blue Cross, workers comp, no fault, appeals, aging, refunds, charge entry, payment posting, athenaOne, Medisoft, Availity, Waystar, medical terminology, HIPAA, Excel, Word, 10 key, fax, scanner
      Work History
      Revenue Cycle Specialist II, 03/2019 to Current
      Summit Ridge Orthopedic Associates - City, State
      - Responsible for insurance A/R of four surgeons and two PAs
      - Scrub and submit approx 250 claims a day and fix clearinghouse rejections
      - Work denials for bundling, global period, medical necessity and timely filing, write appeal letters and sit on hold with payers
      - Compare op notes to codes and send back to the coder when something looks off
      - Brought over 90 day balance from 27% down to 12%
      - Check benefits and get prior auth for MRIs and injections when the surgery scheduler is out
      - Explain statements to patients and set up payment plans
      - Keep a denial spreadsheet by reason and payer for the administrator
      - Trained the last three people hired in the business office
      Medical Biller, 08/2013 to 02/2019
      Accuclaim Billing Service - City, State
      - Did full cycle billing for a podiatrist, a chiropractor and two family doctors
      - Keyed demographics and charges from superbills
      - Posted insurance and patient payments and adjustments and balanced to the deposit daily
      - Billed secondaries, mailed statements and turned accounts over to collections
      - Ran month end reports for each client
      - Kept provider CAQH profiles attested and sent in Medicare revalidations
      Front Desk Receptionist, 04/2010 to 07/2013
      Elmwood Foot and Ankle - City, State
      - Checked patients in and out, copied cards and collected copays
      - Answered four phone lines and made appointments
      - Called insurance to verify coverage for orthotics
      - Pulled and filed paper charts and helped scan them when we went electronic
      - Opened the office and confirmed the next days schedule
      Waitress, 06/2002 to 03/2010
      Route 9 Diner - City, State
      - Served breakfast and lunch to a loyal crowd of regulars
      - Ran the register and closed out my own checks
      - Handled a nine table section and the counter
      - Stocked, cleaned and did whatever was needed to get through the rush
      Education
      Certificate, Medical Office Administration, 2010
      Hudson Career Institute
      High School Diploma, 2002
      Certifications
      Took the CPC prep course in 2021, have not sat for the exam. Yearly compliance and fraud, waste and abuse training.
      Additional Information
      Have worked from home two days a week since 2020 with no drop in production and have a private office with a locking door. Perfect attendance in 2023 and 2024. Team mom for travel soccer and in charge of collecting the fees. Notary commission expired last year. Can provide references from physicians I have billed for.
      Keywords
      accounts receivable, adjustments, billing, cash register, charts, claims, clerical, coding, collections, credentialing, customer service, data entry, filing, insurance verification, orthopedics, phones, receptionist, scheduling, spreadsheets, statements
    labels:
      home_health_rn: { grade: 0, met: "NNNNNN?NNNNN" }
      billing_specialist: { grade: 3, met: "YYYYYYYYYNNN" }
      practice_manager: { grade: 1, met: "NNNNY?Y?YNNN" }
  - text: |
      DIRECTOR OF FIRST IMPRESSIONS
      Objective
      Friendly and professional people person seeking a full time position with benefits in a medical setting where I can grow. Fluent in Spanish and English. I treat every patient the way I would want my mom treated.
      Skills
      Multi line phones, scheduling, registration, check in, check out, insurance verification, referrals, copays, eClinicalWorks, Phreesia, scanning, medical records, confidentiality, Microsoft Word, Outlook, typing 45 wpm, multitasking, empathy, problem solving
      Experience
      Director of First Impressions (Front Desk)
      09/2022 to Current
      Sunny Days Pediatrics - City, State
      Greet about 90 families a day for five providers. Register new patients and update address and insurance at every visit. Run eligibility the day before on the Medicaid and commercial portals and call parents when coverage is termed or the wrong PCP is listed. Collect copays and old balances, post them to the account and balance my drawer at night. Book well checks and same day sick visits and work the no show list. Send referrals to specialists and get the authorization number if the plan needs one. Take messages for the triage nurse. Print shot records and school forms and process records releases per HIPAA. Interpret in the exam room when asked. Billing questions I transfer to our outside billing company. Showed two new receptionists the ropes. Keep the waiting room tidy and the sticker basket full.
      Patient Access Rep (per diem)
      01/2021 to 08/2022
      Mercy Plains Hospital - City, State
      Registered emergency room patients at the bedside on evenings and weekends using Cerner. Obtained signatures on consent and privacy forms, completed the Medicare secondary payer questionnaire and put on arm bands. Gave financial assistance applications to self pay patients. Screened visitors and gave directions. Stayed calm with people who were scared, in pain or intoxicated. Covered the switchboard overnight a few times.
      Customer Care Agent
      05/2018 to 11/2020
      Telvista Wireless - City, State
      Took back to back calls on the bilingual line regarding bills, plans and lost phones. Processed card payments and made payment arrangements on past due accounts. Issued credits within guidelines. Met goals for handle time and surveys. Noted every account thoroughly. Center was closed and the work was sent elsewhere.
      Cashier
      06/2015 to 04/2018
      Dollar Corral - City, State
      Rang up purchases, bagged, stocked shelves and recovered the store at closing. Blew up balloons for parties. Watched for shoplifters. Was trusted to do returns and voids when the manager was on break. Worked after school and then full time after graduating.
      Education
      Pre-nursing prerequisites, 2017 to 2019, incomplete
      Llano Vista College
      Completed Medical Terminology, Anatomy I and English Composition
      High School Diploma, 2016
      Eastside High School
      Certifications
      CPR (expired 2023). Mandated reporter training.
      Volunteer Work
      Help at the parish health fair each fall signing people in and translating. Take my grandmother to all of her appointments and keep track of her pills. Employee of the month March 2024. Have my own car and can work at more than one location if needed.
      Other Skills
      appointments, bilingual, billing, cash drawer, cashier, Cerner, clerical, copying, customer service, data entry, emergency room, faxing, filing, forms, HIPAA, Medicaid, messages, pediatrics, receptionist, stocking, switchboard, translation
    labels:
      home_health_rn: { grade: 0, met: "NNNNNN?NNNNN" }
      billing_specialist: { grade: 2, met: "NNN?YYYYNNNN" }
      practice_manager: { grade: 1, met: "NNNN??Y?YNNY" }
  - text: |
      PHYSICAL THERAPIST / CLINIC DIRECTOR
      Summary
      Evidence based clinician and emerging business leader with a passion for helping people move better. Builds strong relationships with patients, staff and referral sources. Committed to clinical excellence and to sustainable growth.
      Areas of Expertise
      Orthopedics, sports medicine, manual therapy, dry needling, vestibular, gait and balance, post surgical protocols, therapeutic exercise, outcomes, WebPT, Medicare compliance, marketing, mentoring, KPIs, Microsoft Office
      Experience
      Clinic Director, 01/2020 to Current
      Stride Forward Physical Therapy - City, State
      Run a free standing outpatient clinic seeing 260 visits a week while carrying a 70% caseload. Hire, schedule and review 3 therapists, 2 assistants and 2 front office staff. Accountable for the clinic budget and go over the P&L monthly with the regional VP. Track arrival rate, units per visit, copay collection and referrals and made changes to reminder calls that cut cancellations from 16 to 9 percent. Audit charts for correct CPT codes, eight minute rule and signed plans of care, and write letters of medical necessity when central billing gets a denial. Site officer for HIPAA and OSHA. Resolve patient complaints and follow up on satisfaction surveys. Call on orthopedic and primary care offices. Evaluate and treat patients of all ages and teach home programs. Clinical instructor for two students a year.
      Home Health Physical Therapist, 06/2015 to 12/2019
      Visiting Care of the Foothills - City, State
      Made 28 visits a week across two rural counties to homebound seniors after joint replacement, stroke and falls. Performed start of care and discharge OASIS on therapy only cases including medication review. Assessed home safety, established goals and plan of care and recommended equipment. Instructed caregivers in transfers. Case conferenced with nursing, OT and social work and phoned physicians for orders. Documented on a tablet in Homecare Homebase. Removed staples per protocol. Supervised one assistant.
      Staff Physical Therapist, 08/2012 to 05/2015
      Canyon View Hospital - City, State
      Rotated through acute care, ICU and inpatient rehab. Mobilized patients with lines and monitors and made discharge recommendations at daily rounds. Taught the pre op joint class. Served on the falls committee. Worked one weekend a month and rotating holidays. Gave body mechanics in services to nursing and housekeeping.
      Personal Trainer, 05/2007 to 07/2009
      Ironworks Athletic Club - City, State
      Designed workouts for members and led an early morning boot camp. Sold training packages and did fitness assessments. Covered the front desk and smoothie bar. Cleaned and reracked equipment. Saved money and completed observation hours for graduate school.
      Education
      Doctor of Physical Therapy, 2012
      Alta Mesa University of Health Sciences
      Bachelor of Science, Exercise Science, 2007
      Pinecrest State University
      Licensure
      Licensed Physical Therapist, active. Orthopedic Clinical Specialist, 2021. BLS current. Strength and conditioning certification, lapsed 2014.
      Community
      Provide free injury screens for a running club and sideline coverage for high school football. Speak on fall prevention at the library. Two time finisher of a fifty mile trail race. Interested in either a larger leadership role or a return to full time patient care.
      Additional Skills
      acute care, assessment, budget, caregiver training, coaching, discharge planning, documentation, evaluation, fitness, geriatrics, hiring, home health, leadership, modalities, patient care, quality, rehabilitation, sales, scheduling, stroke, supervision, treatment plans
    labels:
      home_health_rn: { grade: 1, met: "NNYNNYYYYYNY" }
      billing_specialist: { grade: 1, met: "N??YN?YYYNNN" }
      practice_manager: { grade: 3, met: "YYYYY?YYYNNN" }
  - text: |
      PRACTICE ADMINISTRATOR
      Executive Profile
      Seasoned healthcare leader who wears every hat in the building. Twenty four years with physician practices from the exam room to the corner office. Loyal, resourceful and discreet. Seeking new opportunity following sale of the practice to a hospital system.
      Skill Highlights
      Operations, human resources, payroll, accounts payable, budgeting, revenue cycle, credentialing, managed care contracts, MIPS, HEDIS, PCMH, HIPAA, OSHA, CLIA, NextGen, QuickBooks, Excel, Word, physician relations, patient satisfaction, purchasing, facilities
      Professional Experience
      Practice Administrator 02/2014 to 09/2026
      Briarwood Internal Medicine - City, State
      Directed all non clinical operations for six physicians and two nurse practitioners at two locations with 27 employees. Recruited, oriented, evaluated and disciplined staff and wrote the employee handbook. Prepared annual budget of $5.2M and reviewed financial statements and provider productivity with the partners monthly. Oversaw three billers, monitored days in A/R and approved write offs. Completed credentialing and payer enrollment for every new provider. Built appointment templates and the call schedule. Led conversion from paper to NextGen. Attested for MIPS each year and achieved medical home recognition, closing care gaps to earn $140K in quality bonuses. Served as privacy and safety officer. Dealt with unhappy patients, the landlord, the phone company and the snow plow. Started telehealth in one week in March 2020. Stayed on through the transition to new ownership.
      Billing Supervisor 06/2008 to 01/2014
      Lakeside Cardiology Consultants - City, State
      Working supervisor of four. Coded office visits, echos and stress tests with CPT and ICD-9 and filed electronic claims to Medicare, Medicaid and commercial carriers. Appealed denials and worked the aging report. Posted payments and reconciled the daily deposit. Met with patients about large balances. Obtained precertification for nuclear studies and caths. Updated the fee schedule and encounter forms every January. Educated doctors on documentation.
      Medical Assistant 09/2002 to 05/2008
      Office of a solo family physician - City, State
      Roomed patients, took vitals and histories, gave injections, drew blood and did EKGs. Called in prescriptions and gave normal results over the phone. Worked the front window on Wednesdays making appointments and verifying insurance. Autoclaved instruments and kept the sample closet. Gradually took over ordering and the day sheet when the doctors wife retired.
      Sales Clerk 05/2000 to 08/2002
      Hartley Drug - City, State
      Waited on customers at the front and pharmacy registers. Put up stock, checked for outdates and developed film. Delivered prescriptions to shut ins around town. Worked evenings while going to school.
      Education
      Associate of Applied Science, Medical Assisting, 2002
      Fox River Business College
      Coursework toward B.S. Health Administration, 2011 to 2013
      Concord Valley University
      Certifications
      Certified Medical Manager, 2016. Certified Professional Coder 2009, lapsed 2018. CMA, lapsed.
      Affiliations
      Past secretary of the county medical office managers association. Chamber of commerce member. Organized the practices yearly flu shot drive through and coat collection. Sunday school teacher and proud grandmother of two. Letters of recommendation from all six physician partners are available on request. Can begin right away.
      Keywords
      accounts receivable, administration, benefits, billing, cardiology, coding, collections, compliance, contracts, customer service, EKG, financial statements, hiring, injections, insurance, internal medicine, medical records, phlebotomy, policies, scheduling, supervision, vendors
    labels:
      home_health_rn: { grade: 0, met: "NNNNN??NNNN?" }
      billing_specialist: { grade: 2, met: "Y?YYYYYYYNNN" }
      practice_manager: { grade: 3, met: "YYYYYYYYYYNN" }
  - text: |
      LICENSED PRACTICAL NURSE
      Summary
      Experienced LPN with a big heart and a good sense of humor. Have worked in many different settings and can adapt to anything. Reliable, never call off. Patients and familys often request me by name.
      Highlights
      Medication administration, wound care, catheters, g-tubes, trach care, injections, blood sugars, venipuncture, vital signs, dementia care, hospice, charting, infection control, MatrixCare, Kinnser, communication, compassion
      Experience
      LPN Visit Nurse
      10/2020 to Current
      Hearthside Home Health - City, State
      See 6 or 7 mostly elderly Medicare patients a day in their homes using my own car. Follow the plan of care set up by the RN case manager and report any changes to her and the doctor. Do wound care including packing, compression wraps and wound vacs, measure and photograph weekly. Change foleys, draw labs and drop them at the hospital, fill pill boxes. Teach patients and caregivers about diabetes, low salt diet, daily weights and when to call us. Chart in Kinnser the same day. Order supplies. Call patients the night before to set up times. Take weekend call once a month. Have dealt with dogs, bed bugs and no running water and still got the visit done.
      Charge Nurse 3-11
      03/2012 to 09/2020
      Good Shepherd Manor - City, State
      Responsible for 30 long term residents and over 4 CNAs. Made out aide assignments and saw that showers and rounds were done. Did two med passes, treatments and tube feedings. Transcribed orders, faxed pharmacy and filled out incident reports. Sent residents out to the ER when needed. Gave comfort meds and supported families at end of life along with hospice. Oriented new nurses to the floor. Attended care conferences and mandatory in services. Checked the crash cart and refrigerator temps.
      Clinic Nurse
      07/2008 to 02/2012
      Tri-County Urology - City, State
      Roomed patients, ran urines and bladder scans and assisted with cystoscopies and vasectomies. Returned patient calls. Scheduled surgeries and CT scans and called insurance companies for prior approval on medications. Cleaned scopes. Helped answer phones and check out when the front was short. Left when the doctor retired.
      Sewing Machine Operator
      08/2001 to 12/2006
      Dixie Belle Apparel - City, State
      Set sleeves and collars on uniform shirts at piece rate. Inspected own work and kept bundle tickets. Ran serger and buttonhole machine. Plant moved overseas and I qualified for retraining money, which paid for nursing school.
      Education
      Practical Nursing Diploma, 2008
      Coosa Valley Technical College
      GED, 2001
      Accepted to LPN to RN bridge program in 2019, withdrew for family reasons and hope to reapply
      Licenses
      LPN, active and in good standing. CPR for healthcare providers, good until 06/2027. IV therapy course 2010, have not used it in years. Drivers license and full coverage auto insurance.
      Personal
      Took care of my own father at home through Alzheimers so I know what families go through. Camp nurse one week each summer for church youth. I like flower gardening and yard sales. Prefer days, no more than forty five minutes from home.
      Other Skills
      admissions, blood pressure, charge nurse, diabetes, documentation, dressing changes, elderly, home health, incident reports, labs, long term care, Medicare, ordering, patient care, phones, scheduling, specimens, supervising, teaching, urology
    labels:
      home_health_rn: { grade: 1, met: "NY?Y?YYYYNNY" }
      billing_specialist: { grade: 0, met: "NNN?YN?NNNNN" }
      practice_manager: { grade: 0, met: "NN?NNNYNNNNN" }
  - text: |
      NURSE CASE MANAGER / UTILIZATION REVIEW
      Professional Summary
      Versatile BSN prepared professional with 23 years spanning bedside, community and managed care. Strong clinical judgement and negotiation skills. Promotes cost effective, high quality outcomes across the continuum. Misses seeing patients face to face.
      Skills
      Utilization management, InterQual, MCG, prior authorization, concurrent review, appeals, discharge planning, care coordination, motivational interviewing, Medicare Advantage, Medicaid, CMS guidelines, NCQA, ICD-10, CPT, HIPAA, Facets, Meditech, Word, Excel, Outlook
      Experience
      Clinical Review Nurse Consultant, 04/2021 to Current
      Evergreen Mutual Health Plan - Remote
      Review 25 to 30 requests a day for inpatient, skilled nursing and home care services against criteria and the members benefits. Verify eligibility and that diagnosis and procedure codes match the clinicals. Approve or refer to the medical director and prepare denial letters in plain language within regulatory time frames. Speak with hospital case managers and provider offices. Call high risk members after discharge to go over medications and follow up appointments. Score 98% on inter rater audits. Act as a buddy for new reviewers. Participate in a work group on reducing readmissions.
      RN Case Manager, 09/2014 to 03/2021
      Compass Rose Home Care and Hospice - City, State
      Managed 25 home health patients in a Medicare certified agency. Did admissions, recerts and discharges with OASIS, reconciled medications and wrote the 485. Provided skilled visits for wounds, ostomies, PICC lines and home IV antibiotics. Educated patients and families on heart failure, COPD and diabetes self care. Coordinated therapy, social work and equipment and obtained physician orders. Made supervisory visits on LPNs and aides. Cross covered hospice on call including pronouncements. Documented on laptop at point of care. Drove about 300 miles weekly.
      Staff Nurse, Intensive Care, 06/2006 to 08/2012
      Fort Ansley Memorial Hospital - City, State
      Cared for critically ill adults on ventilators, vasopressors and continuous dialysis in a 14 bed unit. Interpreted rhythms and hemodynamics. Assisted with bedside procedures. Member of the code team. Kept families informed and took part in goals of care meetings. Took two years off afterward following the birth of twins.
      Staff Nurse, Oncology, 07/2003 to 05/2006
      Fort Ansley Memorial Hospital - City, State
      Administered chemotherapy and blood, accessed ports and managed pain and nausea for five patients per shift. Maintained neutropenic precautions. Completed the new graduate residency. Served on the unit scheduling committee and helped put together a binder for newly diagnosed patients.
      Education
      Bachelor of Science in Nursing, 2003
      Mount Carmel Lakes University
      MSN Leadership, two courses taken in 2022
      Licenses and Certifications
      RN, compact license, unrestricted. Certified Case Manager (CCM), 2022. CCRN 2008 to 2014. BLS expired 2023, will renew prior to hire.
      Other Information
      Member of the state case management society. Parish nurse volunteer and band booster. Gave flu and COVID shots at county mass clinics on weekends in 2021. Continuing education in the past year has covered social determinants of health, opioid safety and ethics. Open to field, office or hybrid positions, and would consider part time to start.
      Additional Skills
      admissions, assessment, benefits, case management, chemotherapy, chronic disease, critical care, documentation, home health, hospice, ICU, infusion, insurance, managed care, oncology, pain management, patient education, quality, ventilators, wound care
    labels:
      home_health_rn: { grade: 3, met: "YNY?YYYNYYYY" }
      billing_specialist: { grade: 1, met: "N??YYN?YYNNN" }
      practice_manager: { grade: 1, met: "NY?N??YNY?NN" }
  - text: |
      DENTAL OFFICE MANAGER / TREATMENT COORDINATOR
      Summary
      High energy office leader who keeps the schedule full and the doctor on time. Excellent with people and with numbers. Proven record of increasing production and collections. Interested in bringing my talents to a larger dental or medical organization.
      Skills
      Dentrix, Eaglesoft, Weave, CDT codes, PPO, predeterminations, narratives, case presentation, CareCredit, recall, accounts receivable, payroll, hiring, HIPAA, OSHA, ordering, social media, Word, Excel, morning huddles
      Experience
      Office Manager
      06/2017 to Current
      Magnolia Family Dentistry - City, State
      Manage the day to day of a two dentist, three hygienist practice with 11 team members. Interview, hire and train front desk and assistants, approve time off, do yearly reviews with the owner and submit payroll. Set monthly production and collection goals and report on them, keep supplies under 6% of revenue. Present treatment plans and make financial arrangements. Verify dental benefits and send predeterminations. Submit claims daily with x-rays, post insurance checks and appeal denied crowns and scaling. Keep collections at 98% and make the calls on overdue accounts. Close out the day and take the deposit to the bank. Got our new associate credentialed with nine PPO networks. Hold the annual HIPAA and OSHA training and keep the binders. Smooth things over with upset patients and ask the happy ones for reviews. Redid the block schedule which added about $9,000 a month.
      Scheduling Coordinator
      02/2013 to 05/2017
      Parkway Orthodontics - City, State
      Answered phones and checked in up to 100 patients a day, mostly teens. Booked appointments, entered new patient information and sent letters to referring dentists. Took monthly contract payments. Filled holes in the schedule from the short call list. Ran the patient rewards contests and delivered cookies to referring offices at the holidays. Scanned old charts.
      Dental Assistant
      08/2008 to 01/2013
      Smiles on Main - City, State
      Assisted chairside with fillings, extractions and root canals. Took x-rays and impressions and made temporary crowns. Reviewed health history and took blood pressure. Gave post op instructions. Sterilized instruments and turned over rooms. Tracked lab cases. Moved to the front because of carpal tunnel.
      Shift Manager
      05/2004 to 07/2008
      Frosty Freeze Drive In - City, State
      Ran evening shifts with a crew of five teenagers. Counted registers, took inventory of cups and mix and locked up. Took care of wrong orders with a smile. Decorated ice cream cakes. Started as a carhop while in high school.
      Education
      Dental Assisting Certificate, 2008
      Gulf Plains Career Center
      High School Diploma, 2006
      Certifications
      Registered Dental Assistant with radiology permit (not renewed after 2015). BLS, current. Attended two practice management seminars on case acceptance and leadership.
      Additional Information
      Coordinate our yearly free dentistry day that serves about eighty people. Member of a national dental office managers group. Married with three boys, so nothing rattles me. I enjoy decorating, the beach and college baseball. Please do not contact my current employer until an offer is being considered, other references are available.
      Keywords
      appointments, billing, budget, cash handling, claims, collections, customer service, dental, deposits, front desk, goal setting, insurance, interviewing, inventory, leadership, marketing, office management, patient care, phones, scheduling, sterilization, x-rays
    labels:
      home_health_rn: { grade: 0, met: "NNNNN??YNNN?" }
      billing_specialist: { grade: 2, met: "?NYNYYYYYNNN" }
      practice_manager: { grade: 2, met: "Y?Y?Y?YYYNNN" }
  - text: |
      CERTIFIED PHARMACY TECHNICIAN
      Summary
      Accurate and efficient technician with retail and specialty experience. Able to keep a level head with a line out the door and the phone ringing. Seeking a Monday through Friday position in healthcare that makes use of my insurance knowledge.
      Highlights
      Prescription processing, third party rejections, prior authorizations, Medicare Part B and D, Medicaid, copay assistance, CoverMyMeds, sig codes, medical terminology, inventory, controlled substances, immunizations, HIPAA, data entry, Outlook, Teams, customer service
      Experience
      Patient Care Coordinator, 01/2022 to Current
      Meridian Oak Specialty Pharmacy - City, State
      - Complete benefits investigations for new rheumatology and dermatology patients under both medical and pharmacy coverage, finding deductible and out of pocket
      - Start prior authorizations, gather chart notes and ICD-10 codes from the prescriber and follow up until there is a decision
      - Send appeal packets prepared by the pharmacist when an authorization is denied
      - Enroll patients in manufacturer and foundation assistance
      - Make about 60 outbound calls daily to schedule refill deliveries and take card payments
      - Transfer side effect questions to the nurse or pharmacist
      - Document all contacts in the patient management system
      Lead Pharmacy Technician, 05/2015 to 12/2021
      Corner Well Drug - City, State
      - Typed, counted and labeled 400 prescriptions a day with the team
      - Transmitted claims to insurance and resolved rejects such as refill too soon, wrong ID and non formulary
      - Billed diabetic supplies to Part B
      - Rang out customers at the counter and drive thru and counted the till
      - Wrote the weekly schedule for six techs and trained new ones
      - Placed the wholesaler order, pulled outdates and did cycle counts
      - Gave flu and COVID vaccines under pharmacist supervision
      - Got the pharmacy ready for board inspections
      Photo Clerk / Cashier, 08/2012 to 04/2015
      Corner Well Drug - City, State
      - Helped customers with kiosk orders and passport pictures
      - Hung weekly sale tags and faced aisles
      - Unloaded the truck on Tuesdays
      - Was asked to cross train in pharmacy because of accuracy and attitude
      - Signed up the most loyalty cards in the store for two quarters
      Nanny, 06/2009 to 07/2012
      Private family - City, State
      - Cared for two children from infancy to preschool while parents worked
      - Prepared meals, did laundry and drove to activities and doctor visits
      - Kept a daily journal of naps and feedings
      - Traveled with the family on vacations and house sat when they were away
      Education
      General studies, 30 credits, 2009 to 2011
      Wabash Trail Community College
      High School Diploma, 2009
      Licenses
      CPhT through PTCB, current. State technician registration, current. Immunization certificate 2020. CPR expired 2022.
      Additional Information
      Received the quarterly values award for getting a patients medication covered after three denials. Comfortable using two monitors and several systems at once. Speak conversational Vietnamese. Enjoy baking, reading and volunteering at the food pantry. Considering going back to school for health information management if tuition assistance is offered by my next employer.
      Other Skills
      benefits, billing, calls, cash register, child care, claims, communication, compliance, documentation, faxing, filing, insurance, labeling, medications, multitasking, ordering, patient care, pharmacy, retail, scheduling, stocking, training, typing, vaccines
    labels:
      home_health_rn: { grade: 0, met: "NNNNNNNNNNNN" }
      billing_specialist: { grade: 2, met: "??YYYYYYNNNN" }
      practice_manager: { grade: 1, met: "NN?N???N?NNN" }
  - text: |
      MENTAL HEALTH THERAPIST / MEDICAL SOCIAL WORKER
      Summary
      Licensed clinical social worker with a strengths based, trauma informed approach. Meets clients where they are. Culturally humble, organized and committed to social justice. Experienced with individuals, families and groups across the life span.
      Skills
      CBT, DBT skills, motivational interviewing, crisis intervention, suicide risk assessment, DSM-5, biopsychosocial assessment, treatment planning, grief, case management, discharge planning, advance directives, community resources, Credible EHR, Epic, telehealth, Microsoft Office, Spanish (professional proficiency)
      Experience
      Outpatient Therapist III, 08/2019 to Current
      New Horizons Behavioral Health - City, State
      Provide individual therapy to a caseload of 65 adults with depression, anxiety, PTSD and co-occurring substance use in a community clinic. Complete intakes, assign diagnoses and update treatment plans every 90 days. Facilitate a weekly skills group and a family education night. Write progress notes within 48 hours that meet Medicaid standards and request additional sessions from managed care. Consult with the psychiatrist, nurse and peer specialists at team meeting. Provide clinical supervision for two associates working toward licensure and one intern. Rotate as the walk in crisis clinician. Protect confidentiality under HIPAA and 42 CFR Part 2. Sit on the peer chart review committee. Consistently meet productivity expectations.
      Medical Social Worker, 05/2014 to 07/2019
      Arroyo General Hospital - City, State
      Assessed patients on medical and orthopedic floors, many of them frail elders, for needs after discharge. Arranged nursing home placement, home health, hospice, equipment and rides. Explained Medicare coverage and helped families apply for Medicaid. Attended daily rounds with physicians and nurse case managers. Led family meetings about difficult decisions. Made reports to adult protective services. Covered the emergency department on weekends and supported families after deaths.
      Family Support Worker, 09/2009 to 08/2012
      Casa Esperanza Family Services - City, State
      Made home visits to young mothers using a parenting curriculum. Screened for developmental delays and domestic violence. Linked families to food, housing and child care. Transported clients to appointments in own vehicle. Kept case files and entered data for the grant report. Helped organize a holiday toy drive for 300 children.
      Bookseller, 06/2006 to 08/2009
      Dog Eared Books - City, State
      Recommended titles, worked the register and bought used books from the public. Shelved and alphabetized. Hosted story time and author readings. Opened the store on Sundays and fed the store cat.
      Education
      Master of Social Work, 2014
      Rio Seco State University
      Field placements at a middle school and a veterans clinic
      Bachelor of Arts, Sociology and Spanish, 2008
      Whitcomb College
      Licensure and Training
      LCSW, active. Board approved supervisor. EMDR basic training, part one only. Nonviolent crisis intervention, renewed yearly. Valid drivers license.
      Service
      Volunteer facilitator at a weekend bereavement camp for children. Former hotline volunteer. Guest lecturer on hospital social work for graduate students. Member of the state professional association and its legislative day planning group. I practice what I preach on self care through running, meditation and a very ambitious vegetable garden. Interested in program leadership or integrated primary care.
      Additional Skills
      addiction, adults, advocacy, clinical, counseling, diagnosis, documentation, families, group therapy, home visits, hospital, intake, managed care, Medicaid, Medicare, mental health, progress notes, referrals, social work, supervision, teamwork
    labels:
      home_health_rn: { grade: 1, met: "NN?NNYYNNNN?" }
      billing_specialist: { grade: 0, met: "NNNY?Y?Y?NNN" }
      practice_manager: { grade: 1, met: "N??NN?YNYNNY" }
  - text: |
      VETERINARY TECHNICIAN / HOSPITAL SUPERVISOR
      Summary
      Skilled nurse to patients who cannot tell you where it hurts. Fifteen years in busy general and emergency hospitals. Strong stomach, gentle hands and great with worried families. Would like to cross over to the human side of medicine.
      Skills
      Triage, patient assessment, IV catheters, blood draws, fluid therapy, anesthesia monitoring, surgical prep, bandaging, wound care, radiographs, dental cleanings, lab work, pharmacy, controlled drug logs, client education, Cornerstone, AVImark, inventory, Word, Excel
      Experience
      Technician Supervisor
      03/2019 to Current
      Four Paws Emergency and Specialty Hospital - City, State
      Supervise 12 technicians and assistants in a 24 hour animal hospital. Make the monthly schedule, sit in on interviews, give reviews and sign off new staff on skills. Triage incoming dogs and cats and start stabilization. Place catheters, calculate and give medications and transfusions, monitor ICU patients and update treatment sheets. Run anesthesia for emergency surgery. Go over estimates with owners, take deposits and give discharge instructions. Order about $30,000 a month in drugs and supplies and reconcile the DEA log. In charge of OSHA and radiation badge program. Follow up on client complaints when the hospital manager is off. Rewrote the shift rounds checklist, which reduced missed treatments. Certified in veterinary CPR.
      Licensed Veterinary Technician
      06/2011 to 02/2019
      Countryside Animal Clinic - City, State
      Took histories and vitals, gave vaccines and ran heartworm, fecal and urine tests for three doctors. Assisted in spays, neuters and dentals. Filled prescriptions. Taught owners to give insulin and fluids at home. Covered reception at lunch, booking appointments, answering phones and cashing out clients. Sent records to pet insurance companies on request. Comforted families during euthanasia and made paw print keepsakes. Went on occasional farm calls.
      Kennel Attendant
      05/2008 to 05/2011
      Happy Tails Pet Resort - City, State
      Fed, walked and cleaned up after as many as 70 boarders. Gave pills according to owner directions. Bathed dogs before pick up and supervised play groups. Checked vaccine records at drop off. Reported coughing, limping or not eating to the manager. Worked all major holidays.
      Grocery Bagger / Cashier
      06/2006 to 04/2008
      Food Fair Market - City, State
      Scanned groceries, handled cash and coupons and carried out orders for elderly shoppers. Collected carts and cleaned up spills. Kept a part time schedule during junior and senior year of high school.
      Education
      Associate of Applied Science, Veterinary Technology, 2011
      Blue Mound College
      Currently enrolled in Human Anatomy and Physiology I, evenings
      High School Diploma, 2008
      Licenses
      Licensed Veterinary Technician, active. Fear Free certified (expired 2025). Valid drivers license.
      Volunteer
      Monthly low cost spay and neuter clinic. Deployed with a state animal response team after flooding in 2021. Speak at career day for middle schoolers. Share my home with two rescue greyhounds and a three legged cat. I am a fast learner and am willing to obtain any certification that is required for the position, and can work any shift including nights and weekends.
      Keywords
      anesthesia, animal care, appointments, cash handling, charting, cleaning, customer service, emergency, ICU, injections, interviewing, laboratory, medical records, medications, nursing, ordering, patient care, phones, scheduling, surgery, training, vaccines, vital signs
    labels:
      home_health_rn: { grade: 0, met: "NNN????NNNN?" }
      billing_specialist: { grade: 0, met: "NNNNNY?NYNNN" }
      practice_manager: { grade: 1, met: "?NYNN?YYYNNN" }
  - text: |
      ACCOUNTS RECEIVABLE AND BILLING COORDINATOR
      Summary
      Numbers oriented office professional with extensive billing, collections and claims background. Firm but courteous on the phone. Takes ownership and gets to the bottom of discrepancies. Hoping to join a stable industry.
      Skills
      Invoicing, cash application, collections, aging, credit memos, disputes, freight claims, account coding, reconciliation, lockbox, ACH, customer portals, NetSuite, AS400, Excel (pivot tables, VLOOKUP), Word, Outlook, 10 key by touch, records retention
      Experience
      Billing and A/R Coordinator, 07/2018 to Current
      Ironwood Freight Lines - City, State
      Audit and release about 600 freight bills a day, checking rates, class codes and fuel surcharge against the customers contract. Upload invoices to third party payment portals and correct and resubmit the ones that are rejected. Apply checks, wires and cards and balance to the bank every morning. Work an aging of $2.8M by phone and email and negotiate payment schedules. Research short pays and send back up to get them overturned. Reduced DSO from 47 to 38. Process refunds and recommend accounts for the collection agency. File cargo damage claims with our insurance carrier. Prepare month end reports for the controller. Wrote desk procedures and trained two clerks and a temp.
      Legal Billing Assistant, 01/2014 to 06/2018
      Abbott, Crane and Lisle LLP - City, State
      Entered attorney time and expenses and circulated pre bills for a 15 lawyer defense practice. Submitted electronic invoices with task codes to insurance company clients and appealed their reductions. Recorded trust deposits. Opened new matters and ran conflict checks. Kept client information strictly confidential. Relieved the receptionist daily, answering a six line phone, greeting visitors and booking conference rooms. Ordered lunches for depositions.
      Customer Service Clerk, 03/2009 to 12/2013
      Millbrook Water Authority - City, State
      Took utility payments at the window and balanced a cash drawer daily. Started and stopped service, explained high bills and set up arrangements for customers facing shut off. Scheduled meter appointments. Stuffed and mailed late notices. Referred seniors and low income households to assistance programs. Was yelled at regularly and stayed polite.
      Homemaker, 2004 to 2009
      Managed household and budget for a family of five. Sold items online for extra income, packing and shipping over a thousand orders with all positive feedback. Room parent and library helper at the elementary school.
      Data Entry Operator, 06/2001 to 03/2004
      National Rebate Center - City, State
      Keyed names, addresses and product codes from mail in forms at 11,000 keystrokes per hour. Opened and batched mail. Verified the work of other operators during peak season.
      Education
      Bookkeeping Certificate, 2013
      Millbrook Adult Education Center
      High School Diploma, 2001
      Enrolled in a self paced online medical billing course in 2025, about one quarter finished
      Additional Information
      Bondable with excellent credit. Treasurer of a bowling league with 24 teams. Received ten thousand hour safe office award and several thank you notes from customers. Looking for daytime hours, in office or hybrid. Able to provide references from my present controller and from two of the law partners.
      Other Skills
      accounting, accounts receivable, appeals, auditing, billing, bookkeeping, cash drawer, claims, clerical, coding, contracts, credit, customer service, data entry, filing, insurance, legal, mail, month end, phones, receptionist, refunds, research
    labels:
      home_health_rn: { grade: 0, met: "NNNNNNNNNNNN" }
      billing_specialist: { grade: 2, met: "NN?NNYYNYNNN" }
      practice_manager: { grade: 0, met: "NNNNNNNYYNNN" }
  - text: |
      LICENSED MASSAGE THERAPIST / SPA DIRECTOR
      Profile
      Holistic wellness practitioner and manager devoted to healing body, mind and spirit. Creates a serene, five star experience for every guest. Intuitive listener with an entrepreneurial streak. Ready for a new chapter that is easier on my hands.
      Highlights
      Swedish, deep tissue, hot stone, prenatal, reflexology, aromatherapy, Reiki, client intake, treatment plans, SOAP notes, anatomy, sanitation, Mindbody, Booker, retail sales, staff scheduling, budgets, promotions, Instagram, Word, Excel
      Experience
      Spa Director
      04/2020 to Current
      Juniper Springs Resort - City, State
      Oversee a nine treatment room spa with 18 therapists, estheticians and desk attendants. Recruit, train, schedule and evaluate the team and calculate commissions for payroll. Prepare the yearly budget of $1.3M and explain revenue and labor to the general manager every month. Monitor room utilization and rebooking and adjusted the booking grid to fit in six more services a day. Handle guest recovery and raised our satisfaction score to 4.8. Jump on the desk to answer phones, book appointments and check out guests. Audit cash banks. Select retail lines and negotiate with vendors. Make sure licenses are posted and that we pass state board and health department inspections. Still see a few long time clients each week.
      Owner, Healing Hands Bodywork Practice
      09/2012 to 03/2020
      Self employed - City, State
      Built a private practice of about 120 regular clients, cash and card only. Took health histories, assessed posture and range of motion and tailored each session for pain relief or relaxation. Kept notes on every visit. Suggested stretches for home. Made house calls with a portable table and did chair massage at companies. Did all my own booking, laundry, marketing and bookkeeping. Closed due to the pandemic.
      Massage Therapist
      01/2009 to 08/2012
      Oasis Day Spa - City, State
      Performed five to six massages and body wraps a day. Screened for contraindications. Recommended products and series packages. Set up and disinfected rooms between guests. Had the highest request rate on staff in 2011. Took part in bridal parties and couples events.
      Flight Attendant
      03/2002 to 10/2008
      Coastal Sun Airways - City, State
      Ensured safety and comfort of up to 150 passengers. Gave briefings, served meals and sold drinks. Responded to fainting and other in flight emergencies with oxygen and first aid. Assisted elderly and disabled travelers. Completed annual recurrent training. Was furloughed when the airline ceased operations.
      Education
      Diploma, Therapeutic Massage, 750 hours, 2008
      Sage Mountain School of Healing Arts
      Liberal arts, three semesters, 2000 to 2001
      Bayshore College
      High School Diploma, 2000
      Licenses and Certificates
      Licensed Massage Therapist, current. Reiki Level II. 200 hour yoga teacher (registration lapsed). Heartsaver CPR/AED 2025.
      Interests
      Herbal medicine, sound baths, paddle boarding and travel. Offer free hand massages at a retirement home during the holidays. Led a womens wellness weekend for forty guests that sold out two years in a row. I believe that how people are greeted at the door is the beginning of their care.
      Additional Skills
      appointments, assessment, bookkeeping, cash handling, coaching, customer service, first aid, front desk, hiring, hospitality, inventory, marketing, pain management, payroll, practice management, range of motion, safety, therapist, therapy, training, vendors, wellness
    labels:
      home_health_rn: { grade: 0, met: "NNNNNNN?NNNN" }
      billing_specialist: { grade: 0, met: "NNNNNYYNYNNN" }
      practice_manager: { grade: 1, met: "NNYYNN?YYNNN" }
  - text: |
      TERRITORY MANAGER, CLINICAL SOLUTIONS
      Summary
      Award winning sales professional with a hunter mentality and deep relationships in the physician and post acute markets. Patient focused and quota driven. Quickly masters complex clinical information and communicates value to every member of the care team.
      Core Strengths
      Territory planning, prospecting, cold calling, total office call, in-services, formulary access, contract negotiation, wound care products, diabetes, cardiology, home health, skilled nursing, GPO, Salesforce, Veeva, Concur, PowerPoint, Excel, public speaking
      Experience
      Territory Manager, Clinical Solutions, 02/2020 to Current
      Dermavance Medical - City, State
      Sell advanced dressings and a disposable negative pressure device to wound centers, nursing homes and home health agencies in a two state area. Grew territory from $900K to $2.1M. Deliver product in-services to groups of nurses and demonstrate application on a foam model (no hands on patient contact per company policy). Set up evaluations and present cost savings to value analysis committees. Hand out the company reimbursement guide and direct billing questions to our hotline. Keep pipeline and forecast current in Salesforce. Work regional trade shows. Selected as field trainer for four new representatives. Maintain vendor credentialing for hospital access. Presidents Club 2022 and 2024.
      Pharmaceutical Sales Specialist, 06/2012 to 12/2019
      Halcyon Ridge Pharmaceuticals - City, State
      Promoted a diabetes and a cholesterol brand to 160 primary care physicians and endocrinologists, eight calls a day. Got past the front desk by building rapport with receptionists, nurses and practice managers. Analyzed weekly prescribing data to target efforts. Organized speaker dinners and lunches within a $35,000 budget and compliance rules. Accounted for samples. Left copay cards and patient education brochures. Ranked in the top 15 percent nationally four times. Sales force was cut when the lead product went generic.
      Account Executive, 08/2008 to 05/2012
      Copyright Office Systems - City, State
      Sold copiers and document software business to business, making 40 cold calls a day. Prepared proposals and lease paperwork. Conducted showroom demos. Followed up after install to keep customers satisfied and ask for referrals. Rookie of the year. Opened 74 net new accounts including several churches, schools and law firms.
      Management Trainee, 06/2006 to 07/2008
      Keyway Rent A Car - City, State
      Rented vehicles, sold protection packages and picked up customers. Called body shops and adjusters for extensions. Balanced the cash box and washed cars in a suit. Passed the management qualification interview in nine months.
      Education
      Bachelor of Science, Marketing, 2006
      Tidewater Southern University
      Four year varsity tennis player and team captain. Began college as a pre-med major.
      Training
      Consultative selling, Challenger workshop, bloodborne pathogens and HIPAA modules for vendor badge, company wound science school (two weeks)
      Additional Information
      Clean driving record and willing to travel overnight. Chair of a charity tennis tournament benefiting juvenile diabetes research. Youth coach. Interested in sales leadership, physician liaison or practice management roles that would let me be home more with my young family. Brag book with rankings and letters from customers is available at interview.
      Keywords
      account management, B2B, budget, clinical, closing, consulting, customer relations, forecasting, healthcare, hospitals, marketing, medical devices, networking, nursing, pharmaceutical, physicians, presentations, proposals, reimbursement, sales, trade shows, training
    labels:
      home_health_rn: { grade: 0, met: "NNN?NNNNNNNN" }
      billing_specialist: { grade: 0, met: "NNNNN??YYNNN" }
      practice_manager: { grade: 1, met: "NYN?N?NNYNNN" }
