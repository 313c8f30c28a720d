jobs:
  lead_teller:
    title: "Lead Teller / Member Service Representative"
    duties:
      - "Run a teller window and keep the line moving"
      - "Control the vault and ATM and order branch cash"
      - "Coach tellers and approve overrides"
      - "Open accounts and refer members for loans and cards"
    requirements:
      - { text: "High school diploma or GED", required: true }
      - { text: "Minimum of two years on the teller line at a bank or credit union", required: true }
      - { text: "Cash handling: 1 year (Required)", required: true }
      - { text: "Must have had responsibility for a vault, ATM or cash recycler, including ordering and shipping currency and working under dual control", required: true }
      - { text: "Working knowledge of BSA/AML reporting (CTRs, suspicious activity)", required: true }
      - { text: "Demonstrated ability to recognize customer needs and cross-sell or refer products and services in order to meet individual goals", required: true }
      - { text: "Has trained, coached or directed the work of other employees", required: true }
      - { text: "Experience opening new consumer and business accounts, certificates and IRAs", required: false }
      - { text: "Symitar, Fiserv DNA or a comparable core banking system", required: false }
      - { text: "Active Notary commission a plus", required: false }
      - { text: "Bilingual English/Spanish (Preferred)", required: false }
  loan_processor:
    title: "Mortgage Loan Processor"
    duties:
      - "Take residential files from application to closing"
      - "Verify income, assets and credit and clear conditions"
      - "Order and review third party reports"
      - "Keep borrowers, agents and loan officers informed"
    requirements:
      - { text: "2+ years of recent experience processing residential mortgage loans", required: true }
      - { text: "Familiarity with conventional, FHA and VA loan files", required: true }
      - { text: "Able to review paystubs, tax returns, bank statements or other financial documents to determine an applicant's income or creditworthiness", required: true }
      - { text: "Knowledge of TRID, RESPA and HMDA", required: true }
      - { text: "Orders and reviews third party items such as title work, appraisals, flood certs and payoffs", required: true }
      - { text: "Proficient in Microsoft Office (Outlook, Word, Excel)", required: true }
      - { text: "Customer-facing background, by phone or in person, you will be the borrower's main contact from application until the day they get their keys", required: true }
      - { text: "Encompass: 1 year (Preferred)", required: false }
      - { text: "Associate's or bachelor's degree in business, finance or accounting", required: false }
      - { text: "Exposure to USDA, construction-to-perm or state housing bond programs", required: false }
      - { text: "NMLS registration or license, current or previous", required: false }
  collector:
    title: "Collections Specialist II, Consumer Loans"
    duties:
      - "Call borrowers who are behind on auto, card and personal loans"
      - "Agree and monitor repayment plans"
      - "Locate borrowers and collateral"
      - "Refer accounts for repossession, legal action or charge off"
    requirements:
      - { text: "At least two years collecting past due accounts (first party, third party, medical or commercial)", required: true }
      - { text: "Experience in a bank, credit union, finance company or other lender", required: true }
      - { text: "Proven ability to negotiate payment arrangements and settlements", required: true }
      - { text: "Understanding of the FDCPA and related consumer collection laws", required: true }
      - { text: "High volume outbound calling, 50+ calls per day, auto dialer environment", required: true }
      - { text: "Skip tracing", required: true }
      - { text: "Comfortable handling complaints and difficult conversations with upset customers while remaining professional", required: true }
      - { text: "Basic Excel or other spreadsheet skills", required: true }
      - { text: "Background in repossession, bankruptcy or small claims procedures strongly preferred", required: false }
      - { text: "Temenos, Akcelerant or CARM-Pro collections software", required: false }
      - { text: "Willing and able to help train newer team members, prior experience doing so is a plus", required: false }
      - { text: "College degree preferred", required: false }
resumes:
  - text: |
      HEAD TELLER / VAULT CUSTODIAN
      Summary
      Dependable and personable professional with many years in a fast paced enviroment. Known for accuracy and a positive attitude. Seeking a position with a stable company where I can use the skills I have aquired and continue to grow.
      Highlights
      Vault, dual control, CTR's, night drop, ATM, coin machine, 10-key, team player, detail oriented, Word, Excel, Outlook, multi-tasking, member focused, conflict resolution, opening and closing
      Experience
      Head Teller, 05/2018 to Current
      Tamarack Valley Credit Union - City, State
      Responsible for the daily running of a six window line and two drive up lanes. Order and ship currency with the armored carrier, buy and sell to the drawers and keep the branch under its limit. Settle the ATM and recycler every morning. Make out the weekly schedule and lunches, give overrides, do surprise drawer counts and give input to the manager at review time. All new hires sit with me for their first three weeks. Review large currency reports before they go to compliance and send up anything that looks like structuring. Place extended holds and explain them to members, who are not always happy about it. Research outages when somebody is over or short. Was the branch contact when we converted to Symitar Episys in 2021 and worked the conversion weekend.
      Teller II, 09/2012 to 04/2018
      Old Ferry Savings Bank - City, State
      Took deposits, withdrawls, loan payments and cashed checks for approx 150 customers a day. Issued cashiers checks and money orders, redeemed savings bonds. Processed commercial bags and made up change orders for the merchants on Main St. Let customers in to safe deposit boxes. Listened for clues and sent customers to the platform for credit cards and home equity lines, made my referral number most quarters. Caught a counterfeit payroll check ring which saved the bank about $11,000. Scanned branch work at end of day.
      Homemaker, 06/2008 to 08/2012
      Took time away to raise two children. Managed household budget, appointments and activities. Room parent and helped with the book fair and the spring carnival.
      Service Desk Associate, 03/2004 to 05/2008
      Pruitt's Family Foods - City, State
      Handled refunds, lottery, stamps and utility bill payments. Answered the store phone and paged departments. Counted down tills at night with the closing manager. Wrote rain checks, rented carpet cleaners and kept the cigarette case filled. Helped bag and get carts when the front end was backed up. Other duties as assigned.
      Hostess, 06/2002 to 02/2004
      The Copper Hen - City, State
      Greeted and seated guests, kept the wait list, rolled silverware and took to go orders over the phone. Wiped menus and kept lobby presentable at all times.
      Education
      General Studies, 2002 to 2003, 21 credits
      Tamarack Community College
      High School Diploma, 2002
      Ferry Township High School
      Certifications
      Notary Public (commission expired 2022). Yearly online courses in BSA/AML, OFAC, Reg CC, elder abuse and robbery procedures.
      Additional Information
      Employee of the quarter two times. Organize the branch coat drive every November. Available Saturdays but prefer not to travel more then 30 minutes.
      Additional Skills
      ATM, balance, banking, cashiers checks, closing, credit, currency, customer service, deposits, fast, forms, inventory, lottery, money, phone, policies, research, safe, sales, scanning, schedule, settlements
    labels:
      lead_teller: { grade: 3, met: "YYYYYYYNYNN" }
      loan_processor: { grade: 1, met: "NNNNNYYNNNN" }
      collector: { grade: 1, met: "NYNNNN?YNNYN" }
  - text: |
      SENIOR MORTGAGE FULFILLMENT SPECIALIST
      Professional Summary
      Results driven self starter offering extensive industry background through up and down markets. Thrives under pressure and works well independantly or as part of a team. Excellent follow through with a sense of urgency.
      Core Qualifications
      Conventional, FHA, VA, Encompass, Calyx Point, DU, pipeline management, TRID, RESPA, title, appraisal, VOE, VOD, 4506-C, subordinations, condo questionnaires, MS Office, Adobe, time management, organization, problem solving
      Work Experience
      Senior Fulfillment Specialist (remote), 02/2024 to Current
      Larkfield Home Lending
      - Carry 35 to 45 purchase and refi files for four loan officers from set up to clear to close.
      - Make welcome call within 24 hrs and give Tuesday status updates to borrowers and both agents.
      - Figure qualifying income from paystubs, W2s and personal and business returns, source large deposits and go over tri-merge for undisclosed debt.
      - Rerun findings when anything changes and satisfy UW conditions.
      - Order title, flood, payoffs, HOI and appraisals and read them when they come in.
      - Send revised LE on change of circumstance and watch the three day CD clock.
      Front Desk, 11/2022 to 01/2024
      Bright Acre Dental
      - Took this position after company wide layoff due to interest rates.
      - Checked patients in and out, confirmed appointments, took copays by cash and card and ran the day sheet.
      - Scanned insurance cards and kept waiting room neat.
      Loan Processor, 04/2013 to 09/2022
      Quill River Mortgage Co.
      - Processed government and conventional loans, averaging 22 closings a month and 41 in the best month of 2020.
      - Pulled case numbers, CAIVRS and certificates of eligibility.
      - Worked with closing attorneys to get dates on the calendar.
      - Checked HMDA fields for accuracy prior to submission.
      - Showed three junior processors the ropes and made a checklist which the office still uses.
      - Sent out denial and withdrawn notices on dead files.
      Default Document Clerk, 01/2009 to 03/2013
      Meridell Loan Servicing
      - Indexed hardship packages for modification review and mailed missing item letters.
      - Prepared assignments and lien releases for recording with the counties.
      - Updated tracking spreadsheet daily and pulled collateral files from the file room.
      - Met production and quality standards set by management.
      Receptionist / Jr. Processor, 08/2003 to 10/2008
      Sunward Funding
      - Answered 8 line phone for busy broker shop, made copy packages and overnighted files to lenders.
      - Typed 1003s from hand written applications.
      - Ordered supplies and lunches. Company closed its doors.
      Education
      Associate of Arts, Liberal Arts, 2003
      Quill River Junior College
      Real estate pre-licensing course, 2006 (did not sit for exam)
      Accomplishments
      Presidents Circle for operations 2019 and 2020. Lowest average number of underwriting touches in the region. Recieved many thank you notes from first time home buyers and am often asked for by name by realtors.
      Additional Information
      Have a dedicated home office with two monitors and high speed internet. Willing to work late at month end. In my spare time I enjoy quilting, camping and fostering dogs for the county shelter. References and letters of recommendation are available upon request.
      Additional Skills
      appraisals, attorneys, calendar, closing, credit, clients, documentation, email, fax, filing, government, insurance, loans, mail, mortgage, office, processing, quality, receptionist, spreadsheet, tax returns, telephone, underwriting
    labels:
      lead_teller: { grade: 1, met: "YNYNNNYNNNN" }
      loan_processor: { grade: 3, met: "YYYYYYYYNNN" }
      collector: { grade: 1, met: "NYNNNN?YNNYY" }
  - text: |
      ACCOUNT RESOLUTION CONSULTANT
      Summary
      Money motivated closer who is not afraid of the phone. Firm but fair. I have been in the top of the board every where I have worked and am looking for a company with a good bonus structure and room for advancement.
      Skills
      Negotiation, skip tracing, FDCPA, TCPA, Accurint, TLO, predictive dialer, talk offs, settlements, rebuttals, data entry 50 wpm, active listening, goal oriented, bilingual English/Spanish, persuasion, de-escalation, punctual
      Experience
      Account Resolution Consultant III, 07/2021 to Present
      Harrow & Pike Recovery Services, City, State
      Work a que of charged off credit card and personal loan paper placed by three national clients. 140 to 180 dials a day plus inbound. Give mini miranda, verify right party and ask for balance in full, then work down to settlement or monthly arrangement within client guidlines. Take debit card and check by phone. Pull bureaus to find ability to pay and locate consumers through databases, assessor sites and references. Notate every account. Code bankruptcy, deceased, attorney represented and cease accounts and route to the proper desk. Average $48,000 a month against a goal of $38,000 with call audit scores over 95. Take the Spanish line and do second voice for newer collectors.
      Customer Account Rep, 03/2017 to 06/2021
      DriveAway Auto Credit, City, State
      Called on sub prime car notes 15 to 90 days behind. Found out reason for delinquency, offered extensions and due date changes and followed up on broken promises. Recommended units for repossession and assigned to agents, quoted reinstatement figures. Took walk in payments at the window on Fridays and Saturdays and balanced the cash box. Tracked lapsed insurance. Kept my 30 day bucket under 6 percent most months.
      Delivery / Account Manager, 10/2014 to 02/2017
      HomeNow Rent To Own, City, State
      Delivered and set up furniture, appliances and TVs. Ran past due route by phone and door knock and picked up merchandise when necessary. Verified references, job and residence on new rental orders. Cleaned and refurbished returns for the showroom. Passed out flyers at apartment complexes.
      Telemarketer, 01/2013 to 09/2014
      Blue Mesa Vacations, City, State
      Cold called from lead lists to book couples for resort tours. Followed script and overcame objections. Won the weekly spiff numerous times. Confirmed appointments the night before and rescheduled no shows.
      Laborer, 05/2010 to 11/2012
      Ortega Vale Roofing, City, State
      Tear off, carried shingles, ground clean up and dump runs. Translated between crew and home owners. Worked in all weather and was always on time. Left due to a knee injury which is now fine.
      Education
      GED, 2011
      Mesa County Adult Learning Center
      Criminal Justice, two semesters, 2015
      Blue Mesa Community College
      Training
      Company compliance test passed every year. Trade association collector certificate 2021, not renewed. Sexual harassment and data privacy videos.
      Interests
      Coach my sons little league team, boxing, fantasy football, working on my truck and spending time with family. I am available for late nights and rotating Saturdays and can start with two weeks notice.
      Additional Skills
      attorney, balance, bankruptcy, cold calling, credit, client, databases, delivery, inbound, insurance, money, notes, phone, quotes, roofing, sales, script, settlement, Spanish, translation, voice
    labels:
      lead_teller: { grade: 1, met: "YNYNN??NNNY" }
      loan_processor: { grade: 1, met: "NN?NNNYNNNN" }
      collector: { grade: 3, met: "YYYYYYYNYN?N" }
  - text: |
      ASSISTANT VICE PRESIDENT, FINANCIAL CENTER LEADER
      Executive Profile
      Dynamic, visionary leader with a proven track record of driving growth and building high performing teams. Passionate about community and delivering a world class client experience. Strategic thinker able to leverage relationships across all lines of business.
      Skill Highlights
      Leadership, P&L, business development, coaching, consumer lending, small business, operational risk, talent acquisition, change management, Salesforce, Fiserv Premier, PowerPoint, Excel, public speaking, networking
      Professional Experience
      AVP, Financial Center Leader, 01/2017 to Current
      Corliss National Bank
      Accountable for all aspects of a $94MM office with a staff of nine. Recruit, hire, coach and when necessary exit team members. Lead morning huddles and weekly one on ones around scorecard. Grew deposits 38% and finished in top five of 44 offices three times. Spend two days a week out calling on local businesses and centers of influence. Originate home equity, auto and business lines and conduct closings. Ensure adherence to Bank Secrecy Act, Know Your Customer and security procedure, with satisfactory or better on every audit. Decision the daily overdraft list. Resolve escalated complaints. Hold one half of vault combination and run a drawer when we are short handed.
      Assistant Branch Manager, 06/2011 to 12/2016
      Corliss National Bank
      Oversaw teller line and service quality in a high traffic location. Completed monthly self audit, key and combo logs and cash counts. Approved wires and large checks. Opened consumer, business, trust and estate accounts, CDs and IRAs. Delivered new employee classes for the district on product knowledge. Assisted with consolidation of a nearby branch retaining 91% of households.
      Personal Banker, 02/2007 to 05/2011
      Whitlow Trust & Savings
      Profiled walk in clients to uncover needs and recommended checking, savings and credit solutions. Took loan applications, went over credit reports with applicants and gathered proof of income for the underwriter. Made outbound calls on maturing certificates. Referred to investment and mortgage partners. Consistantly 120% of goal.
      Store Manager, 08/2001 to 01/2007
      Stride & Sole Footwear
      Ran a mall store doing $1.1 million. Scheduling, payroll, floor sets, shrink and nightly deposits. Promoted from assistant after ten months. Developed three associates who went on to get their own stores. Led the district in accessory sales two years running.
      Education
      Bachelor of Science, Business Management, 2010
      Whitlow State University (evening program)
      MBA coursework, 9 credits, on hold
      Licenses
      Registered with NMLS. Notary Public, current through 2028. Series 6 and 63 and Life (inactive since 2013).
      Affiliations
      Treasurer, Corliss Falls Chamber of Commerce. Past chair of the downtown holiday parade. Teach money basics to ninth graders each spring. Graduate of county leadership program class of 2019. Volunteer for annual home build day.
      Selected Accomplishments
      Turned around an office ranked 39th on arrival. Reduced staff turnover by half. Chosen to pilot the tablet based lobby concept and presented results to senior leadership. Five of my former employees have been promoted in to management or back office roles. Recipient of the Chairmans Spirit Award.
      Additional Skills
      audit, banking, coach, credit reports, client relations, deposits, hiring, leadership, lending, marketing, meetings, payroll, presentations, recruiting, retail, sales, scheduling, security, store manager, strategic
    labels:
      lead_teller: { grade: 2, met: "Y?Y?YYYYYYN" }
      loan_processor: { grade: 2, met: "NNYNNYYNYNY" }
      collector: { grade: 1, met: "NYNNNNYYNNYY" }
  - text: |
      PART TIME TELLER
      Objective
      To obtain a full time position that will let me utilize my people skills and give me the oppurtunity to move up. I am a quick learner, honest, and always have a smile on my face.
      Skills
      Customer service, cash handling, communication, Google Docs, social media, Canva, POS, organized, reliable transportation, works well with others, basic math, problem solver, childcare, food safety, phone etiquette
      Work History
      Client Experience Associate (Teller), 02/2026 to Current
      Pinecrest Community Bank - City, State
      - Work 24 hours a week at the in store branch including every Saturday.
      - Check ID and endorsements and post deposits, withdrawals and transfers.
      - Balance my drawer at the end of shift, only been off twice and both were found.
      - Help older customers get the app on there phone and reset passwords.
      - Print temporary debit cards and order checks.
      - Walk the aisles with candy and flyers to tell shoppers about our free checking and bring them to the banker.
      - Get a supervisor for anything over my limit.
      - Finished all of the required computer modules on time.
      Barista / Shift Lead, 08/2023 to 01/2026
      Wren & Kettle Coffee - City, State
      - Opened the store at 4:45 am and made drinks to recipe during the rush.
      - Told 3 or 4 baristas where to be and sent breaks.
      - Counted the safe and tills and got the deposit ready.
      - Taught new people bar and register.
      - Remade drinks and gave out coupons when customers were upset.
      - Put away the milk order and dated syrups and pastries.
      - Suggested seasonal drinks and signed people up for rewards.
      - Drew the chalkboard sign every week.
      Sales Associate (seasonal), 10/2022 to 01/2023
      Juniper Lane Apparel - City, State
      - Folded and sized tables, ran fitting rooms and put back go backs.
      - Rang up customers and asked everyone to open a store card.
      - Unpacked shipment and put on sensors.
      - Pulled online orders for curbside pick up.
      - Stayed late to recover the store on Black Friday weekend.
      Nanny, 06/2021 to 08/2023
      Private family - City, State
      - Watched three kids ages 2, 6 and 9 summers and after school.
      - Made lunches and snacks, helped with homework and drove to swim lessons.
      - Planned crafts and trips to the library and park.
      - Light house work, laundry and let the dog out.
      - Kept parents updated thru the day with texts and pictures.
      Education
      Pinecrest Area Community College, Psychology then changed to Business, 08/2022 to 05/2024, taking a break
      Diploma, North Pinecrest High School, 2022
      GPA 3.3. Took Accounting 1, Personal Finance and two years of French.
      Certificates
      Food handler card 2023. Babysitter CPR 2021 (expired).
      Activities
      Varsity volleyball, yearbook staff, help in the nursery at church twice a month. Run a small online shop reselling thrifted clothes with over 200 five star reviews, I take all the photos and do the shipping myself. Did a 5k fundraiser for the childrens hospital the last three years.
      Additional Skills
      basic, cash register, coffee, counting, credit, customer satisfaction, driving, fast learner, French, friendly, laundry, listening, opening, photos, quick, safe, sales, shipping, supervisor, teamwork, time management
    labels:
      lead_teller: { grade: 2, met: "YNYNNYYNNNN" }
      loan_processor: { grade: 0, met: "NNNNNNYNNNN" }
      collector: { grade: 1, met: "N?NNNNYNNNYN" }
  - text: |
      CONSUMER LOAN OPERATIONS
      Profile
      Seasoned back office professional who wears many hats. Able to prioritize and meet deadlines with little or no supervision. Strong work ethic, keeps information confidential. Relocated to be near grandchildren and ready to get back to work.
      Areas of Expertise
      Loan documentation, booking, funding, LaserPro, Jack Henry SilverLake, UCC, titles, ticklers, exceptions, GL balancing, imaging, participations, Excel (vlookup, pivot), Word, typing, filing, calculator by touch
      Experience
      Loan Operations Specialist II, 10/2015 to 03/2026
      Farmers & Drovers Bank of Ansley
      Prepared notes, security agreements and deeds of trust for consumer, ag and commercial loans from the officers approval sheet. Ordered flood determinations, title commitments and evaluations and looked over for exceptions. Boarded new loans and renewals to the core and disbursed proceeds. Perfected liens on vehicles and equipment. Checked Truth in Lending figures and rescission dates on the consumer side. Collected financial statements and tax returns for the credit analyst to spread. Reconciled loans in process and escrow accounts daily. Quoted payoffs and answered borrower questions by phone. Pulled files for examiners. Secondary market mortgages were handled by another department. Wrote the desk procedures and trained my replacement.
      Collections Clerk, 03/2010 to 09/2015
      Farmers & Drovers Bank of Ansley
      Ran the past due report each Monday and phoned installment and real estate customers 10 days and over, about 25 calls a day, most of whom I knew personally. Worked out catch up plans subject to officer approval. Mailed right to cure letters. Filed proofs of claim in Chapter 7 and 13 cases and prepared small claims paperwork. Arranged for pick up and sale of repossessed vehicles. Answered credit bureau disputes. Typed the monthly delinquency and charge off report for the board.
      Teller / Proof Operator, 05/2005 to 02/2010
      Ansley State Bank (merged)
      Waited on customers at the lobby and drive in and balanced a drawer daily. Afternoons encoded and balanced the days items and made up the cash letter. Stuffed statements at month end. Filled in at the switchboard over the noon hour.
      Office Help, 09/2001 to 04/2005
      Ansley Co-op Elevator
      Weighed trucks and wrote scale tickets during harvest. Posted feed and fuel charges to patron accounts and sent monthly bills. Made coffee, got the mail and took the deposit to the bank. Helped get ready for the annual meeting and dinner.
      Education
      Secretarial Diploma (one year), 1989
      Platte Ridge Business College
      Ansley Consolidated High School, graduated 1988
      Continuing Education
      State bankers association Loan Documentation School 2016. Various webinars on flood insurance, fair lending and Reg B. Was a notary in my former state, have not applied here yet.
      Community
      Church financial secretary for twelve years, recording offerings and sending year end giving statements. County fair board volunteer in charge of entries for the open class building. Election poll worker. Enjoy gardening, canning and reading mysteries. Perfect attendance award six different years. Would consider full time or part time, days only please. Salary is negotiable for the right position.
      Additional Skills
      accounts, balance, bills, bookkeeping, clerical, credit, financial statements, general ledger, insurance, letters, mail, notary, real estate, reports, scale, switchboard, tax, telephone, typing
    labels:
      lead_teller: { grade: 2, met: "YYYNNNYNNNN" }
      loan_processor: { grade: 2, met: "?N?NYYYNNNN" }
      collector: { grade: 3, met: "YYY?NN?YYNYN" }
  - text: |
      PATIENT FINANCIAL ADVOCATE
      Summary
      Compassionate revenue cycle professional with a can do attitude. Experienced in all phases of the business office. Able to handle sensitive conversations with tact and diplomacy while keeping an eye on the bottom line.
      Highlights
      Epic Resolute, Meditech, HIPAA, EOBs, UB-04, CMS-1500, ICD-10, Medicare, Medicaid, self pay, charity care, aging, denials, appeals, Microsoft Office, medical terminology, call center, empathy, accuracy
      Experience
      Patient Financial Advocate, 08/2019 to Current
      St. Odile Regional Health, City, State
      Make and take 70-90 calls per day on an automated dialer regarding patient balances 30 to 120 days past due. Explain what insurance paid and why there is a balance. Ask for payment in full, offer prompt pay discount or set up monthly plans up to 24 months. Process cards over the phone. Screen for financial assistance by reviewing pay stubs, tax returns and bank statements and calculating household income against the poverty guidelines. Document each contact in the account. Flag bankruptcy notices and send to the legal vendor. Prepare accounts for placement with the outside agency. Have exceeded monthly cash target in 10 of last 12 months. Serve as a buddy for new staff during their first 30 days.
      Insurance Follow Up Rep, 01/2015 to 07/2019
      Lakeshore Orthopedic Associates, City, State
      Worked the aging report for commercial and workers comp carriers. Checked claim status on portals and by phone, corrected and rebilled, wrote appeal letters. Posted electronic remits and balanced batches. Requested refunds on credit balances. Brought over 90 day AR down from 27% to 16%. Kept a spreadsheet of denial reasons for the practice manager. Obtained authorizations for MRIs when co-worker was on leave.
      Registration Clerk, Emergency Dept, 04/2011 to 12/2014
      St. Odile Regional Health, City, State
      Registered patients at bedside on third shift. Got demographics, photo ID and signatures on consents. Verified coverage. Collected copays and balanced cash bag at end of shift. Locked up valuables. Dealt with intoxicated and upset visitors and called security as needed. Covered the switchboard.
      Nurse Aide, 06/2006 to 03/2011
      Willow Bend Manor, City, State
      Assisted residents with bathing, dressing and meals. Took vitals and charted. Answered call lights in a timely manner. Went along on doctor appointments. Moved to office work after hurting my back.
      Education
      Certificate, Medical Billing and Coding, 2011
      Lakeshore Career Institute
      Pre-nursing prerequisites, 2007 to 2009, not completed
      High School Diploma, 2006
      Certifications
      CNA (lapsed 2013). Certified Revenue Cycle Representative 2020.
      Accomplishments
      Picked for the committee that redesigned the patient statement so it is easier to read. Three time winner of the Caring Heart award from patient comments. Helped clear a backlog of 4,000 pieces of returned mail in one summer.
      Personal
      Single mom of two teenagers, band booster and concession stand volunteer. Looking for a hybrid or remote schedule if possible but open to all oppurtunities. I am a loyal employee who stays at a job and I take pride in treating people the way I would want to be treated.
      Additional Skills
      accounts receivable, appeals, balance, billing, cash, charts, coding, documentation, insurance verification, legal, letters, nursing, patient care, phone, posting, registration, security, spreadsheet, switchboard, vital signs
    labels:
      lead_teller: { grade: 1, met: "YNYNNNYNNNN" }
      loan_processor: { grade: 1, met: "NNYNNYYNNNN" }
      collector: { grade: 3, met: "YNYNYNYY?NYN" }
  - text: |
      CAGE OPERATIONS SHIFT SUPERVISOR
      Professional Summary
      Gaming professional with high integrity and 15+ years in a 24/7 highly regulated environment. Calm under pressure. Looking to transition to daytime hours in a new industry where my transferable skills will be an asset.
      Skills
      Main bank, chip bank, fills and credits, Title 31, MTL, CTR, SAR, W-2G, counterfeit detection, currency counters, kiosks, variance research, scheduling, guest recovery, Excel, Kronos, Vietnamese (fluent), internal controls
      Work History
      Cage Shift Supervisor, 11/2019 to Current
      Silver Heron Casino Resort
      * Supervise 8 to 12 cashiers on swing shift and am accountable for a bankroll over $2 million.
      * Verify count in and count out of each window with second signature, two people present for all vault entries.
      * Investigate variances with surveillance and issue write ups per policy.
      * Track cash in and out by patron, complete currency transaction reports and refer suspicious activity to the AML officer.
      * Prepare daily bank deposit and currency order and meet the armored truck.
      * Fill and balance 14 ticket redemption kiosks.
      * Interview applicants, do 90 day and annual evaluations and approve time cards.
      * Teach the two week new cashier class.
      * Handle guest disputes.
      Cage Cashier / Main Banker, 02/2013 to 10/2019
      Silver Heron Casino Resort
      * Redeemed chips and tickets, paid jackpots and cashed personal and payroll checks after checking identification.
      * Did credit card advances and accepted marker payments.
      * Kept an imprest drawer of $75,000.
      * Issued banks to the restaurants and bars.
      * Went 26 months straight with no variance over five dollars.
      * Assisted with quarterly count by gaming commission.
      Soft Count Clerk, 07/2010 to 01/2013
      Two Rivers Bingo & Slots
      * Pulled boxes from machines at 3am with security escort.
      * Sorted, counted and strapped bills on camera.
      * Cleared jams and cleaned the sorter.
      * Signed off on count sheets and turned over to accounting.
      Nail Technician, 03/2003 to 06/2010
      Lotus Petal Nails (family business)
      * Manicure, pedicure, acrylic and waxing for a loyal clientel.
      * Booked appointments and ordered supply.
      * Kept stations sanitary to state board standard.
      * Helped parents with English paperwork, lease and taxes.
      Education
      High School Diploma, 2002, Heron Bay High School
      Manicuring Program, 400 hours, 2003, Bayview Beauty Academy
      Accounting I and II, 2018, Heron Bay College (no degree)
      Licenses
      State key employee gaming license, current. Manicurist license, expired. Alcohol awareness card. Responsible gaming training every year.
      Awards
      Supervisor of the Year nominee 2023. Team member of the month March 2015 and August 2017. Ten year service pin.
      Other
      Able to stand for long periods and lift coin bags up to 50 lbs. Have passed extensive background and credit check every two years. Used to working holidays and weekends. I volunteer at the temple new year festival every year where I am in charge of the raffle and food tickets. Hobbies are fishing, badminton and cooking for my family. References from my director and from the compliance department can be provided.
      Additional Skills
      accounting, approve, audit, banking, cash handling, cashier, count, credit card, customer service, English, evaluations, interviewing, ordering, payroll, policy, security, supervisor, surveillance, teaching, vault
    labels:
      lead_teller: { grade: 2, met: "YNYYYNYNNNN" }
      loan_processor: { grade: 0, met: "NNNNN?YNNNN" }
      collector: { grade: 0, met: "NNNNNNYYNNYN" }
  - text: |
      ESCROW ASSISTANT / TRANSACTION COORDINATOR
      Summary
      Highly organized multi-tasker with a diverse background in real estate. I keep all the plates spinning so that deals close on time. Tech savvy, friendly and a stickler for details.
      Skills
      Qualia, SoftPro, DocuSign, MLS, Outlook, Excel, Word, title commitments, payoffs, settlement statements, Closing Disclosure, e-recording, wire fraud prevention, HOA demands, calendar management, client relations, marketing, staging
      Experience
      Escrow Assistant, 06/2020 to Present
      Cornerpost Title & Escrow - City, State
      Support two escrow officers with 60+ open residential files at any time. Open orders, receipt earnest money and send out commitments. Read Schedule B and chase down whatever is needed to clear such as old liens, judgements and death certificates. Order mortgage payoffs, tax certs, HOA statements and insurance binders. Balance fees with the lenders closer for the CD and keep track of TRID waiting periods so signings are not set too early. Conduct buyer and seller signings on conventional, FHA and VA packages and notarize. Return funding docs, set up wires for approval and record. On the phone and email all day with agents, lenders and clients letting them know where things stand. Post closing follow up and final policies.
      Realtor, 04/2015 to 05/2020
      Gable & Finch Realty - City, State
      Represented buyers and sellers, 9 to 14 sides per year on straight commission. Held open houses, prepared market analysis, wrote offers and negotiated price and repairs. Referred buyers to lenders for pre approval. Did my own postcards and Facebook ads. Coordinated contract to close for two top producers for a per file fee which is how I found out I like the paperwork better then the selling.
      Leasing Consultant, 09/2010 to 03/2015
      The Reserve at Alder Creek - City, State
      Toured prospects at a 312 unit community. Took applications, ran credit and background and verified that income was three times the rent. Typed leases and renewals. Posted rent checks (no cash accepted). Delivered late notices and called residents who had not paid by the 5th. Planned pool parties and resident events. Followed Fair Housing.
      Flight Attendant, 01/2005 to 07/2010
      Northlark Regional Airways - City, State
      Ensured safety and comfort of up to 50 passengers as the only cabin crew. Made announcements, served beverages and handled medical situations and delays with a smile. Completed recurrent training annually. Base was closed.
      Education
      B.A. Communication Studies, 2004
      Alder State College
      Licenses
      Notary Public, commission expires 08/2029
      Real Estate Salesperson, inactive since 2021
      Volunteer
      Secretary of my homeowners association, take minutes and put out the quarterly newsletter. Meal delivery driver for seniors one Sunday a month. Team captain for the cancer walk.
      What People Say
      Past managers describe me as the glue of the office, someone who notices the missing initial on page 47 and who never leaves on a Friday with an unanswered email. I am looking for a long term home with good benefits and a supportive culture where hard work is recognized.
      Additional Skills
      advertising, agents, background checks, closing, contracts, credit, customer service, email, event planning, Facebook, insurance, leasing, market analysis, negotiating, newsletter, notary, paperwork, real estate, safety, sales
    labels:
      lead_teller: { grade: 1, met: "YNNNN?NNNYN" }
      loan_processor: { grade: 2, met: "NY??YYYNNNN" }
      collector: { grade: 1, met: "NN?NNN?YNNNY" }
  - text: |
      CREDIT & RECEIVABLES MANAGER
      Summary
      Accounting generalist with twenty plus years in distribution and construction supply. Hands on, analytical and bottom line oriented. Effective communicator with all levels of the organization.
      Highlights
      Accounts receivable, B2B collections, cash application, trade credit, D&B, mechanics liens, lien waivers, sales tax, month end close, Sage 100, QuickBooks, advanced Excel, Crystal Reports, reconciliations, process improvement
      Experience
      Credit & Receivables Manager, 03/2016 to Current
      Bascom Pipe & Supply, City, State
      Manage a $6.5M portfolio of about 900 contractor accounts with one clerk reporting to me who I hired and trained. Review credit applications, trade references, business credit reports and financial statements and set limits. Release or hold orders. Contact past due customers by phone and email, 20 or so a day, and negotiate payment schedules and occasionally promissory notes. Reduced DSO from 58 to 44. Send preliminary notices and file liens. Turn over accounts to attorney, appear in small claims and file proof of claim when a customer goes bankrupt. Prepare aging and bad debt reserve for the owner monthly. Work with outside sales to keep the relationship while still getting paid.
      Accounts Receivable Specialist, 08/2009 to 02/2016
      Greenhollow Beverage Distributors, City, State
      Applied lockbox, ACH and check payments. Checked in 11 route drivers each afternoon, counted their cash and reconciled to load sheets, and prepared the bank deposit. Researched short pays and chain store deductions. Sent statements. Reported delinquent licensees to the state as required. Assisted with year end audit schedules. Backed up payables and payroll during vacations.
      Bookkeeper, 05/2004 to 07/2009
      Tolliver Brothers Paving, City, State
      Full charge through trial balance for a seasonal company with 30 employees. Weekly payroll including certified payroll on state jobs. Progress billing and retainage. Bank and credit card recs. Quarterly returns. Converted from paper ledgers to computer. Kept up vehicle registrations and insurance certificates.
      Inventory Clerk, 10/2001 to 04/2004
      Keel Hardware Wholesale, City, State
      Cycle counts, keyed receivers and matched packing slips to purchase orders. Looked into discrepancies with the warehouse. Printed bin labels and price books. Helped with physical inventory twice per year.
      Education
      Associate of Applied Science, Accounting, 2004
      Greenhollow Technical College
      Bachelors in Accounting started 2012, approx. 30 hours remaining
      Professional Development
      Credit Business Associate designation, 2018. Lien law seminar every other year. Member of the regional building materials credit group and served one term as secretary.
      Accomplishments
      Bad debt write offs under two tenths of one percent of sales for six years. Moved 70% of customers to emailed invoices and an online pay portal saving about $14,000 a year in postage and forms. Rewrote the credit policy and application, which had not been updated since the nineties. Recovered $83,000 on a school job through a bond claim.
      Additional Information
      Company is being sold to a national chain and credit will be centralized out of state, which is my reason for looking. Prepare tax returns for friends and family on the side. Bowl in a Thursday night league.
      Additional Skills
      accounts payable, ACH, aging, audit, billing, bookkeeper, credit, cycle counts, financial statements, general ledger, invoices, negotiation, payroll, policy, purchase orders, trial balance
    labels:
      lead_teller: { grade: 1, met: "YNYNNNYNNNN" }
      loan_processor: { grade: 1, met: "NNYNN?YNYNN" }
      collector: { grade: 2, met: "YNYNNN?YYNYY" }
  - text: |
      FOOD BANK BRANCH COORDINATOR
      Summary
      Mission driven nonprofit professional with a heart for service. Skilled at doing more with less and bringing people together around a common goal. Seeking new challenges.
      Skills
      Collections drives, branch operations, donor accounts, intake applications, volunteer management, compliance, audits, inventory, forklift, Microsoft Office, Mailchimp, public speaking, conversational Spanish, grant reporting, community outreach
      Experience
      Branch Coordinator, 09/2018 to Current
      Three Counties Food Bank, East Branch
      Run the day to day of a satellite warehouse distributing 2.1 million pounds a year. Supervise two drivers, a warehouse associate and up to 40 volunteers a shift. Give orientation and safety training to every new group. Schedule collections from 23 grocery stores and manage deposits to and withdrawls from the shared inventory. Process applications from pantries wanting to become partner agencies and do their yearly site visit. Maintain temperature and pest logs for federal commodity compliance. Balance physical counts to the system monthly in Excel. Greet neighbors who walk in needing help and connect them to resources. Speak to civic clubs and schools. During the pandemic set up a drive thru serving 600 cars a week.
      Volunteer & Events Associate, 02/2014 to 08/2018
      Harbor Light Family Shelter
      Recruited and scheduled volunteers and kept their hours in a database. Helped put on the annual gala and golf outing including seating, auction baskets and signage. Wrote thank you letters and the monthly e-news. Sorted donated clothing and toys. Gave tours to prospective donors. Covered the front door and phone at lunch. Organized the adopt a family program each December for about 130 households.
      Crew Leader, 08/2011 to 12/2013
      State Conservation Service Corps
      Led a crew of six young adults on stream bank stabilization, trail building and invasive plant removal. Camped on site for eight days at a time. Responsible for tools, truck and trailer and the food for the hitch. Taught chainsaw safety and leave no trace. Wrote project reports for land managers and mediated conflicts on the crew.
      Camp Counselor, summers 06/2007 to 08/2010
      Camp Owl Hollow
      Lived in a cabin with ten campers ages 9-12. Taught canoeing and nature crafts. Led songs and evening programs. Talked with parents on drop off day and comforted homesick kids. Promoted to unit head my last summer.
      Education
      Bachelor of Arts, Environmental Studies, minor in Sociology, 2011
      Marlow College
      Semester abroad in Costa Rica. Senior project on campus food waste.
      Certifications
      Forklift operator (2024). Food protection manager (2019, needs renewed). Wilderness First Responder (expired). Mental Health First Aid.
      Accomplishments
      Increased fresh produce from 18 to 35 percent of pounds distributed. Helped write a successful $60,000 request for a walk in cooler. Started a weekend backpack program in four elementary schools. Named one of the local papers 40 under 40.
      Interests
      Community garden plot holder, bike commuter, play banjo badly. Serve on the city sustainability advisory committee which meets monthly. Happy to provide references from board members, partner agencies and long time volunteers on request.
      Additional Skills
      applications, counseling, database, drivers, events, fundraising, grants, inventory, leadership, letters, mediation, newsletter, organizing, phone, recruiting, reports, safety, scheduling, Spanish, teaching, tours, warehouse
    labels:
      lead_teller: { grade: 0, met: "YNNNNNYNNN?" }
      loan_processor: { grade: 0, met: "NNNNNYYNNNN" }
      collector: { grade: 0, met: "NNNNNN?YNNYY" }
  - text: |
      COLLECTIONS MANAGER
      Professional Profile
      Meticulous collections professional with wide experience in loans, documentation, appraisals and risk. Committed to best practices and to access for diverse audiences. Excellent written and verbal communicator.
      Core Competencies
      Collections management, incoming and outgoing loans, loan agreements, condition reporting, insurance valuation, title and provenance, vault storage, PastPerfect, TMS, Excel, Access, Photoshop, integrated pest management, art handling, policy writing
      Experience
      Collections Manager and Registrar, 07/2017 to Current
      Ellery Museum of History and Art
      - Care for 38,000 objects in two vaults and an off site facility.
      - Process about 45 loans a year, including agreements, facility reports, certificates of insurance, crating and couriers.
      - Follow up with borrowing institutions on overdue returns and renewals.
      - Research old loans and locate heirs of lenders under the state abandoned property statute.
      - Prepare deeds of gift and coordinate with outside appraisers for donors.
      - Supervise one technician and train 3-4 interns each year in handling and cataloging.
      - Led a wall to wall inventory reconciling 2,200 number discrepancies.
      - Rewrote the collections policy and disaster plan for reaccreditation.
      - Answer research inquiries from the public and give behind the scenes tours.
      Assistant Registrar, 10/2012 to 06/2017
      Dunmore University Art Gallery
      - Accessioned, numbered and photographed new acquisitions.
      - Tracked object locations and monitored temperature and humidity.
      - Handled rights and reproduction requests.
      - Helped install six exhibitions a year, cut mats and made mounts.
      - Migrated 9,000 records out of a legacy database and cleaned up the data.
      - Pulled prints for class visits.
      Processing Archivist (grant funded), 09/2010 to 09/2012
      Callow County Historical Society
      - Arranged and described 210 linear feet of records of a defunct savings and loan and a textile mill.
      - Wrote finding aids and rehoused ledgers and photographs.
      - Staffed the reading room two afternoons a week helping genealogists.
      - Curated a small lobby display on banking in the Depression.
      Bookseller, 08/2005 to 08/2010
      Paper Moth Books
      - Rang sales, made change and closed out the register nights and weekends while in school.
      - Recommended titles and placed special orders.
      - Shelved history and art sections and did the window.
      - Set up chairs and introduced authors at readings.
      Education
      M.A., Museum Studies, 2010, Dunmore University
      B.A., Art History, cum laude, 2007, Dunmore University
      Thesis on the deaccessioning debate in small museums.
      Presentations
      "Whose Is It Anyway? Resolving Undocumented Loans," state museum association, 2022. Panelist, storage on a shoestring, 2019. Occasional guest lecturer in the graduate program.
      Professional Service
      Peer reviewer for a regional small grants program. Member of the county cultural heritage emergency response team, deployed after the 2023 flood to salvage a township library's local history room.
      Additional Information
      Reading knowledge of German. Valid drivers license and comfortable driving a box truck and using a scissor lift. Able to lift 40 pounds. Due to funding cuts I am exploring roles outside the museum field where careful record keeping is valued.
      Additional Skills
      agreements, archives, cataloging, database, documentation, exhibitions, German, grants, insurance, inventory, ledgers, loans, photography, policy, presentations, records, register, research, supervising, tours
    labels:
      lead_teller: { grade: 0, met: "YNYNNNYNNNN" }
      loan_processor: { grade: 0, met: "NNNNN?YNNNN" }
      collector: { grade: 0, met: "NNNNNNNYNNYY" }
  - text: |
      LEAD PROCESSOR
      Summary
      Hard working and safety minded with 18 yrs in production and lab settings. Good with numbers and following procedures. Looking for something less physical with regular hours.
      Skills
      Processing, collections, blood bank, quality control, SOPs, cGMP, documentation, verification, centrifuge, scales and balances, labeling, freezer inventory, audits, computer entry, team work, training, OSHA, attention to detail
      Work Experience
      Lead Component Processor, 04/2019 to Current
      Riverbend Community Blood Bank, City, State
      Recieve whole blood from mobile and fixed site collections and reconcile units against the shipping record. Spin, separate and filter in to red cells, plasma and platelets within time limits. Verify labels with a second tech. Place holds on units with incomplete testing and release when cleared. Do daily QC on balances, sealers and refrigerators. As lead on 2nd shift I hand out the work to five techs, review batch records for errors and sign off new employees on their competencies. Write up deviations. Have been through three FDA inspections with no findings in my area. Pack orders for hospitals when distribution is short staffed and take turns being on call for freezer alarms.
      Donor Collections Tech, 01/2015 to 03/2019
      VitaSpring Plasma, City, State
      Greeted donors, checked ID and proof of address and went thru the health questionaire. Took vitals and finger stick. Performed venipuncture and ran up to six machines at once. Watched for reactions and calmed nervous first timers. Explained deferrals to donors who were sometimes angry. Loaded compensation on to prepaid cards. Cleaned beds and disposed of biohazard. Kept all donor information private.
      Mail Processing Clerk, 10/2011 to 12/2014
      Presort Partners Inc., City, State
      Fed and swept high speed sorting machines running bank statements and utility bills. Cleared jams, tagged trays and built pallets by zip code. Keyed unreadable addresses. Met the nightly dispatch. Worked mandatory overtime in election and holiday season. Drove electric pallet jack.
      Line Worker, 06/2008 to 09/2011
      Goldcrest Poultry, City, State
      Debone and trim on a moving line in a cold room. Weighed and packed product. Sharpened knives and wore all PPE. Moved up to checking temperatures and weights for QA. Member of the safety commitee. Never missed a shift in the last two years there.
      Education
      Phlebotomy Certificate, 2014
      Riverbend Adult Career Center
      Medical Lab Technician program, 2020 to 2021, withdrew for family reasons
      High School Diploma, 2008
      Eastgate High School
      Certifications
      Phlebotomy technician (national), expired 2021. CPR current. Bloodborne pathogens and hazmat shipping annually.
      Achievements
      Suggested a change to the cooler staging area that cut discarded units by 12 percent. Got the Lifesaver award for coming in during the ice storm and staying 20 hours. Five gallon donor myself.
      Additional
      I can type about 35 wpm and am willing to learn any computer program. Have own car. I am an usher at my church and help take care of my grandmother on weekends, so Monday to Friday would be best. Can pass any drug test or background check.
      Additional Skills
      assembly, batch records, blood draw, cleaning, CPR, data entry, dispatch, FDA, inspection, lab, machine operator, mail, packing, pallet jack, phlebotomy, QA, safety, shipping, sorting, vitals
    labels:
      lead_teller: { grade: 0, met: "YNNNNNYNNNN" }
      loan_processor: { grade: 0, met: "NNNNNNYNNNN" }
      collector: { grade: 0, met: "NNNNNNYNNNYN" }
  - text: |
      ROUTE OPERATIONS SUPERVISOR, COLLECTIONS
      Career Overview
      Army veteran and front line leader with a record of getting the job done safely and on time. Straight shooter who leads by example. Open to supervisory roles in any industry.
      Qualifications
      Residential and commercial collections, route balancing, recovery, account retention, DOT compliance, CDL Class B, accident investigation, coaching, union environment, KPIs, Outlook, Excel, Routeware, radio dispatch, customer complaints
      Work Experience
      Collections Supervisor, 05/2018 to Current
      Evergreen Ridge Disposal - City, State
      Direct 19 drivers and helpers collecting trash and recycling from 26,000 homes and 700 commercial accounts. Hold the 5am crew out meeting, cover call offs and rebalance routes when a truck goes down. Do ride alongs and review camera events, coach and discipline up to termination. Train new drivers on automated side loaders. Go out to see customers about missed pick ups, spills and property damage and make it right. Schedule cart removal on accounts that the billing office has closed for non payment. Approve payroll and report on lifts per hour and overtime weekly. Missed collections are down 40% since I took over and we went 500 days with out a lost time injury.
      Driver, Front Load and Roll Off, 03/2012 to 04/2018
      Evergreen Ridge Disposal - City, State
      Serviced 110 to 130 containers daily including restaurants, banks and apartments. Pre and post trip inspections. Wrote up overloaded and contaminated cans so they could be charged. Turned in scale tickets. Backed in to tight alleys with no preventable accidents. Shop steward for two years.
      Vending Route Driver, 06/2009 to 02/2012
      SnackLine Vending - City, State
      Filled and cleaned 85 machines in factories and schools. Pulled the coin and bills, recorded meter readings and turned in sealed bags to the money room, was responsible for any shortage. Kept a $300 change fund and gave refunds. Fixed simple jams. Rotated stock and ordered for my truck.
      Motor Transport Operator (88M), Sergeant, 08/2001 to 04/2009
      United States Army
      Operated tractor trailers and heavy equipment transporters on over 100 convoys during two deployments. Team leader for four soldiers, responsible for their training, counseling and welfare. Signed for $1.8 million in vehicles and equipment with zero loss. Instructed drivers training for the company. Honorable discharge.
      Education
      High School Diploma, 2001, Cutler Union High School
      Warrior Leader Course, 2005
      Business Administration, online, 18 credits using GI Bill, Cutler State University
      Licenses and Training
      CDL B with air brakes, medical card current. OSHA 30 General Industry. Reasonable suspicion training for supervisors. Secret clearance (no longer active).
      Awards
      Army Commendation Medal (2), Good Conduct Medal, Driver Badge. Company Driver of the Year 2016. Second place in the regional truck rodeo.
      Personal
      Married with three kids. Assistant scoutmaster and member of the local veterans post where I help run the Friday fish fry. I like to hunt and am restoring a 1978 pickup. After many years of getting up at 3:30 I am interested in seeing what else is out there.
      Additional Skills
      accounts, Army, billing, coaching, counseling, delivery, discipline, driver, equipment, inspections, instructor, leadership, money, payroll, radio, recycling, routes, safety, supervisor, team leader, trucks
    labels:
      lead_teller: { grade: 0, met: "YNYNNNYNNNN" }
      loan_processor: { grade: 0, met: "NNNNNYYNNNN" }
      collector: { grade: 0, met: "NNNNNNYYNNYN" }
