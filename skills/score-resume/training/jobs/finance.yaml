jobs:
  accounting_clerk:
    title: Accounting Clerk (AP/AR)
    duties:
      - "Match, code and enter vendor invoices and prepare the weekly check run"
      - "Bill customers, post receipts and follow up on past due accounts"
      - "Reconcile vendor statements and research discrepancies"
      - "Maintain accounting files and help with month end as needed"
    requirements:
      - { text: "High school diploma or GED", required: true }
      - { text: "2+ years of accounts payable, accounts receivable, bookkeeping or related clerical accounting experience", required: true }
      - { text: "Working knowledge of general office procedures and equipment (filing, scanning, phones, mail, etc.)", required: true }
      - { text: "Must be able to reconcile statements and research and resolve discrepancies in a timely manner", required: true }
      - { text: "Strong computer skills", required: true }
      - { text: "Experience dealing with vendors and/or customers regarding invoices, payments and account questions", required: true }
      - { text: "Collections: 1 year (Preferred)", required: false }
      - { text: "QuickBooks or Sage experience a plus", required: false }
      - { text: "Prior experience in a manufacturing, wholesale or distribution environment is helpful", required: false }
  senior_accountant:
    title: Senior Accountant
    duties:
      - "Run the monthly close, including journal entries, accruals and balance sheet reconciliations"
      - "Prepare monthly financial statements and explain variances"
      - "Maintain fixed asset and prepaid schedules"
      - "Prepare schedules for the annual audit and tax filings"
      - "Review the work of two accounting clerks"
    requirements:
      - { text: "Bachelor's degree in Accounting, Finance or related field", required: true }
      - { text: "Minimum of four (4) years of progressively responsible general ledger accounting experience, public or private or a combination of both", required: true }
      - { text: "Solid understanding of GAAP", required: true }
      - { text: "Hands-on with month-end and year-end close including journal entries, accruals and account reconciliations", required: true }
      - { text: "Ability to prepare and interpret financial statements", required: true }
      - { text: "Experience supporting or performing external audits", required: true }
      - { text: "Proficient in Microsoft Excel", required: true }
      - { text: "CPA or actively pursuing", required: false }
      - { text: "Exposure to sales and use, property and/or income tax filings preferred", required: false }
      - { text: "Experience with a mid-size or large ERP such as NetSuite, SAP, Oracle, Dynamics, etc.", required: false }
  finance_manager:
    title: Finance Manager, Planning and Analysis
    duties:
      - "Lead the annual budget and quarterly forecasts"
      - "Report results against plan to the executive team"
      - "Evaluate pricing, capital spending and other business proposals"
      - "Oversee the cash forecast and lender reporting"
      - "Manage and develop two analysts"
    requirements:
      - { text: "BA/BS in Finance, Economics, Accounting or Business", required: true }
      - { text: "6+ years in corporate finance, financial analysis, accounting management or a similar analytical role", required: true }
      - { text: "Budgeting and forecasting: 3 years (Required)", required: true }
      - { text: "Demonstrated ability to build financial models and analyses that support decisions on things like pricing, investments, staffing and profitability", required: true }
      - { text: "Track record of presenting financial results and recommendations to senior leadership and/or a Board", required: true }
      - { text: "Previous supervisory experience", required: true }
      - { text: "MBA, CPA, CMA or CFA strongly preferred", required: false }
      - { text: "Knowledge of cash management, banking relationships and debt compliance", required: false }
      - { text: "Familiarity with BI or planning tools (Power BI, Tableau, Hyperion, Adaptive or similar)", required: false }
resumes:
  - text: |
      ACCOUNTS PAYABLE ASSOCIATE
      Summary
      Dependable and organized professional with a history of accurate work in busy offices. Quick to learn new things and always willing to help a coworker. Looking for a long term position with a stable company where I can keep growing.
      Skills
      Data entry, 10-key, Microsoft Excel, Outlook, Sage 100, three way match, multitasking, attention to detail, customer service
      Experience
      Accounts Payable Associate, Harlow Plumbing Supply Distributors, Apr 2021 - Present
      - Key about 450 invoices a week for five branch warehouses.
      - Match packing slips and purchase orders to the bill and send back anything with a wrong price or count.
      - Go through supplier statements each month and track down missing credits and duplicate charges.
      - Cut checks on Thursdays and upload the ACH file to the bank.
      - Answer calls and emails from suppliers asking when they will be paid.
      - Set up new suppliers and collect W-9 forms.
      - Print and mail 1099s in January.
      - Scan all backup into the document system and box up prior year records.
      - Give the staff accountant a list of unentered bills at the end of the month.
      Receptionist, Linden Street Veterinary Hospital, Aug 2018 - Mar 2021
      - Answered a four line phone and greeted pet owners.
      - Scheduled appointments for three doctors and made reminder calls.
      - Took payments and counted the drawer at closing.
      - Opened and sorted mail, sent faxes and kept charts in order.
      - Ordered paper, toner and other front desk supplies.
      - Kept the lobby clean and stocked the food shelves.
      Sales Associate, Maribel's Shoes, Jun 2015 - Jul 2018
      - Helped shoppers find sizes and styles.
      - Rang up sales, returns and exchanges.
      - Unpacked shipments and put on price tags and sensors.
      - Changed window displays for each season.
      - Showed new part time employees how to use the register.
      - Straightened the stockroom and kept the clearance racks in size order.
      Education
      General studies, 24 credits, Tri-County Community College, 2015 - 2016
      Diploma, Westbrook High School, 2015
      Additional Information
      Notary public. Volunteer on weekends at the county animal shelter walking dogs and helping at adoption events.
    labels:
      accounting_clerk: { grade: 3, met: "YYYYYYNYY" }
      senior_accountant: { grade: 1, met: "NNNNNNYNN?" }
      finance_manager: { grade: 0, met: "NNNNNNNNN" }
  - text: |
      CONTROLLER
      Professional Summary
      Results oriented financial leader with broad experience in privately held companies. Known for rolling up my sleeves, improving processes and building teams that stay. Seeking a new challenge following the sale of my current employer.
      Core Qualifications
      Financial reporting, internal controls, Microsoft Dynamics GP, Excel, cost accounting, team building, insurance renewals, system conversions
      Work History
      Controller, Ostrander Metal Stamping, Feb 2019 - Present
      - Responsible for all accounting of a $48 million manufacturer with two plants.
      - Direct a staff of five in payables, billing, payroll and general accounting.
      - Shortened the close from twelve working days to six.
      - Issue the monthly income statement, balance sheet and cash flow and walk the owners through them.
      - Put together the yearly operating plan with department heads and update the outlook each quarter.
      - Worked out payback on two new presses and margin by customer, which led to repricing 60 parts.
      - Keep a 13 week cash projection and send the borrowing base and covenant certificate to the bank.
      - Main contact for the outside CPA firm, with clean opinions every year.
      - Adopted the new lease standard, ASC 842.
      Senior Accountant, Bellweather Foods, Sep 2014 - Jan 2019
      - Booked payroll, freight and rebate accruals.
      - Reconciled 40 balance sheet accounts and cleared old items.
      - Kept depreciation records for plant equipment.
      - Filed sales tax in nine states and the county personal property return.
      - Observed physical inventory counts and looked into differences.
      - Trained two junior accountants.
      Staff Accountant, Kessler Freight Lines, Jul 2011 - Aug 2014
      - Posted daily cash and prepared bank reconciliations.
      - Backed up the payables desk and settled billing disputes with carriers.
      - Prepared fuel tax reports.
      - Audited driver expense reports.
      Server, The Copper Kettle, May 2008 - Jun 2011
      - Waited tables nights and weekends while attending college.
      - Closed out the dining room and split tips.
      Education
      Bachelor of Science, Accounting, Northern Plains State University, 2011
      Certifications
      Certified Public Accountant, active
      Affiliations
      Member of the state society of CPAs. Coach for a middle school girls basketball team since 2020.
    labels:
      accounting_clerk: { grade: 1, met: "YY?YYYNNY" }
      senior_accountant: { grade: 3, met: "YYYYYYYYYY" }
      finance_manager: { grade: 3, met: "YYYYYYYYN" }
  - text: |
      SENIOR FINANCIAL ANALYST
      Summary
      Analytical and motivated professional who enjoys turning numbers into a story. Effective communicator with all levels of an organization. Able to handle several priorities under tight deadlines in a fast changing environment.
      Highlights
      Advanced Excel, SQL, Tableau, Hyperion Essbase, PowerPoint, variance analysis, KPI dashboards, business partnering
      Experience
      Senior Financial Analyst, Corvane Wireless, Mar 2021 - Present
      - Own the $210 million expense plan for the retail channel and refresh it monthly.
      - Built a store level P&L workbook used to decide on 14 openings and 9 closings.
      - Run NPV and break even scenarios on promotions and commission changes.
      - Brief the CFO and regional vice presidents at the monthly business review.
      - Explain differences between actual and plan and list risks and opportunities.
      - Send estimates of unbilled costs to the accounting team, who record the entries.
      - Replaced 20 emailed spreadsheets with a single dashboard.
      - Guide the summer intern's project and show new analysts our systems.
      Financial Analyst, Pemberton Hotels Group, Jun 2017 - Feb 2021
      - Projected occupancy, room revenue and labor for 22 properties.
      - Loaded budget templates and checked submissions from general managers.
      - Compared the return on renovation proposals for the capital committee.
      - Prepared slides for quarterly owner meetings.
      - Reviewed each hotel's income statement and wrote commentary on trends.
      - Answered one time data requests from sales and operations.
      Personal Banker, First Harbor Bank, Aug 2015 - May 2017
      - Opened checking and savings accounts and took loan applications.
      - Helped customers with fees, lost cards and online banking.
      - Met quarterly goals for referrals.
      - Covered the teller line during busy periods.
      - Called existing customers about new products.
      Lifeguard, City of Marlow Parks Department, May 2012 - Aug 2014
      - Watched the main pool and taught beginner lessons during summers.
      - Tested water and filled out daily logs.
      - Put away lane ropes and deck chairs at closing time.
      Education
      Master of Business Administration, Eastlake University, 2022
      Bachelor of Arts, Economics, Eastlake University, 2015
      Interests
      Distance running, trivia nights, and teaching a free personal money class at the public library twice a year.
    labels:
      accounting_clerk: { grade: 1, met: "YN?NY?NNN" }
      senior_accountant: { grade: 1, met: "YNNN?NYNNN" }
      finance_manager: { grade: 3, met: "YYYYY?YNY" }
  - text: |
      OFFICE MANAGER / BOOKKEEPER
      Profile
      Hard working office professional who has worn many hats in small family businesses. Honest, loyal and able to work with little direction. I take pride in keeping things running smoothly so the owner does not have to worry.
      Skills
      QuickBooks Desktop and Online, Word, Excel, payroll, bank deposits, scheduling, record keeping, ordering, problem solving
      Experience
      Office Manager / Bookkeeper, Dunleavy Landscaping, Jan 2016 - Present
      - Handle all of the money coming in and going out for a company of 25 employees.
      - Send out about 300 monthly bills and apply checks and card payments.
      - Call customers who are over 45 days and set up payment plans or send them to small claims.
      - Pay nurseries, fuel and equipment dealers and call them when the bill is wrong.
      - Balance two checking accounts and four credit cards to the statement every month.
      - Run weekly payroll and submit the quarterly reports.
      - File the monthly state sales tax online.
      - Print the profit and loss for the owner and send the books to our CPA, who makes the year end adjustments.
      - Gather records for the yearly workers comp audit.
      - Oversee one part time office helper.
      Secretary, St. Brendan Parish, Sep 2010 - Dec 2015
      - Typed and copied the weekly bulletin.
      - Answered the phone and door and kept the hall calendar.
      - Recorded donations and mailed giving statements.
      - Kept baptism and marriage records filed.
      - Lined up volunteers for funerals and the fall festival.
      Home Day Care Provider, Self Employed, Mar 2004 - Aug 2010
      - Cared for up to five children in my home.
      - Planned meals, crafts and outdoor time.
      - Kept attendance and gave receipts to parents.
      - Passed all county home inspections.
      Cashier, Foodland Market, Jun 2000 - Feb 2004
      - Checked out groceries and worked the service desk.
      - Sold money orders and lottery tickets.
      - Faced shelves during slow times.
      Education
      Bookkeeping certificate, Valley Adult Education Center, 2015
      Diploma, Roosevelt High School, 2000
      Community
      Band boosters concession stand chair for four years. References are available upon request.
    labels:
      accounting_clerk: { grade: 3, met: "YYYYYYYYN" }
      senior_accountant: { grade: 1, met: "N?N??NYNYN" }
      finance_manager: { grade: 1, met: "NNNNNYN?N" }
  - text: |
      AUDIT SENIOR
      Summary
      Detail oriented accounting professional looking to move from public practice into industry. Strong work ethic and a record of finishing engagements on time. Comfortable with clients of all sizes and with learning a new business quickly.
      Skills
      Risk assessment, substantive testing, US GAAP, internal control walkthroughs, Excel pivot tables and lookups, CaseWare, technical research, coaching
      Experience
      Audit Senior, Whitcomb Lane & Associates CPAs, Oct 2022 - Present
      - Run fieldwork on about 15 engagements a year for contractors, dealerships and nonprofits.
      - Draft the full set of statements and footnotes for clients.
      - Propose adjusting entries for revenue cutoff, leases and unrecorded liabilities.
      - Assign work to two or three associates, review their workpapers and write their evaluations.
      - Present results and control comments to owners and nonprofit boards along with the partner.
      - Recalculate loan covenants and confirm balances with lenders.
      - Filled in for five months as a client's interim accountant, closing their books each month.
      - Track engagement hours against the time budget.
      Associate, Whitcomb Lane & Associates CPAs, Sep 2020 - Sep 2022
      - Tested cash, receivables, payables and fixed assets.
      - Tied subledgers to the trial balance and followed up on differences.
      - Prepared 1120S, 1065 and 990 returns in busy season.
      - Attended year end inventory counts.
      - Completed compilations and reviews for small businesses.
      - Organized client documents in the electronic binder.
      Student Assistant, Granville College Library, Sep 2017 - May 2020
      - Checked books in and out and reshelved returns.
      - Helped students with printers and scanners.
      - Answered the desk phone and took room reservations.
      - Closed the building two nights a week.
      Crew Member, Sonny's Drive-In, Jun 2015 - Aug 2017
      - Took orders and made shakes.
      - Cleaned the kitchen and lot at the end of the night.
      - Named employee of the month twice.
      Education
      Master of Accountancy, Granville College, 2020
      BBA, Accounting, Granville College, 2019
      Certifications
      Passed three of four sections of the CPA exam, last section scheduled for February 2027
      Activities
      Campus recruiting team for the firm. Volunteer tax preparer for low income families.
    labels:
      accounting_clerk: { grade: 1, met: "Y?YYYNNNN" }
      senior_accountant: { grade: 3, met: "YYYYYYYYYN" }
      finance_manager: { grade: 2, met: "Y?NNYYN?N" }
  - text: |
      PATIENT ACCOUNT REPRESENTATIVE
      Objective
      Friendly and persistent worker with a background in health care billing and call centers. Seeking a Monday to Friday office role that uses my people skills and my eye for numbers.
      Skills
      Epic Resolute, insurance portals, Microsoft Office, typing 60 wpm, HIPAA, de-escalation, bilingual English and Spanish
      Work History
      Patient Account Representative, Riverbend Orthopedic Group, May 2022 - Present
      - Work an aging list of about 900 open balances.
      - Phone patients and insurance companies about unpaid claims and arrange monthly payments.
      - Post insurance remittances and patient checks and balance my batch to the deposit.
      - Find out why a claim was paid short, correct it and send it back in.
      - Explain statements to patients who do not understand what they owe.
      - Request refunds for overpayments.
      - Scan correspondence, send faxes and handle returned mail.
      - Brought accounts over 90 days down by a fifth in my first year.
      - Translate for the front desk when needed.
      Customer Care Agent, Brightline Cable, Jan 2019 - Apr 2022
      - Took 70 to 80 calls a day about service and charges.
      - Gave credits within my limit and took payments over the phone.
      - Walked customers through resetting equipment.
      - Booked technician visits.
      - Offered upgrades and met save goals.
      - Typed notes on every call.
      Hair Stylist, Shear Magic Salon, Jul 2014 - Dec 2018
      - Cut, colored and styled hair for a regular clientele.
      - Booked my own appointments.
      - Recommended and sold hair products.
      - Sanitized tools and station according to state rules.
      - Did hair for wedding parties on location.
      Hostess, El Portal Restaurant, Aug 2012 - Jun 2014
      - Seated guests and kept the wait list.
      - Packed to go orders.
      - Rolled silverware and wiped menus.
      - Helped clear and reset tables on busy weekend nights.
      Education
      Medical Billing and Coding Certificate, Mesa Verde Career Institute, 2022
      Cosmetology program, Academy of Hair Design, 2014
      GED, 2012
      Awards
      Perfect attendance 2020 and 2021. Recognized by the practice administrator in 2024 for the most compliments on patient surveys. Helped organize the office toy drive for the last three years.
    labels:
      accounting_clerk: { grade: 3, met: "YYYYYYYNN" }
      senior_accountant: { grade: 0, met: "NNNNNN?NNN" }
      finance_manager: { grade: 0, met: "NNNNNNNNN" }
  - text: |
      STAFF ACCOUNTANT
      Summary
      Motivated team member who went back to school as an adult and worked up from the warehouse floor into the accounting department. Accurate, curious and good at meeting deadlines. Ready for more responsibility.
      Skills
      NetSuite, Excel, Concur, Avalara, general ledger, cash application, time management, process improvement
      Experience
      Staff Accountant, Tidewater Beverage Wholesalers, Jun 2024 - Present
      - Record recurring entries for rent, insurance and payroll.
      - Estimate and book expenses not yet billed at the end of each period.
      - Tie out bank, prepaid and inventory accounts by the fifth business day.
      - Add and retire trucks and coolers on the asset register.
      - Submit monthly sales and excise tax returns.
      - Pull invoices and other samples requested by the outside auditors.
      - Update the expense trend report that the controller uses for her package.
      - Cover the check run when the payables clerk is away.
      Accounts Receivable Clerk, Tidewater Beverage Wholesalers, Feb 2020 - May 2024
      - Applied checks and electronic payments for 1,100 bars and stores.
      - Settled route drivers' cash against their delivery tickets and found the cause of shortages.
      - Contacted late accounts and placed them on hold when necessary.
      - Looked into deductions taken by grocery chains and got the invalid ones repaid.
      - Mailed statements and filed signed tickets.
      - Checked references on new credit applications.
      Order Selector, Tidewater Beverage Wholesalers, Oct 2016 - Jan 2020
      - Picked cases and kegs using a voice headset.
      - Built and wrapped pallets for morning routes.
      - Operated an electric pallet jack.
      - Helped with monthly counts.
      - Kept aisles clear of broken glass and spills.
      Delivery Driver, Pronto Pizza, Mar 2014 - Sep 2016
      - Delivered orders in my own vehicle.
      - Carried a change bank and cashed out nightly.
      - Folded boxes and washed dishes between runs.
      Education
      Bachelor of Science in Accounting, Coastal State University Online, 2024
      Associate of Arts, Bayside Community College, 2021
      Coursework included Intermediate Accounting I and II, Auditing, Federal Taxation and Budgeting for Managers
      Other
      Member of the company safety committee. Enjoy fishing and restoring old boats with my father.
    labels:
      accounting_clerk: { grade: 3, met: "YYYYYYYNY" }
      senior_accountant: { grade: 2, met: "YN?Y?YYNYY" }
      finance_manager: { grade: 1, met: "YNNNNNNNN" }
  - text: |
      DIRECTOR OF FINANCE AND ADMINISTRATION
      Executive Profile
      Mission driven administrator with more than fifteen years of service to community organizations. Collaborative leader who makes financial information understandable to people without a financial background. Committed to transparency and good stewardship.
      Areas of Expertise
      Fund accounting, grants management, Blackbaud Financial Edge, Excel, human resources, facilities, policy writing, strategic planning
      Experience
      Director of Finance and Administration, Open Door Family Services, Jul 2018 - Present
      - Develop the $14 million agency budget across 19 programs and reproject it at mid year.
      - Report to the trustees and their finance committee six times a year.
      - Hire, evaluate and lead a business office of four.
      - Costed out a new shelter under three funding scenarios and advised leasing over buying.
      - Negotiated a line of credit and watch daily cash while state payments are delayed.
      - Approve the monthly close and issue statements of position and activities.
      - Coordinate the annual independent audit and single audit.
      - Review the Form 990 prepared by our outside firm.
      - Oversee benefits, insurance and building leases.
      Accounting Manager, Lakeshore Children's Museum, Mar 2013 - Jun 2018
      - Maintained the general ledger and made all month end entries.
      - Reconciled bank, pledge and investment accounts.
      - Tracked restricted gifts and released them according to FASB rules.
      - Remitted sales tax for the gift shop.
      - Supervised a payables clerk.
      - Helped department heads with their spending requests.
      Grants Accountant, Midland Community Action, Aug 2009 - Feb 2013
      - Billed federal and state funders for reimbursement and answered their questions.
      - Allocated salaries among grants.
      - Prepared closeout reports.
      - Kept contract files ready for monitoring visits.
      Substitute Teacher, Midland Public Schools, Sep 2006 - Jun 2009
      - Taught grades three through eight on short notice.
      - Followed lesson plans and left notes for the teacher.
      - Tutored math after school.
      Education
      Master of Public Administration, Lakeshore University, 2016
      Bachelor of Business Administration, Finance, Midland State College, 2006
      Community Involvement
      Board member of the neighborhood food pantry. Graduate of the county leadership program, class of 2019. Sing alto in a community chorus.
    labels:
      accounting_clerk: { grade: 1, met: "YYYYY?NNN" }
      senior_accountant: { grade: 3, met: "YYYYYYYNY?" }
      finance_manager: { grade: 3, met: "YYYYYYNYN" }
  - text: |
      ACCOUNT MANAGER
      Summary
      Energetic people person with a passion for building relationships and beating goals. Self starter who is never afraid to pick up the phone. Looking for an opportunity with a growing company that rewards hard work.
      Skills
      Key accounts, prospecting, negotiation, Salesforce, PowerPoint, territory planning, product demonstrations, trade shows, closing
      Experience
      Account Manager, Summit Fitness Equipment, Feb 2022 - Present
      - Look after 85 accounts including gyms, hotels and apartment communities.
      - Visit clients to measure rooms and recommend machines.
      - Write up quotes and get contracts signed.
      - Introduce buyers to our finance manager, who arranges leases and payment terms.
      - Work with the accounting department when a client needs a credit application.
      - Log calls and opportunities in the CRM every day.
      - Finished at 118 percent of quota in 2025.
      - Attend installations to make sure the client is happy.
      - Represent the company at four regional shows a year.
      Membership Advisor, Ironworks Athletic Club, May 2019 - Jan 2022
      - Gave tours and signed up new members.
      - Followed up on guest passes by phone and text.
      - Set up tables at health fairs and local businesses.
      - Led the club in sales for the month end close six times.
      - Talked with members who wanted to cancel and offered other options.
      - Posted member success stories on the club page.
      Personal Trainer, Ironworks Athletic Club, Jun 2016 - Apr 2019
      - Designed workouts for clients from teenagers to seniors.
      - Took measurements and tracked progress.
      - Taught an early morning boot camp class.
      - Showed members how to use equipment safely.
      - Reracked weights and reported broken machines.
      Camp Counselor, Camp Tall Timber, Jun 2013 - Aug 2015
      - Responsible for a cabin of ten boys each summer.
      - Ran canoeing, archery and evening games.
      - Wrote weekly notes home to parents.
      Education
      Bachelor of Science, Exercise Science, Western Ridge University, 2016
      Certifications
      Certified Personal Trainer, expired
      CPR and AED
      Activities
      Four year member of the college track team. Completed two half Ironman races and help organize a charity 5K each spring for the children's hospital.
    labels:
      accounting_clerk: { grade: 0, met: "YNNNY?NN?" }
      senior_accountant: { grade: 0, met: "NNNNNNNNNN" }
      finance_manager: { grade: 0, met: "NNNNNNNNN" }
  - text: |
      HEAD TELLER
      Professional Summary
      Trustworthy banking employee with eight years of handling money accurately and treating every member with respect. Currently taking night classes and hoping to move into a back office position.
      Skills
      Cash handling, vault balancing, fraud awareness, Symitar, Microsoft Word and Excel, 10-key by touch, training, confidentiality
      Experience
      Head Teller, Prairie Educators Credit Union, Nov 2021 - Present
      - Balance the vault, two ATMs and my own drawer every day.
      - Go back through transactions to find the error when a teller is over or short.
      - Order and ship currency and keep the branch under its cash limit.
      - Make the schedule for five tellers, approve their overrides and give input on reviews.
      - Do surprise drawer audits once a month.
      - Fill out currency transaction reports.
      - Help members go over their statements and dispute charges.
      - Scan the day's checks and file signature cards.
      - Pick up overflow phone calls and get the branch mail out.
      Teller, Prairie Educators Credit Union, Jun 2018 - Oct 2021
      - Processed deposits, withdrawals and loan payments.
      - Issued cashier's checks and gift cards.
      - Verified identification and placed holds.
      - Opened the night drop with a second employee.
      - Referred members to loan officers.
      - Worked the drive up window on Saturdays.
      Front Desk Clerk, Wagon Wheel Inn, Apr 2016 - May 2018
      - Checked guests in and out and took reservations.
      - Corrected charges on guest bills.
      - Ran the night audit report two nights a week.
      - Set out the breakfast bar.
      - Passed on repair requests to maintenance.
      Farm Hand, Lindqvist Dairy, May 2013 - Mar 2016
      - Helped with evening milking and fed calves.
      - Cleaned pens and stacked hay.
      - Drove tractors and the skid loader.
      Education
      Associate of Applied Science in Accounting, in progress, Sandhill Community College, expected 2028
      Classes completed: Principles of Accounting I, Business Math, Computerized Accounting with QuickBooks
      Diploma, Elkhorn Consolidated High School, 2015
      Training
      Annual Bank Secrecy Act and robbery training. Completed the credit union league's course for new supervisors in 2022. Leader of a local 4-H club.
    labels:
      accounting_clerk: { grade: 2, met: "Y?YYYYN?N" }
      senior_accountant: { grade: 0, met: "NNNNNNYNNN" }
      finance_manager: { grade: 1, met: "NNNNNYN?N" }
  - text: |
      PLANT ACCOUNTANT
      Summary
      Seasoned accountant and Navy veteran with a practical approach. I like to get out on the floor and see where the numbers come from. Reliable, thorough and calm under pressure.
      Skills
      SAP FI/CO, standard costing, inventory, Excel, bills of material, cycle counts, SOX controls, lean manufacturing
      Experience
      Plant Accountant, Norvale Packaging, Aug 2019 - Present
      - Close the books for a corrugated box plant within three days each month.
      - Enter accruals for utilities, freight and wages and reconcile all plant balance sheet accounts.
      - Produce the plant P&L and balance sheet and explain material and labor variances.
      - Set inventory reserves and decide what is capitalized in line with corporate policy and GAAP.
      - Roll new standard costs every fall.
      - Put together the plant's yearly budget and monthly forecast for the division controller.
      - Figure the cost of new jobs so that sales can quote them.
      - Host the external auditors for the physical count and control testing.
      - Post scrap and downtime charts for line supervisors.
      General Accountant, Ames Valley Cooperative, Jan 2016 - Jul 2019
      - Posted journal entries for grain, fuel and feed departments.
      - Reconciled six bank accounts.
      - Kept up the depreciation schedule.
      - Calculated member patronage checks.
      - Answered farmers' questions on their bills.
      - Helped convert records to a new computer system.
      Payables Clerk (part time), Ames Valley Cooperative, Sep 2013 - Dec 2015
      - Entered bills and matched them to scale tickets.
      - Called suppliers about missing paperwork.
      - Stuffed and mailed checks and did the filing.
      Logistics Specialist, United States Navy, Jul 2007 - Jul 2012
      - Ordered, received and issued repair parts aboard a destroyer.
      - Kept storeroom records for 9,000 line items.
      - Led a work center of four sailors.
      - Completed two deployments and was honorably discharged.
      Education
      B.S. Business Administration, concentration in Accounting, Central Prairie University, 2015
      Training
      Six Sigma Yellow Belt, 2021
      Forklift safety refresher, 2024
      Personal
      Active in the local veterans post, where I help run the monthly pancake breakfast. Willing to relocate within the Midwest for the right position.
    labels:
      accounting_clerk: { grade: 2, met: "YYYYYYNNY" }
      senior_accountant: { grade: 3, met: "YYYYYYYNNY" }
      finance_manager: { grade: 2, met: "YYYYN?NNN" }
  - text: |
      TREASURY AND PLANNING MANAGER
      Summary
      Finance professional with a banking foundation and a decade of corporate experience. Strategic thinker with strong quantitative ability and a hands on management style. Interested in a broader role at a growth company.
      Skills
      Liquidity planning, credit analysis, valuation, Excel and VBA, Power BI, Oracle Cloud, interest rate hedging, negotiation
      Experience
      Treasury and Planning Manager, Alder Ridge Senior Living, Jan 2021 - Present
      - Maintain the five year company projection and the rolling twelve month outlook.
      - Run the fall budget cycle for 31 communities.
      - Underwrite acquisitions and expansions, with six deals closed to date.
      - Manage relationships with seven lenders and certify ratios each quarter.
      - Present liquidity and performance to the CEO and investment committee.
      - Have an analyst and a cash specialist reporting to me.
      - Recommended yearly rent increases based on a study of move outs.
      - Provide debt schedules and confirmations to the auditors.
      - Cut bank fees by 30 percent by consolidating accounts.
      Treasury Analyst, Greystone Building Products, Apr 2016 - Dec 2020
      - Set the daily cash position and released wires.
      - Forecast weekly receipts and disbursements.
      - Sent interest calculations to the general ledger group for booking.
      - Researched unidentified bank items and got them corrected.
      - Administered the company card program.
      - Assisted on a $150 million refinancing.
      Credit Analyst, Merchants Union Bank, Jul 2013 - Mar 2016
      - Spread and analyzed borrowers' financial statements and tax returns.
      - Wrote loan memos with a risk rating.
      - Went on site visits with lenders.
      - Tracked missing documents on the exception list.
      - Completed the bank's formal credit training.
      Golf Caddie, Fox Hollow Country Club, May 2009 - Aug 2012
      - Carried bags and read greens for members in the summer.
      - Earned a caddie scholarship for college.
      - Helped set up for tournaments.
      - Cleaned clubs and parked carts after the last round.
      Education
      Bachelor of Science in Finance, Carrow University, 2013
      Certifications
      Certified Treasury Professional, 2019
      Passed CFA Level I, 2015
      Activities
      Program chair for the regional treasury association. Alumni interviewer for the scholarship fund. Conversational German from a semester spent abroad.
    labels:
      accounting_clerk: { grade: 0, met: "YN?YYNNN?" }
      senior_accountant: { grade: 2, met: "YNNN?YYNNY" }
      finance_manager: { grade: 3, met: "YYYYYYNYY" }
  - text: |
      BUDGET ANALYST
      Summary
      Conscientious public employee with good research and writing skills. Works well alone or as part of a group. Seeking to bring my experience to the private sector and take on new challenges.
      Skills
      Excel, Access, Tyler Munis, report writing, position control, purchasing rules, public records, meeting coordination
      Experience
      Budget Analyst, Calloway County, Sep 2022 - Present
      - Review yearly funding requests from the sheriff, parks and library.
      - Project salary and benefit costs for 640 positions.
      - Built a spreadsheet that priced each proposal during union bargaining.
      - Compare spending to appropriations monthly and estimate where the year will end.
      - Write memos that the budget director presents to the commissioners.
      - Key in budget transfers after they are approved.
      - Studied whether park fees cover the cost of programs and suggested new rates.
      - Proofread the published budget book.
      Fiscal Technician, Calloway County Public Works, Mar 2019 - Aug 2022
      - Paid contractor and utility invoices against purchase orders.
      - Balanced purchasing card statements to receipts and chased down missing ones.
      - Billed cities for road salt and striping.
      - Spoke with vendors about the status of payments.
      - Checked time sheets for the road crews.
      - Located documents for the state auditor during the annual financial audit.
      Office Assistant, Penner Insurance Agency, Jun 2017 - Feb 2019
      - Answered phones and greeted walk in clients.
      - Printed ID cards and certificates.
      - Scanned and filed applications.
      - Took the mail and deposit out each afternoon.
      - Kept the agents' calendars.
      Barista, Common Grounds Cafe, Aug 2013 - May 2017
      - Made espresso drinks and sandwiches.
      - Opened the shop at five in the morning.
      - Rang up customers and restocked the case.
      - Wrote the daily specials on the board.
      Education
      Bachelor of Science, Business Administration, Southfield State University, 2017
      Master of Business Administration, 12 of 36 credits completed, Southfield State University, on hold
      Professional Development
      Two day workshop on governmental accounting, 2023. Attended the state finance officers conference in 2024 and 2025. Serve on the county employee wellness committee and work as a poll worker.
    labels:
      accounting_clerk: { grade: 2, met: "YYYYYYNNN" }
      senior_accountant: { grade: 1, met: "YNNNNYYNN?" }
      finance_manager: { grade: 2, met: "Y?YYNNNNN" }
  - text: |
      TAX PREPARER AND ACCOUNTANT
      About Me
      Experienced with individuals and small businesses of every kind. Patient with clients, careful with details and used to long hours in the spring. Would like steady year round work with one employer.
      Skills
      Drake Tax, Lacerte, Xero, Excel, write-up work, depreciation, IRS notices, client interviews, Vietnamese
      Experience
      Accountant, Pham & Doyle Tax Service, Jan 2020 - Present
      - Prepare around 320 individual and 45 business returns each year.
      - Keep monthly books for 14 restaurants and nail salons from their bank feeds.
      - Reconcile client bank and loan accounts and fix miscoded items.
      - Make year end adjusting entries for depreciation and owner draws.
      - Give clients a quarterly income statement and balance sheet on the cash basis.
      - File sales tax and payroll reports.
      - Represent clients in IRS and state audits.
      - Estimate quarterly tax payments for owners.
      - Help people apply for new business licenses.
      Seasonal Tax Preparer, Liberty Square Tax, Jan 2017 - Apr 2019
      - Interviewed walk in customers and entered their forms.
      - Checked eligibility for credits.
      - Corrected rejected electronic returns.
      - Answered phones, made copies and assembled client folders.
      - Collected the preparation fee and explained refund options.
      Owner, Lucky Star Laundromat, May 2010 - Nov 2016
      - Ran a 40 machine laundry seven days a week.
      - Hired and scheduled three attendants.
      - Paid the rent, utilities and suppliers and made deposits.
      - Did small repairs on washers and dryers.
      - Started a wash and fold service.
      - Sold the business to a family member.
      Assembler, Keytone Electronics, Feb 2005 - Apr 2010
      - Soldered parts on circuit boards.
      - Inspected finished units under a microscope.
      - Recorded counts at the end of the shift.
      - Followed static control rules.
      - Packed finished boards in trays for the shipping department.
      Education
      Bachelor of Science in Accounting, Pacific Valley University, evening program, 2019
      English as a Second Language, Harbor Adult School, 2004
      Certifications
      Enrolled Agent, 2021
      Volunteer
      Help older members of my temple read and answer government letters. Treasurer for the yearly New Year festival, keeping track of booth rentals and raffle tickets.
    labels:
      accounting_clerk: { grade: 2, met: "YYYYY?NN?" }
      senior_accountant: { grade: 2, met: "YY??Y?YNYN" }
      finance_manager: { grade: 1, met: "YNNNNYNNN" }
