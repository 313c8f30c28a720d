jobs:
  litigation_paralegal:
    title: Litigation Paralegal
    duties:
      - "Support three attorneys on civil cases from intake through trial"
      - "Draft pleadings and discovery and file them with the court"
      - "Keep the litigation calendar"
      - "Obtain and summarize records"
      - "Prepare exhibits and witnesses for depositions and trial"
    requirements:
      - { text: "3+ years as a paralegal or legal assistant in a law firm, government or corporate legal department", required: true }
      - { text: "Paralegal certificate or an Associate's degree or higher", required: true }
      - { text: "Must be able to draft pleadings, motions, discovery requests/responses and correspondence with minimal attorney supervision", required: true }
      - { text: "E-filing in state and/or federal courts", required: true }
      - { text: "Working knowledge of court rules and procedures, including calculating and calendaring deadlines", required: true }
      - { text: "Experience with trial preparation (exhibits, binders, subpoenas, witness coordination etc.)", required: true }
      - { text: "Proficient with Microsoft Office", required: true }
      - { text: "Westlaw or LexisNexis preferred", required: false }
      - { text: "Personal injury or insurance defense: 1 year (Preferred)", required: false }
      - { text: "Comfortable reviewing and summarizing medical records, a plus", required: false }
  compliance_manager:
    title: Compliance Manager
    duties:
      - "Run the compliance program of a multi-site health and human services nonprofit"
      - "Plan internal audits and track corrective actions"
      - "Investigate hotline reports and privacy incidents"
      - "Write policies and train staff on them"
      - "Act as contact for regulators and report to the board"
    requirements:
      - { text: "Bachelor's degree in business, health administration, legal studies, human services or a related field", required: true }
      - { text: "Five or more years of progressively responsible experience in compliance, audit, quality assurance, risk or related area within a regulated industry", required: true }
      - { text: "Ability to read, analyze and interpret government regulations and turn them into written policies and procedures", required: true }
      - { text: "Hands-on experience performing audits or monitoring reviews and following up on corrective action plans", required: true }
      - { text: "Investigations experience", required: true }
      - { text: "Has developed and/or delivered staff training", required: true }
      - { text: "Knowledge of HIPAA and Medicaid/Medicare requirements strongly preferred", required: false }
      - { text: "Supervisory experience: 2 years (Preferred)", required: false }
      - { text: "CHC, CCEP, CRCM or similar compliance certification desired", required: false }
  case_worker:
    title: Case Worker - Family Stability Program
    duties:
      - "Carry a caseload of about 30 households at risk of eviction"
      - "Complete intakes and write service plans"
      - "Connect clients to benefits, legal aid and treatment"
      - "Visit homes and go with clients to hearings"
      - "Record services for funders"
    requirements:
      - { text: "BA/BS in social work, psychology, criminal justice, sociology or other related field", required: true }
      - { text: "One year of experience working directly with low income, homeless, justice-involved or otherwise vulnerable populations (internships count)", required: true }
      - { text: "Experience conducting client intakes and needs assessments", required: true }
      - { text: "Familiarity with community resources and public benefit programs such as SNAP, Medicaid, SSI, Section 8", required: true }
      - { text: "Able to maintain accurate and timely case notes, files and reports", required: true }
      - { text: "Crisis intervention / de-escalation", required: true }
      - { text: "Previous home visiting or field based work preferred", required: false }
      - { text: "Some exposure to the court system or landlord-tenant matters would be helpful", required: false }
      - { text: "Second language a plus", required: false }
resumes:
  - text: |
      PARALEGAL

      Summary
      Detail oriented professional with excellent organizational skills and a strong sense of urgency. Able to juggle a heavy workload while keeping clients informed. Seeking a position with an established team where hard work is appreciated.

      Skills
      Filevine, Word, Excel, Outlook, Adobe Pro, Client contact, Proofreading, Lien resolution, Bates stamping, Notary, Multitasking, Confidentiality

      Experience
      Paralegal, Brandt & Okafor Injury Lawyers, May 2020 - Present
      - Manage 65 car wreck and premises cases that are in suit.
      - Prepare complaints, answers to interrogatories and motions to compel for attorney signature.
      - Submit documents through the state portal and CM/ECF.
      - Count out response dates and put scheduling orders on the firm calendar.
      - Order charts and bills from providers and build treatment timelines.
      - Sat at counsel table for four jury trials, keeping track of exhibits and getting witnesses to the courthouse.
      - Set depositions and mediations and book court reporters.
      - Call every client at least once a month.

      Intake Specialist, Brandt & Okafor Injury Lawyers, Sep 2018 - Apr 2020
      - Interviewed people calling about a possible case and typed up the facts.
      - Sent out fee agreements and HIPAA releases.
      - Opened new files and ran conflict checks.
      - Requested accident reports and mailed letters of representation.
      - Covered the front desk at lunch.

      Front Office Clerk, Peachtree Spine and Rehab, Jan 2016 - Aug 2018
      - Checked in patients and copied insurance cards.
      - Collected copays and scheduled follow up visits.
      - Scanned paperwork into the chart.
      - Copied records for law offices.
      - Ordered office supplies.

      Cashier, Dollar Barn, Jun 2014 - Dec 2015
      - Rang up customers and bagged purchases.
      - Stocked shelves and changed price tags.
      - Cleaned the front of the store before closing.
      - Helped unload the weekly truck and put out holiday merchandise.

      Education
      Associate of Applied Science, Paralegal Studies, Chattahoochee Valley Technical College, 2019
      High School Diploma, Lithia Grove High School, 2014

      Memberships
      State association of paralegals, member since 2021
      Notary Public, Cobb County

      Personal
      Team mom for my son's football team. Enjoy reading mysteries, walking my two dogs and planning family reunions.
    labels:
      litigation_paralegal: { grade: 3, met: "YYYYYYYNYY" }
      compliance_manager: { grade: 1, met: "NNNNNN?NN" }
      case_worker: { grade: 1, met: "NN?NYNNYN" }
  - text: |
      HOUSING ADVOCATE AND PARALEGAL

      Summary
      Compassionate and resourceful individual committed to serving others. Brings a mix of office and direct service experience and a belief that everyone deserves to be heard. Works well with people from all backgrounds.

      Skills
      LegalServer, Westlaw, Microsoft 365, Interviewing, Advocacy, Spanish (fluent), Cultural awareness, Record keeping, Outreach, Time management

      Experience
      Paralegal, Valley Legal Aid Society, Aug 2021 - Present
      - Screen tenants for income eligibility and find out what else the household is struggling with.
      - Write answers to eviction complaints, fee waivers, discovery and motions to set aside default.
      - File electronically with the superior court and arrange service.
      - Track five day and ten day response dates for the whole housing unit.
      - Go out to apartments to photograph mold and broken heaters.
      - Put together exhibit packets and subpoena code inspectors for bench trials.
      - Help clients appeal voucher terminations and food stamp denials.
      - Enter time and notes on each case the same day.

      Shelter Advocate, Casa Esperanza Women's Shelter, Jun 2018 - Jul 2021
      - Answered the 24 hour hotline and made safety plans with callers in danger.
      - Did move in interviews with new residents and set goals with them.
      - Signed families up for cash aid, Medi-Cal and child care.
      - Went along to restraining order hearings for support.
      - Calmed conflicts between residents.
      - Kept the shift log and monthly numbers for our grant.

      Barista, Daily Grind Coffee, Sep 2014 - May 2018
      - Made espresso drinks during the morning rush.
      - Opened the shop and counted the till.
      - Showed new employees how to use the machines.
      - Restocked pastries, cups and milk.

      Packing Shed Worker, Del Sol Fruit Company, Jun 2012 - Aug 2014
      - Sorted and boxed peaches during the summer season.
      - Labeled cases and stacked them on pallets.
      - Cleaned belts at the end of the day.
      - Picked out bruised fruit before it reached the packing line.

      Education
      Bachelor of Arts, Sociology, San Joaquin State University, 2018
      Paralegal Certificate, Kings River College Extension, 2021

      Training
      40 hour domestic violence counselor training
      Mental Health First Aid
      Mandated reporter training, renewed 2026
    labels:
      litigation_paralegal: { grade: 3, met: "YYYYYYYYNN" }
      compliance_manager: { grade: 1, met: "YNNN??NNN" }
      case_worker: { grade: 3, met: "YYYYYYYYY" }
  - text: |
      DIRECTOR OF QUALITY IMPROVEMENT

      Summary
      Mission driven leader with over fourteen years in the nonprofit sector. Skilled at building systems, bringing teams together and using data to make better decisions. Known as approachable, thorough and fair.

      Skills
      CARF accreditation, Electronic health records, Excel, PowerPoint, Root cause analysis, Program evaluation, Team leadership, Incident management, Public speaking, Grant reporting

      Experience
      Director of Quality Improvement, Lakeland Behavioral Services, Mar 2021 - Present
      - Lead a department of three reviewers covering eleven programs.
      - Pull a sample of charts each quarter and compare notes to what was billed to Medicaid.
      - Require a fix-it plan from any program under 90 percent and recheck in 60 days.
      - Rewrote the agency manual when the state changed its behavioral health rules.
      - Look into abuse allegations and client grievances, interview staff and send findings to the state.
      - Serve as HIPAA privacy officer.
      - Teach documentation and client rights at new hire orientation.
      - Present results to the board twice a year.

      Quality Specialist, Lakeland Behavioral Services, Jan 2018 - Feb 2021
      - Reviewed records for missing signatures and late treatment plans.
      - Walked through group homes ahead of licensing visits.
      - Entered incident reports and charted trends.
      - Mailed and tallied satisfaction surveys.

      Community Support Specialist, Northcoast Mental Health, Jul 2012 - Dec 2017
      - Saw 35 adults with serious mental illness in their homes and in shelters.
      - Assessed new clients and wrote their recovery plans.
      - Helped with disability applications, food assistance and subsidized apartments.
      - Took turns on the after hours emergency phone and arranged hospital admission when needed.
      - Wrote progress notes within 24 hours.
      - Drove clients to the doctor and the grocery store.

      Sales Clerk, Buckeye Craft and Fabric, Aug 2008 - Jun 2012
      - Cut fabric and ran the register part time during college.
      - Put out seasonal merchandise.
      - Helped with the Saturday children's craft table.
      - Straightened the yarn and pattern aisles before closing each night.

      Education
      Bachelor of Social Work, Erie Shores University, 2012

      Licenses
      Licensed Social Worker, Ohio

      Community Involvement
      Member of the county suicide prevention coalition. Sing in a community choir.
    labels:
      litigation_paralegal: { grade: 0, met: "NYNNNNYNN?" }
      compliance_manager: { grade: 3, met: "YYYYYYYYN" }
      case_worker: { grade: 3, met: "YYYYYYYNN" }
  - text: |
      BANK COMPLIANCE OFFICER

      Summary
      Trusted professional with a solid background in community banking and a commitment to doing things the right way. Explains complicated subjects in plain language. Open to applying my skills in a new industry.

      Skills
      BSA/AML, Fair lending, Risk assessments, Verafin, Microsoft Office Suite, Vendor management, Exam management, Board reporting, Research, Project management

      Experience
      Vice President and Compliance Officer, First Granite Savings Bank, Oct 2019 - Present
      - Follow new rules from the FDIC and CFPB and update bank policy to match.
      - Carry out a yearly schedule of transaction testing in lending and deposits.
      - Keep a log of findings and chase department heads until each is closed.
      - Built the annual course for 140 employees and teach it in person at each branch.
      - Manage two analysts, including hiring and reviews.
      - Main contact for examiners during three exams with no repeat findings.
      - Review advertising before it goes out.
      - Gather account records in answer to subpoenas and levies.

      BSA Analyst, First Granite Savings Bank, Apr 2015 - Sep 2019
      - Worked alerts for structuring, elder exploitation and check fraud.
      - Traced funds, questioned branch staff and wrote up each case.
      - Filed suspicious activity reports electronically within the deadline.
      - Did enhanced reviews of high risk customers.
      - Shared information with law enforcement on request.

      Head Teller, Merrimack Cooperative Bank, Jun 2011 - Mar 2015
      - Ordered and shipped cash and balanced the vault.
      - Made the schedule for five tellers.
      - Approved large checks and placed holds.
      - Waited on customers at the window.

      Ski Lift Attendant, Mount Kearney Resort, Dec 2007 - Mar 2011
      - Loaded guests on the chair lift during winter breaks.
      - Scanned tickets and shoveled ramps.
      - Radioed ski patrol about injuries.
      - Set up ropes and signs for the lift line each morning.

      Education
      Bachelor of Science in Business Administration, Monadnock State College, 2011

      Certifications
      Certified Regulatory Compliance Manager (CRCM), 2021
      Certified Anti-Money Laundering Specialist, 2017

      Other
      Treasurer of the town historical society. Speak at the senior center once a year about avoiding scams. Enjoy hiking, quilting and cross country skiing.
    labels:
      litigation_paralegal: { grade: 1, met: "NYNNNNYNNN" }
      compliance_manager: { grade: 3, met: "YYYYYYNYY" }
      case_worker: { grade: 0, met: "NNNN?NNNN" }
  - text: |
      LEGAL SECRETARY

      Summary
      Experienced administrative professional who keeps a busy office running smoothly. Loyal, discreet and accurate, with a willingness to stay late when there is a deadline. Looking for a new position because the senior partner is retiring.

      Skills
      Typing 85 WPM, Transcription, Microsoft Word and Outlook, iManage, Tables of authorities, Billing entry, Travel arrangements, Filing, Telephone skills, Grammar

      Work History
      Legal Secretary, Hargrove Pell & Stone LLP, Feb 2014 - Present
      - Work for two partners who defend trucking companies and their insurers in injury suits.
      - Type and format briefs and pleadings from dictation and attorney markups.
      - Prepare routine notices and cover letters on my own.
      - File with the circuit and U.S. district courts online.
      - Docket answer dates and discovery cutoffs according to local rules.
      - Copy and tab trial notebooks for the paralegals.
      - Forward medical records to the nurse consultant for summary.
      - Enter attorney time and edit pre-bills.
      - Book flights, hotels and conference rooms.

      Deputy Clerk, Jefferson County Circuit Clerk's Office, Aug 2008 - Jan 2014
      - Accepted new civil filings at the counter and assigned case numbers.
      - Issued summonses and collected fees.
      - Entered judges' orders on the docket.
      - Explained small claims and eviction forms to the public without giving advice.
      - Pulled files for the daily court call.
      - Certified copies of judgments.

      Secretary, Mount Olive Baptist Church, Mar 2004 - Jul 2008
      - Typed and printed the weekly bulletin.
      - Kept the membership roll and the building calendar.
      - Answered the phone and took messages for the pastor.
      - Counted and recorded the offering with a deacon.

      Sewing Machine Operator, Southland Uniform, Jun 2000 - Feb 2004
      - Hemmed work pants on a piece rate.
      - Attached pockets and name patches.
      - Inspected finished bundles for skipped stitches.
      - Changed needles and thread and oiled my machine at the start of each shift.

      Education
      High School Diploma, Fairfield Park High School, 2000
      Office technology classes, Birmingham Area Skills Center, 2003

      Certifications
      Notary Public

      Activities
      Sunday school teacher, church kitchen committee, volunteer poll worker in every election since 2012. References are available upon request from current and former attorneys.
    labels:
      litigation_paralegal: { grade: 2, met: "YN?YY?YNYN" }
      compliance_manager: { grade: 0, met: "NNNNNNNNN" }
      case_worker: { grade: 1, met: "NNNN?NNYN" }
  - text: |
      PROBATION OFFICER

      Summary
      Firm but fair public servant with ten years of experience working with people in difficult situations. Good listener with strong writing skills. Seeking a role focused more on helping and less on enforcement.

      Skills
      Motivational interviewing, Caseload supervision, Risk and needs tools, Report writing, Drug testing, Court testimony, Compliance monitoring, Boundaries, Computer literate, Defensive tactics

      Experience
      Adult Probation Officer, Tolland County Community Corrections, Sep 2019 - Present
      - Supervise 90 adults on felony probation.
      - Meet each new person to go over history, family, work and substance use and score what they need most.
      - Make unannounced stops at residences and job sites.
      - Monitor compliance with court conditions and file violation reports.
      - Conduct pre-sentence investigations, contacting victims and verifying records.
      - Refer people to treatment, sober housing, food stamps and state health coverage.
      - Testify at revocation hearings.
      - Record every contact in the state database.
      - Have talked several clients through suicidal episodes until the mobile team arrived.

      Youth Counselor, Pinecrest Juvenile Center, Jun 2016 - Aug 2019
      - Looked after twelve boys on a secure living unit.
      - Used verbal techniques to stop fights before they started.
      - Led evening groups on anger and decision making.
      - Completed room checks and incident reports.
      - Took residents to school, court and medical appointments.

      Security Guard, Sentinel Protective, Oct 2013 - May 2016
      - Patrolled a shopping center overnight while attending college.
      - Locked and unlocked buildings.
      - Wrote a daily activity log.
      - Gave jump starts and escorts to the parking lot.

      Stocker, Price Pantry, Jul 2011 - Sep 2013
      - Unloaded trucks and filled grocery shelves.
      - Rotated dairy by date.
      - Brought in carts and helped customers to their cars.
      - Built end cap displays for the weekly ad and baled cardboard.

      Education
      Bachelor of Science, Criminal Justice, Eastern Highlands University, 2016

      Certifications
      State probation officer academy, 2019
      CPR, AED and naloxone
      Nonviolent Crisis Intervention

      Languages
      Haitian Creole, spoken at home

      Volunteer
      Coach a middle school basketball team in the city recreation league and help run the summer tournament. Usher at my church on Sundays.
    labels:
      litigation_paralegal: { grade: 1, met: "NYNN?NNNNN" }
      compliance_manager: { grade: 1, met: "YNNNYNNNN" }
      case_worker: { grade: 3, met: "YYYYYYYYY" }
  - text: |
      COMPLIANCE AND RISK SPECIALIST

      Summary
      Versatile professional with experience in both law firm and healthcare settings. Careful reader, clear writer and steady under pressure. Takes ownership of projects from start to finish and builds good relationships across departments.

      Skills
      Policy management, Privacy, Stark and Anti-Kickback, Epic, Lexis, SharePoint, Microsoft Office, Contract review, Exclusion screening, Presentations

      Experience
      Senior Compliance Specialist, St. Brendan Health System, Jan 2020 - Present
      - Follow up on hotline calls by interviewing those involved, pulling access logs and writing a conclusion.
      - Decide whether privacy events are reportable under HIPAA and send patient notices.
      - Read CMS final rules and revise affected hospital policies.
      - Test physician contracts and Medicare billing against the annual work plan.
      - Meet with managers monthly until their action items are finished.
      - Created the code of conduct module and present to nursing units.
      - Prepare slides for the audit committee.
      - Check employees and vendors against federal exclusion lists.

      Litigation Paralegal, Corwin Ashby PC, Jun 2013 - Dec 2019
      - Assisted in defending doctors and nursing homes in malpractice cases for their insurance carriers.
      - Drafted answers, written discovery and motions in limine.
      - Went through thousands of pages of charts and prepared chronologies.
      - Located experts and scheduled their testimony.
      - Ran the war room and exhibit list for seven trials.
      - Kept track of all case deadlines for two partners.
      - Cite checked briefs.

      File Clerk, Corwin Ashby PC, Aug 2011 - May 2013
      - Indexed and shelved case files.
      - Hand delivered papers to the courthouse.
      - Boxed closed matters for storage.
      - Sorted the daily mail.

      Hostess, Lakeview Supper Club, May 2008 - Jul 2011
      - Seated guests and took reservations.
      - Managed the wait list on weekends.
      - Helped bus and reset tables.
      - Wiped down menus and packed carry out orders for the Friday fish fry.

      Education
      Bachelor of Arts, Legal Studies, Marquand College, 2011

      Certifications
      Certified in Healthcare Compliance (CHC), 2022

      Professional Activities
      Attend the regional compliance conference every year. Past newsletter editor for the city paralegal association. Foster dogs for a local rescue and help at their weekend adoption events.
    labels:
      litigation_paralegal: { grade: 3, met: "YYY?YYYYYY" }
      compliance_manager: { grade: 3, met: "YYYYYYYNY" }
      case_worker: { grade: 1, met: "?NNN?NNYN" }
  - text: |
      ELIGIBILITY SPECIALIST

      Summary
      Caring and efficient government employee with a good understanding of program rules. Handles a large workload accurately and treats every applicant with dignity. Eager to take on new challenges and continue learning.

      Skills
      Interviewing, Data entry, Income budgeting, Policy manuals, Excel, Word, Hmong and English, Customer service, Confidential records, Meeting deadlines

      Experience
      Quality Control Reviewer, Ramsey Falls County Human Services, Apr 2024 - Present
      - Re-work a random sample of food support and Medicaid cases to see if the worker got it right.
      - Cite the federal or state rule behind each error.
      - Send errors back to the unit and confirm they were corrected.
      - Give short refreshers at staff meetings on the most common mistakes.
      - Pass suspected fraud along to the investigators.
      - Compile a monthly accuracy report for management.

      Eligibility Worker, Ramsey Falls County Human Services, Feb 2019 - Mar 2024
      - Interviewed families applying for SNAP, cash assistance, medical and emergency help.
      - Asked about housing, child care and other needs and gave out referrals.
      - Verified income and assets and approved or denied benefits.
      - Narrated all actions in the case record.
      - Maintained 400 ongoing cases.
      - Issued emergency payments to landlords to stop evictions.
      - Wrote summaries for appeal hearings.
      - Dealt with upset clients in the lobby.

      Personal Care Assistant, Helping Hands Home Care, Jun 2016 - Jan 2019
      - Went to the homes of elderly clients to help with bathing, meals and laundry.
      - Reminded clients to take medicine.
      - Interpreted at clinic visits.
      - Turned in weekly time and task sheets.

      Assembler, Northstar Medical Plastics, Aug 2014 - May 2016
      - Put together tubing sets in a clean room.
      - Followed work instructions and gowning rules.
      - Packed finished product into cases.
      - Met hourly production numbers.
      - Wiped down my work station between lots and at shift change.

      Education
      Associate of Arts, Human Services, Capitol Community College, 2018
      Bachelor's in Public Administration, Metro North University, in progress, expected 2028

      Training
      HIPAA and data privacy, annual
      Civil rights training, annual

      Volunteer
      Help at the registration table for the community New Year festival each fall.
    labels:
      litigation_paralegal: { grade: 1, met: "NYNNNNYNNN" }
      compliance_manager: { grade: 2, met: "NN?YNYYNN" }
      case_worker: { grade: 2, met: "NYYYY???Y" }
  - text: |
      RECENT GRADUATE

      Objective
      Enthusiastic and motivated graduate seeking an entry level position where I can make a difference. Fast learner with strong research, writing and people skills. Considering law school in the future and excited to gain real world experience.

      Skills
      Google Workspace, Microsoft Office, Research, APA writing, SPSS, Active listening, Event planning, Social media, Teamwork, Adaptability

      Experience
      Legal Assistant, Law Office of Dana Whitcomb, Jan 2026 - Present
      - Support a solo attorney practicing divorce and custody law.
      - Fill in standard petitions and financial affidavits from client questionnaires for her review.
      - Upload filings to the county e-filing site.
      - Put hearing dates on the calendar as the attorney gives them to me.
      - Greet clients and take down basic information at the first visit.
      - Label exhibits before custody hearings.
      - Scan mail and keep client folders in order.

      Intern, Open Door Day Shelter, Aug 2024 - Aug 2025
      - Welcomed guests experiencing homelessness and completed first visit forms on their situation and needs.
      - Helped people replace IDs and apply online for food benefits.
      - Kept the binder of local pantries and clinics current.
      - Entered services in HMIS.
      - Observed case managers during housing appointments.
      - Sorted donations and served lunch.

      Resident Assistant, Blue Ridge State University, Aug 2023 - May 2025
      - Responsible for a floor of 44 first year students.
      - Responded on call to roommate fights, alcohol emergencies and panic attacks.
      - Checked rooms for compliance with fire rules.
      - Planned two floor events each month.
      - Wrote up incidents for the hall director.

      Scooper, Mountain Creamery, May 2020 - Aug 2023
      - Served ice cream and made shakes in the summers.
      - Handled cash and card payments.
      - Decorated cakes for special orders.
      - Cleaned machines and closed the shop.
      - Made waffle cones and refilled the toppings before the evening rush.

      Education
      Bachelor of Arts in Psychology, minor in Political Science, Blue Ridge State University, Dec 2025
      Relevant courses: Abnormal Psychology, Social Welfare Policy, Constitutional Law, Business Ethics and Compliance
      Dean's List four semesters

      Activities
      Mock trial club, one year. Intramural volleyball. Dance marathon fundraising committee.
    labels:
      litigation_paralegal: { grade: 2, met: "NY?YN?YNNN" }
      compliance_manager: { grade: 0, met: "?NNNNNNNN" }
      case_worker: { grade: 3, met: "YYYYYYNYN" }
  - text: |
      NURSING HOME SURVEYOR

      Summary
      Knowledgeable and objective professional with a long career in aging services. Strong observation and documentation skills. After years of statewide travel I am looking for a position with one organization close to home.

      Skills
      Federal certification standards, Plans of correction, Resident rights, Interviewing, Technical writing, Team coordination, Word, Excel, Medicare and Medicaid, Protected health information

      Experience
      Survey Team Supervisor, State Department of Health, May 2022 - Present
      - Direct the work of six surveyors and complete their evaluations.
      - Review deficiency statements to be sure the evidence supports the regulation cited.
      - Accept or reject facility plans of correction and schedule revisits.
      - Wrote the office procedure for complaint triage after federal guidance was revised.
      - Teach the classroom portion of new surveyor orientation.
      - Appear as a witness at administrative hearings.

      Health Facility Surveyor, State Department of Health, Oct 2016 - Apr 2022
      - Made unannounced inspections of nursing homes and assisted living.
      - Looked into complaints of neglect, falls and missing money.
      - Read physician orders, nurses' notes and care plans and summarized what happened.
      - Talked privately with residents and families.
      - Held exit conferences with administrators.
      - Turned in reports within ten working days.

      Social Services Designee, Maple Crest Care Center, Mar 2012 - Sep 2016
      - Completed social histories and assessments on new admissions.
      - Assisted low income residents with Medicaid applications.
      - Lined up home delivered meals and equipment for people going home.
      - Charted quarterly notes and attended care conferences.
      - Handled lost laundry and roommate concerns.

      Activity Aide, Maple Crest Care Center, Jun 2009 - Feb 2012
      - Called bingo and led chair exercise.
      - Took residents on van outings.
      - Decorated the building for holidays.
      - Read mail to residents with poor eyesight.
      - Helped set up and take down tents and equipment during field exercises.

      Education
      Bachelor of Science, Family and Human Services, Cedar Plains University, 2011

      Certifications
      Surveyor Minimum Qualifications Test, passed 2017
      Dementia care training certificate

      Interests
      Vegetable gardening, genealogy and camping at state parks. Walk every year in the Alzheimer's fundraiser with former coworkers and help organize our team.
    labels:
      litigation_paralegal: { grade: 1, met: "NYNNNNYNNY" }
      compliance_manager: { grade: 3, met: "YYYYYYYYN" }
      case_worker: { grade: 2, met: "YYYYYN??N" }
  - text: |
      SAFETY COORDINATOR

      Summary
      Practical and proactive team member who worked up from the plant floor. Believes everyone should go home the way they came in. Good communicator with all levels from hourly workers to upper management.

      Skills
      OSHA 1910, Hazard analysis, Lockout tagout, Stormwater permits, Excel, PowerPoint, Workers comp case tracking, Ergonomics, Emergency drills, Forklift trainer

      Experience
      EHS Coordinator, Dalton Ridge Foods, Jul 2019 - Present
      - Responsible for safety and environmental compliance at a 320 employee frozen food plant.
      - Wrote our confined space and ammonia programs from the OSHA and EPA standards.
      - Inspect each department monthly, assign fixes and verify they are done.
      - Find the root cause of every injury and near miss by talking with witnesses and viewing video.
      - Put on orientation and monthly classes for all three shifts.
      - Escort government inspectors and answer their letters.
      - Keep the 300 log and send injury paperwork to our insurance company.
      - Order gloves, glasses and hearing protection.

      Production Supervisor, Dalton Ridge Foods, Feb 2015 - Jun 2019
      - Ran two packaging lines with 24 employees.
      - Approved time cards and handled discipline.
      - Tracked cases per hour and downtime.
      - Ran trials of new film and cartons with engineering.
      - Led the start of shift meeting.

      Line Operator, Dalton Ridge Foods, Sep 2011 - Jan 2015
      - Operated a bagger and case sealer.
      - Checked weights and date codes.
      - Tore down equipment for sanitation.
      - Served on the first responder team.

      Motor Transport Operator, U.S. Army, Aug 2007 - Aug 2011
      - Drove cargo trucks in convoy in the U.S. and overseas.
      - Performed daily checks on assigned vehicles.
      - Secured loads and kept dispatch records.
      - Honorably discharged as a Specialist.
      - Waxed rental skis and put away new shipments in the stock room.

      Education
      Occupational Safety coursework, Northwest Arkansas Technical College, 2018 - 2020, degree not completed
      Diploma, Pea Creek High School, 2007

      Certifications
      OSHA 30 General Industry
      HAZWOPER 24 hour
      First Aid and CPR Instructor

      Other
      Volunteer firefighter for nine years. Member of the American Legion. Enjoy deer hunting and woodworking in my spare time.
    labels:
      litigation_paralegal: { grade: 0, met: "NNNNNNYNNN" }
      compliance_manager: { grade: 2, met: "NYYYYYNYN" }
      case_worker: { grade: 0, met: "NNNN?NNNN" }
  - text: |
      CORPORATE PARALEGAL

      Summary
      Polished and self directed professional with a broad business background. Highly organized with a talent for tracking many moving parts. Valued by attorneys and executives for responsiveness and good judgment.

      Skills
      Entity management, Contracts, DocuSign, Advanced Word and Excel, Due diligence, UCC searches, Minute books, LexisNexis, Licensing, Records retention

      Experience
      Paralegal and Licensing Coordinator, Summit Ridge Pharmacy Group, Nov 2020 - Present
      - Keep 46 store permits, DEA registrations and Medicaid enrollments current in five states.
      - Research board of pharmacy rules and draft store procedures for the general counsel to approve.
      - Send a self inspection checklist to stores twice a year and follow up on anything marked no.
      - Review NDAs and HIPAA business associate agreements against our playbook.
      - File annual reports online with secretaries of state.
      - Send out legal holds and collect documents for outside litigation counsel.
      - Put together board packets and take minutes.
      - Approve law firm invoices.

      Real Estate Paralegal, Lindqvist & Rowe, Apr 2016 - Oct 2020
      - Drafted deeds, leases, easements and closing statements.
      - Reviewed title commitments and surveys.
      - Kept a calendar of inspection and financing deadlines.
      - Assembled closing binders with all exhibits.
      - Prepared notices to quit and the occasional eviction complaint for landlord clients.
      - Formed LLCs for investors.

      Administrative Assistant, Front Range Engineering, Jul 2013 - Mar 2016
      - Formatted proposals and reports.
      - Scheduled meetings and ordered lunches.
      - Processed expense reports.
      - Answered the main phone line and greeted visitors.

      Sales Associate, Alpine Outfitters, Oct 2010 - Jun 2013
      - Fitted customers for boots and packs.
      - Worked the register and rental counter.
      - Helped with the yearly inventory count.
      - Stocked my cart each morning and turned in items that guests left behind.

      Education
      Bachelor of Science, Business Management, Pikes Plateau University, 2013
      Post-baccalaureate Paralegal Certificate (ABA approved), Arapaho Valley College, 2016

      Certifications
      Colorado Notary Public

      Additional
      Secretary of my homeowners association, where I keep the minutes and send the newsletter. Took two years of French in high school. Enjoy snowshoeing, travel and trying new recipes. Available to start with two weeks notice.
    labels:
      litigation_paralegal: { grade: 2, met: "YY?NNNYYNN" }
      compliance_manager: { grade: 2, met: "YYY?NN?NN" }
      case_worker: { grade: 1, met: "NNNN?NNYN" }
  - text: |
      LEGAL SUPPORT SPECIALIST

      Summary
      Reliable professional with experience in the justice system and a heart for victims. Stays organized in a high volume office and handles sensitive matters with care. Relocating to the area and ready to start right away.

      Skills
      Case management software, MS Office, Redaction, Discovery, TrialDirector, Scheduling, Victim rights, Records requests, Communication, Stress tolerance

      Experience
      Trial Paralegal, Office of the District Attorney, Ninth District, Mar 2021 - Oct 2026
      - Assigned to three prosecutors in the violent crimes unit.
      - Wrote up charging documents, motions, proposed orders and jury instructions.
      - Filed everything through Odyssey File and Serve.
      - Computed speedy trial and disclosure dates and warned attorneys ahead of time.
      - Issued subpoenas and lined up officers, lab staff and civilians to testify.
      - Marked evidence and played video in the courtroom in over 30 trials.
      - Condensed emergency room and autopsy records into short memos.
      - Redacted reports before they went to the defense.

      Victim Assistant, Office of the District Attorney, Ninth District, Jan 2018 - Feb 2021
      - Contacted victims of assault and domestic violence after an arrest and asked what help they needed.
      - Sat with frightened and angry family members and helped settle them before court.
      - Filled out compensation applications.
      - Gave referrals to shelters, counseling and the food bank.
      - Logged all contacts for the quarterly grant report.

      Dispatcher, Mesa Towing, May 2015 - Dec 2017
      - Took calls from motor clubs and police and sent out trucks.
      - Released impounded vehicles and collected fees.
      - Mailed lien notices to owners.
      - Kept the driver board up to date.

      Housekeeper, Sandstone Inn, Jun 2013 - Apr 2015
      - Cleaned 15 guest rooms a day.
      - Washed and folded linens.
      - Reported repairs to maintenance.
      - Picked up balls and rolled the lines after evening lessons.

      Education
      Associate of Applied Science, Criminal Justice, High Plains Community College, 2017

      Certifications
      Certified Paralegal (CP), NALA, 2022
      Basic victim advocacy academy, 2018

      Languages
      Conversational Navajo

      Interests
      Beadwork, running half marathons and helping at my daughter's school. Received the office employee of the year award in 2024.
    labels:
      litigation_paralegal: { grade: 3, met: "YYYYYYYNNY" }
      compliance_manager: { grade: 1, met: "NNNNNNNNN" }
      case_worker: { grade: 2, met: "NY?YYYNYY" }
  - text: |
      DELIVERY DRIVER

      Summary
      Punctual and courteous driver with a clean record and good knowledge of the metro area. Physically fit and comfortable working alone. Looking for a career change into something with more room to grow.

      Skills
      Route planning, Handheld scanner, Hand truck and liftgate, DOT compliance, Case counts, Customer service, Merchandising, Vehicle inspections, Cash collection, Safe lifting

      Experience
      Route Driver, Capital Beverage Distributors, Aug 2021 - Present
      - Deliver 500 to 700 cases a day to grocery stores, bars and gas stations.
      - Do pre-trip and post-trip inspections and stay in compliance with hours of service.
      - Check in orders with receivers and get signatures.
      - Rotate product in coolers and build floor displays.
      - Collect checks on delivery and settle up at the warehouse.
      - Pick up empty kegs and damaged goods.
      - Took part in a trial of new routing software.
      - Five years with no accidents or tickets.

      Courier, Quickstep Messenger, Mar 2018 - Jul 2021
      - Carried envelopes and boxes for law firms, banks and medical labs downtown.
      - Dropped off packages at the courthouse mail room.
      - Kept specimens cold and delivered them on time.
      - Logged pickups and mileage on a phone app.
      - Took rush jobs from the dispatcher by radio.
      - Kept the van fueled and clean.

      Meat Counter Clerk, Schaller's Market, Oct 2015 - Feb 2018
      - Filled and maintained the fresh meat case.
      - Weighed and wrapped orders for customers.
      - Ground beef and made sausage.
      - Took apart and sanitized the saw and grinder each night.
      - Took holiday orders for turkeys and hams.

      Court Attendant, Westside Tennis Club, May 2013 - Sep 2015
      - Swept and watered eight clay courts.
      - Put up nets and windscreens in spring.
      - Emptied trash and filled water coolers.
      - Set up for weekend tournaments.

      Education
      High School Diploma, Roosevelt Central High School, 2014

      Licenses
      Class B Commercial Driver's License with air brakes
      Current DOT medical card

      Interests
      Play bass in a cover band, follow baseball and work on my motorcycle. Help my grandmother with her yard on weekends.
    labels:
      litigation_paralegal: { grade: 0, met: "NNNNNNNNNN" }
      compliance_manager: { grade: 0, met: "NNNNNNNNN" }
      case_worker: { grade: 0, met: "NNNNNNNNN" }
