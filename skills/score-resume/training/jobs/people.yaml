jobs:
  payroll_benefits:
    title: Payroll and Benefits Administrator
    duties:
      - "Process biweekly payroll for 600 employees in six states"
      - "Administer insurance, retirement and leave programs"
      - "Reconcile payroll and carrier accounts and support audits"
      - "Answer employees' pay and benefit questions"
    requirements:
      - { text: "3+ years processing full cycle payroll", required: true }
      - { text: "Multi-state payroll experience is a must", required: true }
      - { text: "Knowledge of payroll tax reporting, quarter end and year end (941, SUI, W-2)", required: true }
      - { text: "Hands-on use of ADP, Paylocity, UKG, Workday or a comparable payroll/HRIS platform", required: true }
      - { text: "Experience administering employee health and retirement plans including enrollments, changes, terminations and the annual open enrollment", required: true }
      - { text: "Working knowledge of FMLA, COBRA and ACA", required: true }
      - { text: "Able to reconcile accounts, invoices or statements and research discrepancies", required: true }
      - { text: "Intermediate to advanced Excel, must know VLOOKUP and pivot tables", required: true }
      - { text: "Customer service background, responding to questions from employees, clients or the public", required: true }
      - { text: "Associate's degree or higher in Accounting, Business or HR, or 5 years of equivalent payroll or benefits experience", required: true }
      - { text: "Current CPP, FPC or CEBS designation preferred", required: false }
      - { text: "Union or certified / prevailing wage payroll a plus", required: false }
  training_specialist:
    title: Training and Development Specialist, Plant Operations
    duties:
      - "Run orientation and skills classes at three food plants"
      - "Find training needs with supervisors and build courses for them"
      - "Keep training records in the LMS"
      - "Report on what the training changed"
    requirements:
      - { text: "Bachelor's degree (any discipline)", required: true }
      - { text: "At least two years delivering instructor-led training to groups of adults in a workplace or continuing education setting", required: true }
      - { text: "Has developed original course content, e.g. lesson plans, participant guides, work instructions, job aids", required: true }
      - { text: "Ability to conduct training needs assessments with managers and subject matter experts and to evaluate afterwards whether the training worked", required: true }
      - { text: "Experience with a learning management system", required: true }
      - { text: "New hire orientation or on-the-job training of new employees", required: true }
      - { text: "Strong Microsoft Office skills", required: true }
      - { text: "Storyline, Captivate or similar e-learning authoring tool", required: false }
      - { text: "Manufacturing or distribution environment: 2 years (Preferred)", required: false }
      - { text: "Familiarity with OSHA, GMP or HACCP training topics", required: false }
      - { text: "Able to present in both English and Spanish, strongly preferred", required: false }
  office_manager:
    title: Office Manager, Specialty Contractor
    duties:
      - "Run the front office of a 55 person company and lead two clerks"
      - "Handle payables, billing and weekly time"
      - "Do hiring paperwork and keep personnel records"
      - "Look after vendors, supplies, the building and the owners' schedules"
    requirements:
      - { text: "Five years of office management, administrative or related clerical experience", required: true }
      - { text: "Previous supervision of staff", required: true }
      - { text: "Accounts payable and receivable", required: true }
      - { text: "Job cost accounting software - Sage 100 Contractor, Foundation or Viewpoint", required: true }
      - { text: "Experience collecting or reviewing timesheets and preparing them for payroll", required: true }
      - { text: "Understanding of basic HR functions such as new hire paperwork, I-9s and maintaining personnel files", required: true }
      - { text: "Has ordered supplies and dealt with outside vendors and service providers", required: true }
      - { text: "Computer literate - Word, Excel, Outlook", required: true }
      - { text: "Experience answering phones and greeting or assisting customers and visitors", required: true }
      - { text: "Having kept up contractor licenses, building permits or fleet registrations is helpful", required: false }
      - { text: "Construction office background (lien waivers, AIA billing, certificates of insurance) preferred", required: false }
      - { text: "Active Notary Public a plus", required: false }
resumes:
  - text: |
      SENIOR PAYROLL SPECIALIST
      Summary
      Dedicated and deadline driven professional with many years of experience making sure people get paid right the first time. Known as the go to person in the department. Able to handle sensitive matters with discretion and to prioritize in an ever changing enviroment with minimal direction.
      Highlights
      ADP Workforce Now, Kronos, multi-state, garnishments, W-2, 941, union dues, Excel (vlookup, pivot), 10-key, reconciliations, customer service, attention to detail, team oriented, confidentiality, records retention
      Experience
      Senior Payroll Specialist 06/2017 to Current
      Brandt Castings Inc. - City, State
      Process weekly hourly and semi monthly salaried payroll start to finish for 880 employees at plants in four states, two of them under collective bargaining agreements with shift differentials and different overtime rules. Import and audit time from Kronos and chase supervisors for missing punches. Set up child support orders, levies and bankruptcies. Calculate retro pay, bonuses, third party sick pay and final checks according to each states law. Balance quarterly 941s and state unemployment returns, answer tax notices and proof W-2s at year end. Send 401k and HSA files after each pay. Prepare the payroll journal entry and reconcile the liability accounts for the Controller. Pull records for the workers comp and 401k audits. Was on the project team when we converted from Ceridian to ADP in 2021, ran three parallels. Answer employee questions at the window and by phone all day long. Trained our payroll clerk.
      Payroll / AP Clerk 02/2011 to 05/2017
      Sunhaven Senior Living - City, State
      Keyed bi-weekly time for 260 nursing, dietary and housekeeping staff. Entered new hires, rate changes, direct deposits and insurance deductions. Tracked PTO balances. Completed employment verifications. Matched, coded and paid vendor invoices and issued 1099's. Kept the resident petty cash fund and balanced it weekly. Stuffed and handed out checks on Fridays. Assisted business office manager with special projects.
      Office Assistant 08/2005 to 01/2011
      Ridgeway Lumber Co. - City, State
      Answered five line phone, greeted customers and sorted the mail. Added up time cards and called hours in to the payroll service. Filed tickets, mailed statements and ordered office supplies. Made up daily bank deposit. Typed letters and quotes for the owner and outside salesmen. Planned the Christmas party.
      Cashier 05/2002 to 07/2005
      Savemore Foods - City, State
      Scanned and bagged groceries, took payments and made change. Sold money orders and lottery at the courtesy counter. Provided fast and friendly service and kept check stand clean and stocked. Checked IDs for alcohol and tobacco, did price checks, memorized produce codes and returned unwanted items to the shelves. Worked most holidays and was cashier of the month in March 2004.
      Education
      Associate of Applied Science: Accounting 2010
      Tallis County Community College - City, State
      Attended nights while working full time
      Certifications
      Fundamental Payroll Certification (FPC) 2014, expired 2020. Currently studying for the CPP exam, plan to sit next spring.
      Affiliations
      Local payroll association chapter member. PTO treasurer 2015-2018. Plant picnic committee.
      Skills
      accounting, accounts payable, accruals, auditing, benefits deductions, data entry, direct deposit, filing, FLSA, general ledger, Microsoft Word, Outlook, payroll processing, payroll taxes, problem resolution, quarterly reports, report writing, spreadsheets, time and attendance, year end
    labels:
      payroll_benefits: { grade: 3, met: "YYYY?NYYYYNY" }
      training_specialist: { grade: 0, met: "NNNNNYYN?NN" }
      office_manager: { grade: 2, met: "YNYNYYYYYNNN" }
  - text: |
      TOTAL REWARDS AND WELLBEING PARTNER
      Professional Profile
      Employee centered HR professional who makes complicated things easy to understand. Combines empathy with an analytical mindset. Proven ability to partner across all levels of the organization to deliver best in class programs that attract and retain talent.
      Areas of Expertise
      Health and welfare plans, open enrollment, leave administration, COBRA, ACA, ERISA, HIPAA, 403(b), Workday, Excel, PowerPoint, vendor management, wellness, communications, process improvement
      Experience
      Total Rewards and Wellbeing Partner 03/2020 to Current
      St. Brennan Health Network - City, State
      Administer self funded medical, dental, vision, life, disability and flexible spending for 3,100 employees. Lead annual enrollment including testing in Workday, writing the guide and giving about 30 presentations across all shifts. Present the benefits hour at new employee orientation every other Monday. Carry a case load of 70 to 90 FMLA, ADA and short term disability leaves, sending notices, tracking intermittent time and advising managers. Reconcile monthly carrier invoices against payroll deductions and send corrections and arrears to the payroll team. Review 1095-C data and gather information for the 5500 and plan audit. Meet with broker and carriers on renewals and service problems, took part in pharmacy RFP that saved $400K. Go to bat for employees with denied claims. Organize the health fair, flu clinics and step challenge.
      Benefits Coordinator 07/2015 to 02/2020
      Fenwick Area School District - City, State
      Enrolled new teachers and support staff and processed life events and terminations in Munis and on carrier websites. Mailed COBRA packets and collected retiree premiums. Filed first reports of injury with the workers compensation carrier. Counseled employees getting ready to retire on the state pension paperwork. Maintained confidential personnel and medical files and completed I-9s during the August rush. Helped payroll key substitute time sheets when they were behind.
      Member Services Representative 10/2011 to 06/2015
      Plainsward Health Plan - City, State
      Took 60 inbound calls per day from members and providers regarding eligibility, deductibles and claim status. Explained EOBs and appeal rights. Sent claims back for adjustment. Met quality and handle time metrics and was chosen to have new representatives sit with me for side by side training. Documented every contact.
      Front Desk Associate 06/2009 to 09/2011
      Peak Form Athletic Club - City, State
      Checked in members, gave tours, answered phones and booked courts and massages. Rang up smoothies and pro shop items and counted the drawer. Opened the club at 5 am three days a week and folded a great many towels. Wiped down machines, restocked the locker rooms, kept the lost and found and watched the kids room when the sitter was late. Received several compliments from members on comment cards.
      Education
      Bachelor of Science: Community Health 2009
      Western Marlow University - City, State
      Credentials
      SHRM-CP, 2019, recertified 2025
      CEBS, two of five courses passed
      Mental Health First Aid 2021 (expired)
      Volunteer
      Medicare open enrollment helper at the senior center each fall. Running club pace leader. Meal train coordinator for my neighborhood.
      Skills
      benefits administration, billing, claims, compliance, counseling, customer service, databases, eligibility, employee communications, HRIS, human resources, insurance, new hire orientation, policies, presentations, reconciliation, reporting, retirement plans, SharePoint, surveys, Word
    labels:
      payroll_benefits: { grade: 2, met: "NNNYYYY?YYNN" }
      training_specialist: { grade: 1, met: "Y??NNYYNNNN" }
      office_manager: { grade: 1, met: "?N?N?Y?YYNNN" }
  - text: |
      LEARNING EXPERIENCE ARCHITECT
      Summary
      Energetic facilitator and designer who believes learning should never be boring. Over a decade helping people and organizations reach their full potential. Big picture thinker that also sweats the details. Strengths are Woo, Communication and Ideation.
      Highlights
      ADDIE, adult learning, ILT and VILT, Articulate Storyline and Rise, Camtasia, Cornerstone LMS, Zoom, PowerPoint, Word, Excel, storyboarding, gamification, coaching, change management, icebreakers
      Experience
      Learning Experience Architect 09/2021 to Current
      Meridell Insurance Group - City, State
      Meet with claims and underwriting leaders to figure out where the performance gaps are and whether training is really the answer, then design the solution. Have built 40+ e-learning modules in Storyline along with facilitator guides, job aids and short videos. Created and teach Stepping Up, a six session program for first time supervisors covering feedback, delegation and difficult conversations, 140 graduates so far. Publish courses, assign curricula and pull completion reports in Cornerstone. Measure results with surveys, assessments and 90 day quality scores, redesigned adjuster onboarding cut time to proficiency by three weeks. Roll out yearly harassment and privacy courses. Manage a voice over vendor and a content library subscription.
      Call Center Trainer 01/2016 to 08/2021
      Voxbridge Customer Solutions - City, State
      Delivered 4 week new hire classes of 15 to 25 agents for a cable company client, in person and then fully on Zoom starting March 2020. Covered first day orientation, billing system, soft skills and sales. Was the supervisor of record for trainees, approving their time cards, tracking attendance and recommending releases. Listened to calls and coached during nesting. Updated materials whenever client changed promotions. Spent six weeks at the sister site overseas certifying their trainers.
      Customer Care Agent / Floor Support 04/2014 to 12/2015
      Voxbridge Customer Solutions - City, State
      Handled billing and technical calls, took payments and scheduled technicians. Promoted to floor walker answering agent questions and taking over escalated calls. Perfect attendance award. Consistently in the top 10% for customer satisfaction.
      English Instructor 08/2011 to 12/2013
      Bright Bridge Language Academy - Overseas
      Taught conversational English to children in the afternoon and business people in the evening. Planned lessons, made games and worksheets and wrote monthly progress reports. Adapted to living and working in another culture.
      Actor / Box Office 06/2009 to 07/2011
      Lantern Street Players - City, State
      Performed in a touring childrens show visiting 90 schools. Sold tickets and concessions for main stage productions and settled the cash after each performance. Loaded the van and assisted with sets and costumes. Played four roles in one production and understudied two more. Hung posters around town, ushered, folded programs and helped strike the set on closing nights. Theatre closed its touring program for lack of funds.
      Education
      Bachelor of Arts: Theatre 2009
      Linden College - City, State
      M.Ed. Instructional Technology, 18 of 33 credits, not presently enrolled
      Certificates
      TEFL 2011. DiSC certified facilitator 2022. Member of ATD local chapter.
      Interests
      Improv comedy, podcast editing, hosting pub trivia, hiking with my rescue greyhound
      Skills
      assessment, blended learning, classroom management, collaboration, curriculum development, evaluation, facilitation, instructional design, Kirkpatrick, leadership development, microlearning, needs analysis, onboarding, project management, public speaking, SCORM, SME interviews, talent development, technical writing, video
    labels:
      payroll_benefits: { grade: 0, met: "NNNNNNN?YNNN" }
      training_specialist: { grade: 3, met: "YYYYYYYYNNN" }
      office_manager: { grade: 0, met: "NYNN?N?YYNNN" }
  - text: |
      ON-SITE STAFFING MANAGER
      Summary
      Fast paced bilingual (Spanish/English) go getter with experience in recruiting, sales and admin. I love putting people to work. Great at multi tasking and thinking on my feet, no two days are the same and that is how I like it. Looking for an in house opportunity with better work life balance.
      Skills
      High volume recruiting, Bullhorn, Avionte, Indeed, job fairs, interviewing, I-9 and E-Verify, drug screens, background checks, orientation, time keeping, Microsoft Office, employee relations, cold calling, client relations, terminations, safety, data entry, translation
      Work History
      On-Site Staffing Manager 05/2022 to Current
      ReadyHands Workforce - City, State
      Based inside a frozen food plant managing 150 to 220 temporary associates over three shifts. Fill daily orders, do check in at 5:30 am and find replacements for no shows. Give the new hire orientation in both languages three times a week to groups of 10-20 going over GMPs, PPE, lock out awareness and attendance policy using the clients slides, then walk them on the floor. Every Monday audit punches in the clients Kronos, fix errors and send hours to our corporate payroll dept, follow up when somebody's check is short. Coach, write up and end assignments. Do the incident report and take injured workers to the clinic. Report fill rate and turn over to plant HR weekly in Excel. One coordinator reports to me.
      Staffing Specialist 08/2018 to 04/2022
      ReadyHands Workforce - City, State
      Posted ads, phone screened and interviewed 40+ applicants a week for warehouse, production and clerical jobs. Completed onboarding packets, W-4, I-9, E-Verify, oral drug tests and ordered backgrounds. Kept applicant files audit ready. Took job orders and made quality calls to clients. Responded to unemployment claims. Set up tables at job fairs, churches and the swap meet. Handed out pay cards and the brochure for the limited medical plan. Recruiter of the year for the region 2020.
      Receptionist 03/2016 to 07/2018
      Ortega and Finch Immigration Law - City, State
      Greeted clients, answered a busy phone and kept the calendars of three attorneys. Accepted cash and card payments and wrote receipts. Scanned and copied documents, prepared certified mail and ordered supplies. Interpreted during consultations. Called clients to remind them of appointments and missing paper work.
      Sales Associate 10/2013 to 02/2016
      Glitter Box Accessories - City, State
      Helped customers, pierced ears, ran the register and put out new merchandise. Met daily sales goals. Closed the store on weekends and kept it neat and presentable at all times. Marked down clearance, untangled and re-pegged necklaces, cleaned mirrors and vacuumed. Checked in boxes from the warehouse and watched the floor for theft during busy mall hours and back to school.
      Education
      Psychology, some college 2014 to 2016
      Rio Blanco Community College - City, State
      High School Diploma 2013
      Certifications
      OSHA 10 General Industry 2022
      First Aid/CPR 2022, needs renewed
      Staffing association employment law course, did not take the exam
      Additional Information
      Volunteer interpreter at parent nights for my sons elementary school. Help with citizenship workshops twice a year. Have reliable transportation and can start with two weeks notice. References from clients and coworkers are available on request.
    labels:
      payroll_benefits: { grade: 1, met: "NNN?NNN?YNNN" }
      training_specialist: { grade: 2, met: "NYNNNYYNYYY" }
      office_manager: { grade: 2, met: "?YNNYYYYYNNN" }
  - text: |
      OFFICE MANAGER / DIRECTOR OF FIRST IMPRESSIONS
      Summary
      Jack of all trades administrator who keeps the wheels on so the owners can do what they do best. Loyal, resourceful and unflappable with 20+ years in small business settings. If I dont know the answer I will find it. Company is being sold due to owners retirement.
      Highlights
      QuickBooks, Paychex Flex, Word, Excel, Outlook, AP/AR, HR paperwork, facilities, travel, event planning, notary, 70 wpm, proofreading, vendor contracts, discretion
      Experience
      Office Manager 04/2013 to Current
      Lindqvist Civil Engineering - City, State
      Run all non technical operations for a 42 person consulting firm. Supervise a receptionist and a project assistant, both of whom I hired and trained. Collect time sheets and submit payroll every two weeks through Paychex, who takes care of the taxes. Enter and pay bills, send out about 90 client invoices a month, make collection calls and reconcile the bank and credit cards in QuickBooks. Do the new hire paperwork, I-9 and first day tour and keep personnel files. Work with our broker each November on the health and dental renewal, hold the sign up meeting and add and drop people during the year, upload 401k contributions. Deal with the landlord, cleaners, copier lease and outside IT company, re-bid phones and saved $6,000 a year. Prepare and watch the admin budget. Coordinated our move to a new building in 2019 over one weekend. Book travel and keep calendars for two principals. Order all supplies, plan summer picnic and holiday dinner. Assemble proposals when marketing is swamped.
      Administrative Assistant 09/2007 to 03/2013
      Grace Harbor Lutheran Church - City, State
      Produced weekly bulletin and monthly newsletter, kept membership records and the building use calendar. First point of contact for visitors, callers and people asking for assistance. Counted and deposited offering with volunteers. Took minutes at council meetings. Called repairmen as needed and scheduled ushers and readers.
      Homemaker 06/2004 to 08/2007
      Stayed at home with twins. Sold kitchen products at home parties part time and kept my own books, orders and customer list.
      Front Office Coordinator 07/2001 to 05/2004
      Maple Street Dental - City, State
      Scheduled and confirmed patients for two dentists and three hygenists. Verified insurance, submitted claims and collected co-pays. Pulled and filed charts. Balanced day sheet. Sent recall cards and kept waiting room tidy and welcoming. Mailed x-rays to specialists, kept a short notice list to fill cancellations and helped wipe down rooms when the assistants were running behind. Left when I was put on bed rest.
      Education
      Certificate: Office Technology 2001
      Stanhope Business Institute - City, State
      High School Diploma 2000
      One day seminars: HR Law for Small Business, Dealing with Difficult People, Excel Beyond the Basics
      Licenses
      Notary Public, commission good through 2029
      Community
      Secretary of the high school swim boosters. Election day poll worker since 2016. Church choir alto. I enjoy gardening and mystery novels.
      Skills
      administrative support, bank reconciliation, benefits, billing, bookkeeping, budget, calendars, correspondence, customer service, expense reports, filing systems, insurance, mail, meeting planning, multi-line phones, office equipment, onboarding, payroll, purchasing, reception, records, scheduling, supervision, travel arrangements
    labels:
      payroll_benefits: { grade: 2, met: "?NNYYNY?Y?NN" }
      training_specialist: { grade: 0, met: "NNNNNYYNNNN" }
      office_manager: { grade: 3, met: "YYYNYYYYYN?Y" }
  - text: |
      HUMAN RESOURCES GENERALIST
      Summary
      Well rounded HR department of one with a common sense approach. Came up from the shop floor so I understand both sides. Firm, fair and consistent. Seeking to contribute to the success of a progressive organization while continuing to grow professionally.
      Core Qualifications
      Employee relations, investigations, recruiting, Paylocity, FMLA, workers comp, OSHA 300, handbook, EEO-1, open enrollment, training, ISO 9001, MS Office, performance management, exit interviews
      Experience
      Human Resources Generalist 01/2019 to Current
      Norvale Plastics - City, State
      Only HR person for an injection molding plant of 165 employees, non union, one location. Recruit and interview for hourly and salaried jobs, work with two temp agencies and process all onboarding incl. I-9. Run the biweekly payroll in Paylocity, reviewing time cards, entering garnishments and deductions and fixing mistakes, corporate accounting handles the tax filings and ledger. Enroll employees in medical, dental and 401(k), conduct open enrollment meetings on all 3 shifts and check the insurance bills each month. Administer FMLA and workers compensation claims and light duty. Investigate complaints and advise supervisors on discipline, attendance points and wage and hour questions. Wrote and teach the two day orientation and a quarterly class for leads on documentation and respectful workplace. Keep personnel files and training matrix for ISO audits. Rewrote the handbook in 2022. Plan service awards and cook outs. Turnover has gone from 48% to 29%.
      Training Coordinator 06/2015 to 12/2018
      Norvale Plastics - City, State
      Set up the on the job training program for press operators. Watched the best operators and interviewed process techs to find out what new people were missing, then wrote work instructions with photos and sign off checklists. Taught classes in blueprint reading, calipers, hazcom and lock out tag out. Coached 9 peer trainers. Tracked scrap rate of new hires before and after, which dropped by a third. Kept records in an Access database.
      Production Lead, 2nd Shift 03/2010 to 05/2015
      Norvale Plastics - City, State
      Assigned 14 operators to presses, covered breaks and checked first piece quality. Filled out production and downtime reports. Gave input on reviews. Communicated with maintenance and the oncoming shift about problems. Member of the first responder team.
      Machine Operator 08/2006 to 02/2010
      Dorsey Wire Products - City, State
      Operated spot welders and benders making oven racks. Inspected and packed parts, met hourly rate and kept area swept. Drove forklift as needed. Plant closed and work was moved out of the country. Changed welding tips, cleared jams, tagged bad parts for rework and filled in on the powder coat line hanging racks. Worked rotating shifts with frequent mandatory Saturdays and had no lost time injuries.
      Education
      Bachelor of Science: Organizational Leadership 2020
      Carrow State University, adult degree completion program - City, State
      High School Diploma 2006
      Certifications
      PHR earned 2021, lapsed 2024 (did not submit credits)
      OSHA 30 General Industry 2016
      Other
      Advisory committee for the county career center. 4-H rabbit club leader. Bowling league secretary.
      Skills
      ADA, applicant tracking, attendance, benefits, coaching, compensation, compliance, conflict resolution, documentation, employment law, Excel, hiring, HRIS, job descriptions, lean, manufacturing, orientation, payroll, policies, PowerPoint, retention, safety, unemployment hearings
    labels:
      payroll_benefits: { grade: 2, met: "YNNYY?Y?YYNN" }
      training_specialist: { grade: 3, met: "YYYYNYYNYYN" }
      office_manager: { grade: 1, met: "?YNNYY?Y?NNN" }
  - text: |
      FULL CHARGE BOOKKEEPER
      Summary
      Numbers person with broad exposure to many kinds of small businesses. Conscientious, quiet and thorough, I do not leave until it balances. Experienced at cleaning up books that have been neglected. Prefer to work for one company again rather than juggling clients.
      Skills
      QuickBooks Online and Desktop, Sage 100 Contractor, Gusto, Excel, Word, Bill.com, bank reconciliations, payroll, sales tax, 1099, job costing, fixed assets, month end, financial statements, accounts payable, accounts receivable, adjusting entries, trial balance, ten key, organization, accuracy
      Experience
      Client Accounting Associate 11/2018 to Current
      Pell and Varga CPAs - City, State
      Keep the books for 24 monthly clients including restaurants, a vet clinic and trucking companies. Code transactions, reconcile bank, loan and payroll liability accounts and issue statements for partner review. Do live payroll for 15 of them ranging from 2 to 60 employees, with tips, child support withholding and a few drivers living in neighboring states. Make federal and state deposits and prepare 941, 940, SUTA, W-2 and W-3. Respond to IRS letters. Complete workers comp audit worksheets. Talk with owners by phone and email to get missing information and show their staff how to use QuickBooks. During tax season assemble returns and work Saturdays.
      Bookkeeper 05/2011 to 10/2018
      Harlan Brothers Paving - City, State
      One of two people in the office of a seasonal highway contractor. Figured weekly payroll for up to 85 from foremens paper time sheets, including prevailing wage rates, certified payroll reports for the DOT and monthly fringe reports to the operators and laborers unions. Posted labor to jobs and the general ledger. Paid suppliers and subs, tracked lien waivers and insurance certificates. Prepared progress billings. Had new hires fill out their tax forms and kept the employee folders. Answered the phone and radio, bought office supplies and called for service on the copier.
      Night Auditor 02/2008 to 04/2011
      Stonebridge Inn and Suites - City, State
      Balanced the days room, restaurant and credit card revenue and ran end of day. Checked in late arrivals and took care of guest problems as only employee on property. Counted cash drawers and prepared reports for the general manager. Set out breakfast and made wake up calls.
      Teller 06/2004 to 01/2008
      Millbrook Community Credit Union - City, State
      Processed deposits, withdrawals and loan payments for members. Balanced daily with very few differences. Sold cashiers checks and savings bonds, processed night drop and referred members for other products. Rolled coin, filled the ATM with a second teller, let members into their safe deposit boxes and ordered checks for them. Floated between the main office and two small branches as needed to cover vacations.
      Education
      Accounting major, 96 credits, degree not completed 2002 to 2006
      Western Marlow University - City, State
      High School Diploma 2002
      Certifications
      QuickBooks ProAdvisor, renewed yearly
      Seasonal tax preparer course 2010
      Volunteer Work
      Free tax preparation for seniors at the public library, eight seasons. Keep the books for a cemetery association and my model railroad club at no charge.
      Additional Information
      Have a home office with two monitors and am open to remote, hybrid or on site. Not available to travel overnight due to family responsibilities. Salary negotiable depending on benefits.
    labels:
      payroll_benefits: { grade: 2, met: "YYY?NNY?YYNY" }
      training_specialist: { grade: 0, met: "NNNNN?YN?NN" }
      office_manager: { grade: 2, met: "YNYYYYYYYNYN" }
  - text: |
      EXECUTIVE BUSINESS PARTNER
      Profile
      Polished, proactive right hand to senior leaders. Anticipates needs, protects time and handles the unexpected with grace. Extensive experience in demanding, confidential, high profile settings. Tech savvy with impeccable written and verbal communication skills.
      Expertise
      Complex calendaring, international travel, board relations, Concur, Coupa, Outlook, PowerPoint, Excel, Word, Slack, DocuSign, offsites, gatekeeping, minutes, project coordination, etiquette
      Professional Experience
      Executive Business Partner to CEO and Chief People Officer 02/2020 to Current
      Quillon Analytics - City, State
      Manage two constantly changing calendars and inboxes across time zones. Arrange domestic and overseas travel, visas and cars and submit expenses. Compile quarterly board books and compensation committee materials and take minutes. Build slides for the monthly all hands. Plan leadership retreats and a 300 person annual kickoff with a budget of $250K, negotiating hotel, catering and AV contracts. Open purchase orders and approve department invoices for payment. Schedule interviews for executive candidates and set up their first two weeks. Informal lead for four other assistants, I train them on our tools and arrange coverage. Privy to salary, reorganization and acquisition information.
      Office Services Manager 06/2015 to 01/2020
      Tarrow Whitlock Architects - City, State
      Responsible for day to day running of a 70 person studio on two floors. Supervised receptionist and mail room clerk and wrote their reviews. Liaison to building management, security, janitorial and the IT help desk. Purchased supplies, furniture and kitchen items and tracked spending against budget. Issued badges, assigned desks and gave new staff the office tour. Oversaw renovation of the 9th floor and temporary relocation of 30 people. Maintained off site records storage and the retention schedule. Floor fire warden. Reminded everyone to turn in time sheets.
      Administrative Assistant 09/2011 to 05/2015
      Dunmore Capital Advisors - City, State
      Supported five advisors with correspondence, meeting preparation and account forms. Greeted clients and screened calls. Updated contact database, bound presentations and sent holiday gifts. Covered switchboard and ordered lunches. Logged incoming checks according to compliance procedure.
      Flight Attendant 04/2006 to 08/2011
      Coastal Wing Airlines - City, State
      Ensured safety and comfort of up to 76 passengers on regional flights. Made announcements and safety demonstrations, served beverages and accounted for liquor sales. Defused conflicts during delays and responded to two in flight medical emergencies. Completed annual recurrent training. Performed preflight checks of emergency equipment, assisted unaccompanied minors and passengers in wheelchairs and tidied the cabin on quick turns. Sat reserve for the first two years on two hours notice and was based in three different cities.
      Education
      Bachelor of Arts: French 2005
      University of Glenhaven - City, State
      Junior year in Lyon
      Certifications
      Certified Administrative Professional 2016, not renewed. CPR/AED through 2019.
      Languages
      Fluent French, basic Italian
      Interests
      Docent in training at the botanical garden, ballet subscriber, open water swimming. Have visited 31 countries and plan trips for friends and family for fun.
      Additional Skills
      agendas, budgets, catering, communication, confidentiality, contracts, correspondence, editing, event management, executive support, expense reporting, facilities, filing, invoices, itineraries, logistics, meetings, office management, onboarding, organization, presentations, prioritizing, procurement, reception, research, scheduling, vendors
    labels:
      payroll_benefits: { grade: 0, met: "NNNNNNN?YNNN" }
      training_specialist: { grade: 0, met: "YNNNNYYNNNN" }
      office_manager: { grade: 2, met: "YY?NN?YYYNNN" }
  - text: |
      HIGH SCHOOL BUSINESS TEACHER / DEPARTMENT CHAIR
      Objective
      Veteran educator seeking to transition into the corporate world where I can leverage transferable skills in instruction, planning and data. Lifelong learner with a growth mindset who builds rapport with all kinds of people and can explain anything three different ways.
      Highlights
      Curriculum design, differentiated instruction, Canvas LMS, Google Workspace, Microsoft Office Specialist (Word, Excel, PowerPoint), Screencastify, Canva, assessment, mentoring, public speaking, classroom management, stakeholder communication
      Experience
      Business Teacher and Department Chair 08/2012 to Current
      Eastfield Unified Schools - City, State
      Teach five sections daily of Computer Applications, Accounting I and Personal Finance to grades 9-12, including a unit on paychecks, taxes and employee benefits. Wrote the district curriculum for two courses with objectives, lessons, projects and exams. Build and maintain all my courses in Canvas and recorded over 100 video tutorials, taught live online for 14 months. Analyze pre and post test data to adjust instruction, certification pass rate rose from 54% to 81%. As building technology coach I survey the staff on what they need and lead workshops for 90 teachers on in-service days. Chair a department of five, run meetings and order materials from a $12,000 budget. Mentored four first year teachers. Advise the business club and school store, depositing the money and arranging buses and hotels for state competition. Communicate regularly with parents.
      Adult Education Instructor (evenings) 01/2015 to 05/2020
      Lakeland Adult Learning Center - City, State
      Taught beginning computers, Excel and resume writing to displaced workers aged 25 to 70 in classes of about 15. Made my own handouts. Ran an eight week on site spreadsheet class for line leaders at a local cannery at the request of their HR department. Kept attendance for grant reporting and collected course evaluations.
      Claims Processor 07/2008 to 06/2011
      Meridell Insurance Group - City, State
      Reviewed and entered auto glass and towing claims, verified coverage and issued payments. Spoke with policy holders and shops to obtain missing information. Met production and accuracy standards. Left to student teach and complete licensure.
      Camp Counselor / Waterfront Staff 06/2004 to 08/2007
      Camp Tamarack Pines - City, State
      Summers. Lived with and supervised a cabin of ten campers, taught canoeing and swimming and led evening programs. Wrote letters home to parents and helped open and close camp for the season. Took campers on a three day river trip each session, cooked over a fire and dealt with home sickness, bug bites and thunderstorms. Repaired docks and paddles in the off weeks.
      Education
      Master of Education: Curriculum and Instruction 2017
      Carrow State University - City, State
      Bachelor of Business Administration 2008
      Rio Blanco State University - City, State
      Licenses
      Professional teaching license, Business 6-12, valid to 2028. Lifeguard, expired.
      Honors and Activities
      Building Teacher of the Year 2021. Presenter at state career and technical education conference. Assistant girls tennis coach. Union building representative for two years.
      Skills
      accounting, adult learners, coaching, collaboration, data analysis, e-learning, evaluation, facilitation, feedback, goal setting, grading, IEP accommodations, instructional design, leadership, lesson plans, organization, presentations, professional development, record keeping, time management, training, writing
    labels:
      payroll_benefits: { grade: 0, met: "NNNNNN??YYNN" }
      training_specialist: { grade: 2, met: "YYYYY?YNNNN" }
      office_manager: { grade: 0, met: "N?NNNN?Y?NNN" }
  - text: |
      PRACTICE ADMINISTRATOR
      Summary
      Healthcare manager with clinical roots and a passion for the patient experience. Skilled at juggling providers, staff and payers while keeping a smile on my face. Strong organizational skills and a can do attitude. Recently relocated to the area and available immediately.
      Highlights
      Front and back office operations, revenue cycle, athenahealth, HIPAA, OSHA, credentialing, staff scheduling, Microsoft Office, QuickBooks, ADP Run, patient satisfaction, prior auths, CPT/ICD-10, inventory
      Experience
      Practice Administrator 10/2016 to 07/2026
      Willow Bend Pediatrics - City, State
      Managed a four provider office with 17 staff. Advertised, interviewed, hired, evaluated and let go of receptionists, billers and medical assistants. Made the schedule and approved time off. Totaled hours and entered bi weekly payroll in ADP Run for the doctors approval. Kept employee files and signed people up for the health plan and SIMPLE IRA when eligible. Paid the bills in QuickBooks and went over the budget and monthly numbers with the partners and CPA. Oversaw insurance billing and patient collections, got days in AR down to 28. Negotiated with suppliers, answering service, shredding and IT companies and arranged building repairs. Ordered office and medical supplies and vaccines. Gave the annual HIPAA and bloodborne pathogen in-service. Led change over to new EHR and taught all the staff how to use it. Handled unhappy parents. Set up providers call calendar and conference travel.
      Front Desk Supervisor 03/2011 to 09/2016
      Orchard Orthopedic Associates - City, State
      Led six schedulers and check in clerks seeing 200 patients a day. Trained new employees on phones, registration and insurance verification. Balanced co-pay drawers and prepared deposit. Built appointment templates. Explained benefits and out of pocket costs before surgery. Completed patients FMLA and disability forms for physician signature. Worked the desk myself when short staffed.
      Medical Assistant 08/2005 to 02/2011
      Orchard Orthopedic Associates - City, State
      Roomed patients, took vitals and histories, removed sutures and applied casts and splints. Set up for injections. Called in prescriptions and scheduled MRIs and therapy. Cleaned and stocked rooms and ran the autoclave. Returned patient phone calls in a timely manner.
      Nursing Assistant 01/2003 to 07/2005
      Sunhaven Senior Living - City, State
      Assisted residents with bathing, dressing, meals and transfers on evening shift. Charted care given and reported changes to the nurse. Treated residents and families with dignity and respect. Answered call lights, made beds, passed ice water and snacks and took residents to bingo and the beauty shop. Sat with residents at end of life when family could not be there.
      Education
      Associate of Applied Science: Medical Assisting 2005
      Bayshore Technical College - City, State
      B.S. Health Administration, started online 2019, about one year remaining
      Certifications
      CMA 2005 to 2015, lapsed. BLS expired 2024. Certified Medical Office Manager 2018.
      Personal
      Military spouse club welcome committee. Girl scout cookie chair three years running. Enjoy kayaking and crafts.
      Skills
      accounts payable, accounts receivable, appointments, benefits, billing, budgeting, charts, coding, compliance, customer service, EMR, Excel, hiring, human resources, insurance, medical records, medical terminology, office management, payroll, policies, purchasing, staffing, supervising, training, Word, workflow
    labels:
      payroll_benefits: { grade: 1, met: "?NNY?N??Y?NN" }
      training_specialist: { grade: 1, met: "N?NNNYYNN?N" }
      office_manager: { grade: 3, met: "YYYNYYYYYNNN" }
  - text: |
      MASTER TRAINER / WELLNESS COACH
      About Me
      Certified fitness professional on a mission to change lives one rep at a time. Motivating, upbeat and accountable. I meet people where they are at and design training programs that get results. Open to new opportunities in training, development or management.
      Highlights
      Program design, one on one and small group training, assessments, nutrition coaching, corporate wellness, client retention, sales, Mindbody, Trainerize, Instagram, TRX, kettlebells, injury prevention, goal setting
      Experience
      Master Trainer 03/2019 to Current
      Peak Form Athletic Club - City, State
      Deliver 120+ personal training sessions a month to clients age 16 to 81. Perform movement screens and body composition testing, write individual 12 week programs and re-test to show progress. Teach boot camp and cycle classes of up to 30. Educate members on the benefits of strength training and convert free consultations to packages, averaging $8,500 monthly in sales. Manage my own schedule and log sessions for payroll. New trainers shadow me and I sign off on their practical. Go out to two local employers for lunch time stretch breaks and staff a table at their benefits fairs. Re-rack weights and report broken equipment.
      Owner / Head Coach 01/2015 to 01/2019
      Grit Garage Fitness LLC - City, State
      Started a small studio from nothing and grew to 70 members. Coached most classes, cleaned, and did the marketing on social media. Collected dues, paid the rent and bought equipment. Had two part time coaches paid per class as contractors, my accountant did the books. Put on an annual charity lifting meet. Closed when the building was sold and rent doubled.
      Physical Therapy Aide 06/2012 to 12/2014
      Riverside Sports Rehab - City, State
      Took patients through exercises set by the therapist, set up ice, heat and stim and wiped down tables. Did laundry. Helped at front desk answering the phone, booking appointments and taking copays when receptionist was at lunch. Many patients were workers comp cases returning to physical jobs.
      Mover 05/2009 to 05/2012
      Strongback Moving and Storage - City, State
      Packed, loaded and delivered household and office furniture summers and weekends during college. Wrapped and protected items, filled out inventory sheets and got customers signature. Worked long days as part of a 3 man crew with very few damage claims. Took apart and put back together beds, desks and cubicles, moved pianos and gun safes and folded pads at the warehouse at the end of the day. Often tipped and requested again by repeat customers.
      Education
      Bachelor of Science: Exercise Science 2012
      Western Marlow University - City, State
      Courses in anatomy, biomechanics, sport psychology and motor learning. Four year member of the wrestling team.
      Certifications
      Certified Personal Trainer, current
      Strength and Conditioning Specialist 2013, lapsed
      Nutrition Coach Level 1
      CPR/AED exp. 04/2027
      Achievements
      Trainer of the Year 2022 and 2024. Helped one client lose 110 pounds and come off blood pressure medication. Placed second in state powerlifting championship. Finished three obstacle races.
      Skills
      accountability, assessment, behavior change, coaching, communication, customer service, development, group instruction, health, leadership, marketing, motivation, needs analysis, orientation, performance, program development, recruiting clients, retention, safety, scheduling, time management, training, wellness
    labels:
      payroll_benefits: { grade: 0, met: "NNNNNNNNYNNN" }
      training_specialist: { grade: 1, met: "Y??NNYNNNNN" }
      office_manager: { grade: 0, met: "N??NNN?NYNNN" }
  - text: |
      LICENSED BENEFITS ADVISOR
      Summary
      Self motivated sales professional with an unstoppable attitude and a heart for protecting families. Have been 100% commission for most of my career and am now looking for a role with a base salary. Never met a stranger. Coachable, competitive and ready to hit the ground running.
      Highlights
      Life and Health license, Medicare Advantage and supplements, final expense, voluntary worksite products, prospecting, referrals, seminars, closing, CRM, Outlook, Zoom, relationship building, overcoming objections
      Experience
      Licensed Benefits Advisor 09/2019 to Current
      Evergate Senior Solutions - City, State
      Meet with people turning 65 at their kitchen table to compare Medicare plans, check their doctors and prescriptions and enroll them. Write about 180 applications a year, most during annual enrollment period. Cross sell dental, hospital indemnity and burial policies. Put on educational seminars at libraries and restaurants for 20 to 40 attendees using carrier approved slides. Service a book of 700 clients, helping with ID cards, bills and claim problems. Follow CMS marketing rules and protect health information. Buy and work my own leads, set own appointments and keep track of mileage and commissions. Recertify with eight carriers each summer.
      Worksite Agent / District Coordinator in Training 02/2015 to 08/2019
      Harbinger Supplemental Insurance - City, State
      Cold called small business owners to offer accident, cancer and disability policies to their workers by payroll deduction at no cost to the company. Gave break room presentations and sat down with each employee during open enrollment. Dropped off deduction sheets to the bookkeeper. Opened 46 groups. Recruited three new agents and took them out in the field to teach them the script. Won trips to Cancun and Nashville.
      Sales Consultant 05/2009 to 01/2015
      Lakeshore Motors - City, State
      Sold 12 to 15 new and used vehicles a month. Greeted ups, did walk arounds and test drives, negotiated price and trade and took credit applications. Followed up with birthday cards and calls for repeat business. Maintained manufacturer product certification and high survey scores. Moved cars and brushed off snow.
      Loan Officer 03/2004 to 11/2008
      Summit Crest Mortgage - City, State
      Originated refinance loans from telemarketing leads. Collected pay stubs, W-2s and bank statements, calculated income and debt ratios and quoted rates. Worked with processors and title companies to get to closing. Company went out of business.
      Waiter 09/2001 to 02/2004
      Marina Deck Seafood - City, State
      Served lunch and dinner in a busy tourist restaurant, carried own bank and cashed out nightly. Won several contests for selling the most desserts and specials. Memorized the daily catch and wine list, set up the patio, polished glasses and helped with rehearsal dinners and bus tours. Got along well with the kitchen and was usually given the best section on weekends.
      Education
      General Studies, three semesters 2001 to 2002
      Millbrook Junior College - City, State
      High School Diploma 2001
      Licenses
      Resident Life, Accident and Health producer, active, non resident in 2 states. Series 6 passed 2016, since expired.
      Activities
      Lions club, mens softball, announcer for high school football games on Friday nights.
      Skills
      appointment setting, benefits, claims, cold calling, compliance, customer service, employee benefits, enrollment, group presentations, health insurance, lead generation, networking, payroll deduction, recruiting, retirement, sales, training, underwriting
    labels:
      payroll_benefits: { grade: 1, met: "NNNN?NNNYNNN" }
      training_specialist: { grade: 1, met: "N?NNNYNNNNN" }
      office_manager: { grade: 0, met: "N?NNNNN?YNNN" }
  - text: |
      STAFF NURSE, RN
      Professional Summary
      Compassionate registered nurse with 14 years at the bedside in medical surgical and rehab settings. Strong assessment and prioritization skills. Dependable team member who stays calm in emergencies. Interested in opportunities that are less physically demanding following a back injury, now fully released.
      Clinical Skills
      Medication administration, IV starts, wound vacs, telemetry, Epic, Pyxis, patient and family education, discharge planning, infection control, fall prevention, delegation, charge duties, precepting
      Experience
      Staff Nurse III / Relief Charge 04/2017 to Current
      St. Brennan Health Network - City, State
      Provide total care for five to six post operative patients on a 32 bed unit, 12 hr nights. Assess, give meds and blood, manage drains and pain pumps and call physicians with changes. As charge two shifts a week I make assignments for 7 nurses and 3 techs, work out staffing with the house supervisor, call people in to cover sick calls and speak with families who have complaints. Precepted eleven new graduates through their 12 week orientation and filled out competency checklists. Run the restraint station at the annual skills day. Sit on the self scheduling committee and balance the six week schedule in Kronos. Audit charts for pressure injury documentation. Maintain patient confidentiality per HIPAA.
      Travel Nurse 01/2015 to 03/2017
      Compass Rose Medical Staffing - various states
      Completed seven 13 week contracts in med surg and ortho units in four states. Got up to speed with one or two days of orientation and floated wherever needed. Learned three different charting systems. Kept own licenses, immunizations and time sheets current with the agency. Asked to extend at most facilities.
      Registered Nurse 07/2012 to 12/2014
      Fairmeadow Rehabilitation Center - City, State
      Passed medications and did treatments for 20 short stay residents recovering from strokes and joint replacements. Directed nursing assistants. Completed admissions and updated care plans. Taught patients about insulin and blood thinners prior to going home. Took part in care conferences with therapy and social services.
      Unit Secretary 09/2007 to 06/2012
      Alder County Hospital - City, State
      Answered phones and call lights, greeted visitors, put together charts and entered orders. Paged doctors, arranged transport and ordered forms and supplies for the nurses station. Faxed and filed records. Worked weekends while in nursing school. Kept the census board up to date, ran specimens to the lab, ordered late meal trays and stocked the nourishment room. Sat with confused patients when no sitter was available on the floor.
      Education
      Bachelor of Science: Nursing 2019
      Carrow State University, RN to BSN online
      Associate Degree: Nursing 2012
      Tallis County Community College - City, State
      Licenses and Certifications
      Registered Nurse, multistate, active. BLS and ACLS current. Med-Surg certification 2018 to 2023, not renewed.
      Recognition
      Nominated twice by patients for the hospital nursing excellence award. Poster on reducing night time noise shown at nurses week. Volunteer in first aid tent at county fair.
      Skills
      acute care, admissions, advocacy, care plans, charting, communication, compliance, critical thinking, documentation, education, evaluation, leadership, orientation, patient care, policies, quality improvement, safety, scheduling, staffing, teaching, teamwork, time management, triage, vital signs
    labels:
      payroll_benefits: { grade: 0, met: "NNN?NNNNYNNN" }
      training_specialist: { grade: 1, met: "Y?NNNYNNNNN" }
      office_manager: { grade: 0, met: "?YNNNN?NYNNN" }
  - text: |
      NETWORK AND OFFICE 365 ADMINISTRATOR
      Summary
      Reliable IT generalist with 17 years supporting users and infrastructure for mid size organizations. Good at explaining technical things in plain english. Security minded, documents everything and does not mind after hours work. Looking for a senior role with more cloud exposure.
      Technical Proficiencies
      Microsoft 365, Exchange Online, Teams, SharePoint, Intune, Entra ID, Active Directory, Group Policy, PowerShell, VMware, Veeam, Cisco, Fortinet, VoIP, VPN, DNS, DHCP, Windows Server, Excel, Word, Visio, ticketing systems
      Experience
      Network and Office 365 Administrator 08/2018 to Current
      Brandt Castings Inc. - City, State
      Administer servers, network and email for 400 computer users at a head office and four plants. Migrated all mailboxes and file shares to the cloud with no data loss. Scripted account onboarding and offboarding from a nightly HR file. Support the Kronos time clocks and the secure file transfers that carry payroll and benefits data to ADP and the carriers, set up single sign on for the employee portal. Rolled out MFA. Send monthly phishing tests and give a 20 minute security talk to new office hires. Get quotes, manage license renewals and deal with the internet, phone and copier vendors. Test backups and patch on Sunday mornings. Provide evidence to the financial auditors for access controls.
      Systems Support Specialist 02/2013 to 07/2018
      Tarrow Whitlock Architects - City, State
      Sole on site support for 70 staff. Built CAD workstations, kept plotters and conference room equipment running and managed mobile phones. Ordered hardware and toner and tracked assets. Ran cabling and moved computers during the office renovation. Wrote how to sheets and showed people one on one how to use the new phone system. Recovered the file server after a ransomware incident in under a day.
      Field Technician 06/2009 to 01/2013
      Copytron Business Machines - City, State
      Drove to customer offices to install and repair copiers, printers and fax machines, 5 to 7 calls daily. Connected devices to networks and set up scanning. Demonstrated features to office managers and key operators. Maintained trunk stock of parts and closed calls with dispatch.
      Electronics Associate 10/2006 to 05/2009
      Corwin's Family Department Store - City, State
      Answered customer questions about TVs, cameras and computers, sold service plans and operated cash register. Stocked shelves and locked cases. Developed photos in the one hour lab when needed. Hooked up the demo wall, changed ad signs on Saturday nights and carried televisions out to customers cars. Worked evenings and weekends while going to school during the day and helped with annual inventory.
      Education
      Associate of Applied Science: Computer Networking 2009
      Prairie Vo-Tech - City, State
      Certifications
      Microsoft 365 Administrator 2023. Security+ 2020, renewed. CCNA 2014, expired. Working on Azure Administrator.
      Interests
      Home lab, amateur radio, retro video games. Run sound and the live stream at my church. Refurbish donated laptops for a veterans charity a few weekends a year.
      Skills
      administration, asset management, backup, compliance, customer support, disaster recovery, documentation, firewalls, hardware, help desk, installation, migration, monitoring, office equipment, onboarding, permissions, procurement, project management, records retention, security, troubleshooting, user training, vendor management, wireless
    labels:
      payroll_benefits: { grade: 0, met: "NNN?NNN?YNNN" }
      training_specialist: { grade: 0, met: "N??NN?YN?NN" }
      office_manager: { grade: 0, met: "NNNNNNYYYNNN" }
