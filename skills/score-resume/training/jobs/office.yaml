jobs:
  receptionist:
    title: Receptionist / Office Clerk
    duties:
      - "Greet visitors and answer the main line of an engineering firm"
      - "Book meeting rooms and appointments"
      - "Sort mail, scan and file documents and enter data"
      - "Keep the lobby and supply room in order"
    requirements:
      - { text: "High school diploma or general education degree (GED)", required: true }
      - { text: "One year of front desk, clerical or related experience involving contact with the public", required: true }
      - { text: "Able to handle a busy multi-line phone, screen and route calls and take messages", required: true }
      - { text: "Working knowledge of general office procedures and equipment (filing, mail, copier, scanner, etc.)", required: true }
      - { text: "Good computer skills including accurate data entry", required: true }
      - { text: "Appointment scheduling: 1 year (Preferred)", required: false }
      - { text: "Some experience taking payments or doing light billing is helpful", required: false }
      - { text: "Bilingual English/Spanish a plus", required: false }
  executive_assistant:
    title: Executive Assistant and Office Manager
    duties:
      - "Manage the calendars, travel and correspondence of the president and finance chief"
      - "Prepare board packets and take minutes"
      - "Track the office budget, invoices and expense reports"
      - "Deal with the landlord and suppliers"
      - "Supervise the receptionist and organize company events"
    requirements:
      - { text: "Minimum 4 years of increasingly responsible administrative or secretarial experience, some of it in direct support of senior management", required: true }
      - { text: "Heavy calendar management and travel coordination", required: true }
      - { text: "Ability to compose, edit and proofread business correspondence, reports and presentations from rough notes or general direction", required: true }
      - { text: "Proficient in Microsoft Office (Word, Excel, Outlook, PowerPoint)", required: true }
      - { text: "Basic bookkeeping knowledge such as processing invoices, reconciling expenses and/or tracking a budget", required: true }
      - { text: "Experience planning meetings and events", required: true }
      - { text: "Has been responsible for confidential records or sensitive information", required: true }
      - { text: "Associate's degree or higher preferred", required: false }
      - { text: "Experience working with a board of directors or similar governing body, including agendas and minutes, highly desirable", required: false }
      - { text: "Prior supervision of clerical staff a plus", required: false }
  hr_generalist:
    title: Human Resources Generalist
    duties:
      - "Recruit and onboard hourly and salaried staff for a 320-person manufacturer"
      - "Advise supervisors on discipline and look into complaints"
      - "Administer benefits and leaves of absence"
      - "Keep personnel records and file required reports"
      - "Back up the biweekly payroll"
    requirements:
      - { text: "Bachelor's degree in Human Resources, Business, Psychology or related field", required: true }
      - { text: "3+ years of human resources or personnel experience", required: true }
      - { text: "Recruiting and onboarding, from posting and interviewing through new hire paperwork and orientation", required: true }
      - { text: "Working knowledge of federal and state employment laws and regulations including but not limited to FMLA, ADA, FLSA and EEO", required: true }
      - { text: "Experience handling employee relations matters such as complaints, investigations, corrective action and terminations", required: true }
      - { text: "Benefits administration", required: true }
      - { text: "Comfortable maintaining employee data and running reports in an HRIS (ADP, Paycom, Workday or similar)", required: true }
      - { text: "Payroll processing: 1 year (Preferred)", required: false }
      - { text: "PHR or SHRM-CP preferred", required: false }
      - { text: "Experience in a manufacturing, distribution or other industrial setting is a plus", required: false }
resumes:
  - text: |
      PATIENT SERVICES REPRESENTATIVE

      Summary
      Warm and professional with a gift for putting people at ease. Able to juggle many things at once without losing track of details. Looking for a Monday to Friday position in a friendly office.

      Skills
      Customer service, Insurance verification, Athena, HIPAA, Typing, Multitasking, Fluent in Spanish, Organization, Positive attitude

      Experience
      Patient Services Representative, Willow Creek Pediatrics, Mar 2022 - Present
      - Check in about 90 families a day for five providers.
      - Pick up six incoming lines, transfer to nurses or billing and write down messages for the doctors.
      - Book, move and confirm well visits and sick visits.
      - Key in new patient information and insurance cards.
      - Collect copays and balance my drawer at the end of the day.
      - Fax referrals and scan outside records into the chart.
      - Release medical records only after checking for a signed authorization.
      - Interpret for parents who do not speak English.
      - Open the mail and sign for vaccine deliveries.
      - Straighten the waiting room and refill forms.

      Salon Coordinator, Bella Vida Spa, Jul 2019 - Feb 2022
      - Welcomed clients and let their technician know they had arrived.
      - Kept the appointment book for nine stylists and massage therapists.
      - Rang up services, products and gift cards.
      - Called the wait list to fill cancellations.
      - Unpacked and priced retail orders.
      - Posted weekly specials on Facebook.

      Cashier, Mercado del Sol, Aug 2017 - Jun 2019
      - Scanned groceries and handled cash, card and WIC payments.
      - Sold money orders at the service counter.
      - Returned unwanted items to the shelves.
      - Helped customers find products.
      - Kept my lane clean and stocked with bags.

      Packer, Valley Fruit Company, Jun 2016 - Aug 2017
      - Sorted and boxed peaches and plums during the season.
      - Removed bruised fruit from the belt.
      - Labeled and stacked cartons for shipping.
      - Cleaned the belts and swept the shed at the end of each day.

      Education
      High School Diploma, Sierra Vista High School, 2017
      Medical Assisting program, Valley Career College, 2018, did not complete

      Volunteer
      Sunday school helper at Our Lady of Peace parish
    labels:
      receptionist: { grade: 3, met: "YYYYYYYY" }
      executive_assistant: { grade: 1, met: "N?NN?NYNNN" }
      hr_generalist: { grade: 0, met: "NNNNNNNNNN" }
  - text: |
      ASSISTANT TO THE CEO

      Professional Summary
      Trusted right hand with more than fifteen years of experience keeping busy leaders organized. Anticipates needs, uses good judgment and follows through. Thrives in an environment where no two days are the same.

      Skills
      Microsoft 365, Concur, Zoom, DocuSign, Prioritizing, Gatekeeping, Proofreading, Project coordination, Notary Public

      Work History
      Assistant to the CEO, Lathrop Mutual Insurance, Feb 2018 - Present
      - Decide what gets on the schedule of the chief executive and general counsel and rearrange it as things change.
      - Book flights, hotels and cars for about 40 trips a year, including overseas.
      - Draft letters and all staff messages for signature and turn outlines into slide decks.
      - Assemble the quarterly book for eleven directors and record the proceedings.
      - Keep files on executive pay and a pending acquisition.
      - Match corporate card statements to receipts and watch the department's spending against plan.
      - Put on the annual agents' conference for 250, from site selection to name badges.
      - Assign work to two administrative assistants and write their reviews.
      - Screen all calls and visitors to the executive floor.
      - Arrange interview days for officer candidates at the request of Human Resources.

      Administrative Assistant, Pell & Grady Architects, Jun 2011 - Jan 2018
      - Supported three partners and a studio of 20.
      - Formatted proposals and specifications.
      - Entered time sheets and prepared monthly client invoices.
      - Maintained project files and sent drawings by courier.
      - Ordered supplies and called for copier service.
      - Relieved the switchboard at lunch.
      - Organized the holiday party and summer picnic.

      Flight Attendant, Skyway Regional, Apr 2007 - May 2011
      - Gave safety briefings and served passengers on up to five flights a day.
      - Calmed nervous and delayed travelers.
      - Completed cabin reports and liquor counts.
      - Assisted children traveling alone and passengers in wheelchairs.

      Sales Clerk, Thornton's Department Store, Sep 2004 - Mar 2007
      - Sold housewares and set up bridal registries.
      - Opened store charge accounts.
      - Counted the register at closing.
      - Dusted and rearranged the china and crystal displays.

      Education
      Associate of Arts, English, Lathrop Community College, 2006
    labels:
      receptionist: { grade: 2, met: "YYYYYYYN" }
      executive_assistant: { grade: 3, met: "YYYYYYYYYY" }
      hr_generalist: { grade: 1, met: "NNNNNNNNNN" }
  - text: |
      HR BUSINESS PARTNER

      Summary
      Approachable and fair minded people professional who balances the needs of employees and the business. Eight years of progressive experience. Strong communicator at every level of the organization.

      Skills
      Talent acquisition, Coaching, Performance management, UKG Pro, Excel, PowerPoint, Policy writing, Engagement, Workers' compensation

      Experience
      HR Business Partner, Danforth Castings, May 2022 - Present
      - Support 280 foundry and machine shop employees on three shifts.
      - Take statements and write findings on harassment, attendance and safety allegations.
      - Guide foremen through warnings and sit in on every discharge.
      - Approve and track family and medical leaves and work out accommodations for people with restrictions.
      - Reviewed salaried jobs for overtime exemption and reclassified six.
      - File the EEO-1 report and OSHA log.
      - Hold open enrollment meetings and fix medical and 401(k) problems with the carriers.
      - Pull turnover and headcount from UKG and present it at the monthly staff meeting.
      - Rewrote the employee handbook.
      - Plan the service awards dinner and family day.

      HR Coordinator, Norland Distribution, Aug 2018 - Apr 2022
      - Advertised openings, phone screened and made offers for about 150 warehouse hires a year.
      - Ordered drug tests and completed I-9s.
      - Led first day orientation every Monday.
      - Entered hires, raises and separations in the system.
      - Kept personnel and medical files locked and separate.
      - Corrected missed punches before sending hours to the payroll department.
      - Answered unemployment claims.
      - Set up interview times for hiring managers.

      Resident Assistant, Kenmore State University, Aug 2016 - May 2018
      - Looked after a floor of 44 first year students.
      - Settled roommate disagreements.
      - Wrote incident reports and made rounds on duty nights.
      - Put on a floor program each month.

      Ice Cream Scooper, Dairy Dell, May 2013 - Aug 2016
      - Served cones and sundaes during summers.
      - Made change and cleaned the machines.
      - Decorated cakes for pickup orders.
      - Refilled toppings, brought up tubs from the freezer and wiped down the picnic tables outside.

      Education
      Bachelor of Arts, Psychology, Kenmore State University, 2018

      Certifications
      SHRM Certified Professional, 2023

      Memberships
      Kenmore Area Human Resources Association
    labels:
      receptionist: { grade: 1, met: "Y?N?YY?N" }
      executive_assistant: { grade: 1, met: "NNYYNYYYNN" }
      hr_generalist: { grade: 3, met: "YYYYYYY?YY" }
  - text: |
      OFFICE MANAGER

      Summary
      Loyal, take charge professional who has run the office side of a family business for over a decade. Jack of all trades who figures things out. Honest, thorough and good with people. Owner is retiring.

      Skills
      QuickBooks, Paychex Flex, Word, Excel, Outlook, Accounts payable and receivable, Collections, Problem solving, Record keeping

      Experience
      Office Manager, Brandt Sheet Metal, Sep 2014 - Present
      - Handle administration and personnel for a fabrication shop with 65 employees, reporting to the president.
      - Keep his appointments, make his trade show travel plans and write his letters and bid cover sheets.
      - Run weekly payroll including garnishments and prevailing wage reports.
      - Place help wanted ads, do first interviews and get new people signed up and shown around.
      - Add and drop employees on health, dental and retirement plans and go over the renewal with our broker.
      - Document warnings, hear out employee complaints and prepare separation papers.
      - Process FMLA forms and injury claims and keep up with overtime rule changes.
      - Keep all employee files and pay rates and print reports from Paychex for audits.
      - Pay bills and reconcile the bank and credit card accounts.
      - Oversee a receptionist and a part time file clerk.
      - Arrange monthly safety meetings and the Christmas dinner.

      Secretary, Hillcrest Realty, Mar 2009 - Aug 2014
      - Answered phones for 14 agents and greeted walk ins.
      - Set up showings and closings.
      - Typed contracts and entered listings.
      - Took in rent checks and wrote receipts.
      - Copied, filed and mailed closing packets.
      - Kept track of lock boxes and yard signs.

      Waitress, Country Skillet, Jun 2004 - Feb 2009
      - Served breakfast and lunch while attending night classes.
      - Trained new waitresses.
      - Opened the restaurant on Saturdays.
      - Ran the register and made up the pie order.
      - Filled salt shakers, made coffee and wiped down booths between the breakfast and lunch crowds.

      Education
      Associate of Applied Science, Business Management, Fox River Technical College, 2008

      Additional Information
      Notary Public. Attended a two day employment law update in 2024. Band booster parent and longtime blood drive volunteer.
    labels:
      receptionist: { grade: 3, met: "YYYYYYYN" }
      executive_assistant: { grade: 3, met: "YYYYYYYYNY" }
      hr_generalist: { grade: 3, met: "NYYYYYYYNY" }
  - text: |
      SCHOOL SECRETARY

      Objective
      Organized and cheerful office professional with a heart for service. Used to constant interruptions and able to stay pleasant through all of them. Seeking a twelve month position where my experience will be put to good use.

      Skills
      PowerSchool, Google Docs, Microsoft Word, Excel, 65 words per minute, Filing, Newsletters, First aid, Dependability

      Work Experience
      Secretary to the Principal, Jefferson Middle School, Aug 2017 - Present
      - Buzz in and sign in all visitors to a building of 700 students.
      - Answer the main number and get callers to the right teacher or counselor.
      - Keep the principal's calendar and set up parent conferences.
      - Write the weekly family newsletter and letters home from her notes.
      - Enter enrollments, withdrawals and daily attendance.
      - Safeguard cumulative folders, custody orders and discipline records.
      - Receipt fees and field trip money and balance the activity account monthly.
      - Type purchase orders and check in deliveries.
      - Call substitutes and send staff absence sheets to the district payroll office.
      - Organize open house and eighth grade promotion night.
      - Distribute mail and keep two copiers running.

      Church Secretary (part time), Grace Lutheran Church, Jan 2012 - Jul 2017
      - Prepared the Sunday bulletin and annual report.
      - Typed the agenda and took minutes for the monthly church council.
      - Scheduled the fellowship hall for weddings and outside groups.
      - Recorded member giving and mailed statements.
      - Lined up volunteers for funeral lunches.
      - Kept the membership roll current.

      Homemaker, Self-employed, Jun 2005 - Dec 2011
      - Raised three children and managed the household.
      - Served as room parent and scout leader.
      - Cared for an aging parent and kept track of her appointments.

      Bank Teller, Farmers State Bank, Jul 2000 - May 2005
      - Waited on customers at the window and drive up.
      - Balanced daily and sold cashier's checks.
      - Let customers into safe deposit boxes.
      - Processed the night deposit bags each morning.
      - Rolled coin, ordered change for local businesses and helped count the vault on Fridays.

      Education
      Office Technology Certificate, Central Vocational School, 2000
      Diploma, Jefferson High School, 1999
    labels:
      receptionist: { grade: 3, met: "YYYYYYYN" }
      executive_assistant: { grade: 3, met: "Y?YYYYYNYN" }
      hr_generalist: { grade: 1, met: "NNNNNNNNNN" }
  - text: |
      STAFFING SPECIALIST

      Summary
      Fast moving, goal oriented professional who loves putting people to work. Comfortable on the phone, in the lobby or on a client's plant floor. Looking to move from the agency side into a corporate role.

      Skills
      Interviewing, Applicant tracking, Avionte, E-Verify, Job fairs, Cold calling, Microsoft Office, Spanish (native), Customer service

      Experience
      Staffing Specialist, Workforce One, Jan 2023 - Present
      - Fill 30 to 40 assembler, packer and forklift orders a week.
      - Post ads, interview walk in applicants and check references.
      - Complete tax forms and work authorization and give the safety orientation.
      - Spend two mornings a week on site at an auto parts plant checking in our associates.
      - Counsel temps on attendance and end assignments when the client asks.
      - Forward harassment complaints and leave requests to corporate HR.
      - Enter hours for 180 associates each Monday so they are paid on Friday.
      - Keep candidate records and background results up to date and private.
      - Hand out the benefits brochure to those who qualify.
      - Organize a hiring event every month.

      Leasing Consultant, Arbor Pointe Apartments, Jun 2020 - Dec 2022
      - Greeted prospects and residents in the leasing office.
      - Answered the phones and passed messages to the manager and maintenance.
      - Set tour appointments and showed models.
      - Ran credit checks and typed leases.
      - Posted rent payments and delivered late notices.
      - Scanned and filed resident paperwork and logged packages.
      - Planned pool parties and other resident events.

      Sales Associate, Shoe Carousel, Sep 2016 - May 2020
      - Measured and fitted customers.
      - Ran the register and processed returns.
      - Put out new stock and changed sale signs.
      - Worked 25 hours a week while a full time student.

      Soccer Referee, Eastside Youth League, Mar 2014 - Aug 2016
      - Officiated weekend games for ages 8 to 12.
      - Checked player cards and turned in scores.
      - Explained calls to coaches and parents.
      - Inspected goals and nets before kickoff and stopped play for lightning.

      Education
      Bachelor of Business Administration, Marketing, Rio Verde University, 2020
      Electives included Business Law and Organizational Behavior
    labels:
      receptionist: { grade: 3, met: "YYYYYYYY" }
      executive_assistant: { grade: 1, met: "NNNY?YYYNN" }
      hr_generalist: { grade: 2, met: "YYY??N??NY" }
  - text: |
      HUMAN RESOURCES NONCOMMISSIONED OFFICER

      Summary
      Retiring Air Force Technical Sergeant with 20 years of honorable service. Mission focused, meticulous and respectful. Proven ability to lead teams and advise senior leaders. Ready to start a second career.

      Skills
      Personnel programs, Records management, Military correspondence, MilPDS, Defense Travel System, Microsoft Office Suite, Counseling, Privacy Act, Protocol

      Experience
      Section Chief, Military Personnel Flight, U.S. Air Force, Jun 2020 - Sep 2026
      - Led eight clerks providing assignments, promotions and separations service to 4,200 members.
      - Updated and audited records in the personnel data system and produced weekly manning rosters.
      - Briefed newcomers and completed their in-processing documents.
      - Enrolled families in health coverage and life insurance and explained retirement options.
      - Advised commanders on reprimands, demotions and involuntary discharges.
      - Served as unit equal opportunity representative and took in complaints.
      - Worked with the finance office to clear up pay errors.
      - Cut late evaluations from 18 percent to 3.

      Executive Support to the Wing Commander, U.S. Air Force, May 2015 - May 2020
      - Controlled the daily schedule of a colonel and vice commander.
      - Arranged official travel and filed vouchers.
      - Drafted and edited memorandums, award citations and briefing slides.
      - Planned change of command ceremonies and distinguished visitor tours.
      - Held the government purchase card and reconciled a $60,000 office account.
      - Recorded minutes at the weekly staff meeting.
      - Fielded calls to the command section and received guests.

      Customer Support Technician, U.S. Air Force, Sep 2006 - Apr 2015
      - Issued ID cards at the walk in counter to members, retirees and dependents.
      - Filed and scanned documents into service records.
      - Prepared orders for moves and deployments.
      - Sorted official mail during two overseas tours.

      Stocker, Dollar Depot, Jun 2005 - Aug 2006
      - Unloaded trucks and filled shelves.
      - Straightened aisles at closing time.
      - Helped at the checkout when lines were long.
      - Gathered carts from the parking lot and broke down boxes for the recycling bin.

      Education
      Bachelor of Science, Human Resource Management, Gulf Coast University Online, 2021
      Associate of Applied Science, Community College of the Air Force, 2013
    labels:
      receptionist: { grade: 2, met: "YYYYYY?N" }
      executive_assistant: { grade: 3, met: "YYYYYYYYNY" }
      hr_generalist: { grade: 3, met: "YY??YYYNNN" }
  - text: |
      PAYROLL AND BENEFITS ADMINISTRATOR

      Summary
      Numbers person with a high degree of accuracy and integrity. Ten years making sure people are paid correctly and on time. Patient when explaining deductions. Looking to broaden my role.

      Skills
      ADP Workforce Now, Multi-state taxes, Excel VLOOKUP, Timekeeping, Garnishments, COBRA, ACA reporting, Audits, Confidentiality

      Work History
      Payroll and Benefits Administrator, Tri-Star Plastics, Apr 2019 - Present
      - Pay 540 hourly and salaried employees every two weeks at three molding plants.
      - Key new hires, rate changes and terminations and build custom reports for the controller.
      - Check that overtime and shift premiums follow wage and hour law.
      - Process enrollments and life event changes for medical, dental, vision and disability.
      - Reconcile carrier bills and fund the 401(k) each pay period.
      - Send FMLA notices and count hours used.
      - Present the insurance portion of new hire orientation.
      - Figure final checks after the HR manager has completed a termination.
      - Balance quarterly returns and W-2s.
      - Respond to employment verifications.

      Payroll Clerk, Ames Nursing Center, Oct 2016 - Mar 2019
      - Collected and edited time cards for 160 staff.
      - Entered direct deposit and withholding changes.
      - Tracked vacation and sick balances.
      - Filed reports and handed out pay stubs.
      - Answered employee questions at the business office window.

      Accounting Clerk, Ames Auto Supply, Feb 2013 - Sep 2016
      - Posted customer payments and prepared the deposit.
      - Entered vendor invoices.
      - Folded and mailed statements.
      - Made copies and boxed old files for storage.
      - Called past due garage accounts.

      Greenhouse Worker, Petersen Nursery, Apr 2010 - Jan 2013
      - Transplanted and watered bedding plants.
      - Loaded customer vehicles.
      - Made wreaths in the holiday season.
      - Tagged trees and shrubs as they came off the truck.
      - Covered plants on frost nights and swept out the hoop houses in the fall.

      Education
      Associate of Science, Accounting, Story County Community College, 2012

      Certifications
      Fundamental Payroll Certification, 2018
      Currently studying for the PHR exam

      Additional Information
      Member of the company wellness committee. Perfect attendance in 2023 and 2024. References from current and past supervisors are available on request.
    labels:
      receptionist: { grade: 1, met: "Y?NYYNYN" }
      executive_assistant: { grade: 1, met: "NNN?YNYYNN" }
      hr_generalist: { grade: 2, met: "NY?YNYYYNY" }
  - text: |
      STORE MANAGER

      Summary
      Dynamic retail leader with a passion for developing people and driving results. Twelve years of experience in big box and specialty stores. Seeking to use my people skills in an office setting with regular hours.

      Skills
      Team leadership, Hiring, Merchandising, Loss prevention, Workday, Scheduling, Sales analysis, Customer satisfaction, Excel

      Experience
      Store Manager, HomeNest, Mar 2019 - Present
      - Run a $7 million home goods store with 48 associates.
      - Post openings, interview, make offers and conduct orientation for about 35 people a year.
      - Enter job changes and approve time cards in Workday.
      - Look into associate complaints with the regional HR partner and deliver write ups and terminations.
      - Make sure meal break and minor labor laws are followed.
      - Write annual reviews and promoted five people into management.
      - Direct associates to the corporate hotline for insurance and leave questions.
      - Manage payroll hours and supply spending to the monthly budget.
      - Resolve customer issues in person and by phone.
      - Organized the grand reopening after our remodel.

      Assistant Manager, Craft Corner, Jul 2014 - Feb 2019
      - Opened and closed the store and counted the safe.
      - Wrote the weekly schedule for 20 employees.
      - Led the overnight freight team during peak season.
      - Set seasonal displays from planograms.
      - Trained cashiers on returns and coupons.
      - Booked birthday parties and classes.

      Cashier, Craft Corner, Aug 2011 - Jun 2014
      - Rang up customers and cut fabric.
      - Took custom framing orders.
      - Recovered aisles at the end of the night.
      - Was named employee of the month three times.

      Camp Kitchen Helper, Camp Wanaka, Jun 2009 - Aug 2011
      - Served meals to 200 campers each summer.
      - Washed dishes and swept the dining hall.
      - Packed coolers for overnight trips.
      - Peeled potatoes and set out cereal and juice before breakfast.
      - Scrubbed the kitchen and stacked benches at the end of every session.

      Education
      Bachelor of Science, Business Management, Eastlake University, 2014

      Training
      Respectful Workplace for Managers, company course, 2025
      Interviewing and Selection workshop, 2020

      Awards
      District Store of the Year, 2023, for sales growth and lowest turnover
    labels:
      receptionist: { grade: 1, met: "Y?NNY?YN" }
      executive_assistant: { grade: 1, met: "NNN?Y??YNN" }
      hr_generalist: { grade: 2, met: "YNY?YNY?NN" }
  - text: |
      LEGAL SECRETARY

      Summary
      Experienced and conscientious secretary accustomed to strict deadlines and demanding personalities. Excellent grammar and spelling. Takes ownership of the work and needs little direction. Open to opportunities outside the legal field.

      Skills
      Word, Outlook, Adobe Acrobat, Transcription, 85 WPM, Electronic filing, Docketing, Clio, Redlining, Telephone etiquette

      Experience
      Legal Secretary, Whitcomb Hale LLP, May 2016 - Present
      - Work for two associates and a senior partner in the employment defense group.
      - Type and proof pleadings and letters from dictation in discrimination, ADA and wrongful termination cases.
      - Calendar court dates, depositions and client meetings for all three attorneys.
      - Make occasional hotel and flight reservations for out of town trials.
      - Organize privileged client files, including personnel records produced in discovery.
      - Enter billable time, edit pre-bills and submit expense reimbursements.
      - Take calls from clients, courts and opposing counsel.
      - Reserve conference rooms and court reporters.
      - Copy, number and bind trial exhibits.
      - Open new matters and run conflict checks.

      Word Processor, County Prosecutor's Office, Jan 2012 - Apr 2016
      - Transcribed recorded interviews.
      - Prepared subpoenas and form letters.
      - Entered case dispositions in the database.
      - Scanned closed files for archiving.
      - Covered the public window one afternoon a week.
      - Metered outgoing and certified mail.

      Proofreader, Daily Courier, Aug 2008 - Dec 2011
      - Read classified ads and legal notices before press time.
      - Took obituary information from funeral homes.
      - Checked ad copy against customer orders.
      - Sent tear sheets and affidavits to advertisers.

      Bookseller, Chapter One Books, Jun 2006 - Jul 2008
      - Recommended titles and placed special orders.
      - Shelved new arrivals and boxed returns.
      - Worked the register on evenings and weekends.
      - Wrote staff pick cards for the mystery section.
      - Changed the front table displays every week and put stickers on sale books.
      - Gift wrapped purchases during the holidays and vacuumed the store after closing.

      Education
      Legal Secretarial Diploma, Madison Business School, 2008
      Madison West High School, 2006

      Licenses
      Notary Public, commission expires 2029

      Interests
      Community theater, crossword puzzles and volunteering as an adult reading tutor at the public library on Saturday mornings
    labels:
      receptionist: { grade: 2, met: "YYYYYYYN" }
      executive_assistant: { grade: 2, met: "YYY?Y?YNNN" }
      hr_generalist: { grade: 1, met: "NNN?NNNNNN" }
  - text: |
      DIRECTOR OF PEOPLE AND ADMINISTRATION

      Profile
      Mission driven professional with broad experience in the nonprofit sector. Builds systems from scratch and creates workplaces where people want to stay. Collaborative, ethical and calm in a crisis.

      Skills
      BambooHR, Gusto, Microsoft Office, Compensation, Compliance, Staff development, Facilitation, Vendor contracts, Writing

      Experience
      Director of People and Administration, Riverbend Housing Alliance, Oct 2020 - Present
      - Serve as the one person personnel department for 110 employees at six sites.
      - Manage every search from job description to offer letter and first week plan.
      - Mediate disputes, investigate grievances and write improvement plans.
      - Keep policies in line with state sick time, pay transparency and federal leave and disability law.
      - Shop the health plan each year and run enrollment.
      - Moved paper employee files into BambooHR and report from it to funders.
      - Submit semimonthly payroll.
      - Staff the trustees' personnel committee, preparing its agenda and minutes.
      - Monitor a $400,000 administrative budget and approve invoices.
      - Supervise the front desk coordinator.
      - Plan the annual all staff retreat.

      Program Associate, Tillman Family Foundation, Mar 2017 - Sep 2020
      - Summarized grant applications and wrote award and decline letters.
      - Scheduled site visits for program officers.
      - Kept the grants database accurate.
      - Handled logistics for two grantee gatherings a year.
      - Edited the annual report.

      English Teacher, Hana Language Academy, Feb 2014 - Jan 2017
      - Taught conversation classes to children and adults in South Korea.
      - Wrote monthly progress reports.
      - Helped new foreign teachers settle in.
      - Judged the yearly speech contest.

      Canvasser, Clean Water Now, Jun 2013 - Jan 2014
      - Went door to door signing up members.
      - Met a nightly fundraising quota.
      - Collected petition signatures at farmers markets and street fairs.
      - Walked about eight miles a day in all weather and marked each street on a map.

      Education
      Bachelor of Arts, Sociology, Alder College, 2013

      Certifications
      Professional in Human Resources (PHR), 2022
      Basic Mediation Training, 40 hours, 2021

      Languages
      Conversational Korean

      Community
      Volunteer tax preparer for low income families each spring since 2019
    labels:
      receptionist: { grade: 1, met: "Y?N?YYNN" }
      executive_assistant: { grade: 2, met: "?NYYYYYYYY" }
      hr_generalist: { grade: 3, met: "YYYYYYYYYN" }
  - text: |
      COMMERCIAL CLEANER

      Summary
      Trustworthy and hard working with an eye for detail. Works well alone at night with no supervision. Has held keys and alarm codes for many buildings without any problem. Looking for a day position.

      Skills
      Floor care, Carpet extraction, Restroom sanitation, Chemical safety, Trash removal, Window washing, Minor repairs, English and Spanish

      Work Experience
      Lead Cleaner, Spotless Building Services, Apr 2019 - Present
      - Clean five floors of a downtown office tower, including the reception area, executive offices and board room.
      - Vacuum, dust desks and wipe down phones and copiers.
      - Empty trash and take locked shred bins to the dock.
      - Strip and wax the lobby floor twice a year.
      - Refill paper and soap in 12 restrooms.
      - Show new cleaners their route and how to mix products.
      - Leave a note for the supervisor when supplies are low.
      - Report leaks and burned out lights.
      - Turn off lights and lock all doors before leaving.
      - Do deep cleaning when tenants move out.

      Laundry Attendant, Regency Hotel, Aug 2015 - Mar 2019
      - Loaded large washers and dryers.
      - Fed sheets through the ironer.
      - Treated stains and set aside torn items.
      - Stocked linen closets on each floor.
      - Cleaned lint traps and mopped the laundry room.
      - Helped make beds on sold out weekends.

      Poultry Processor, Southland Farms, Feb 2011 - Jul 2015
      - Trimmed and packed chicken on a moving line.
      - Wore required protective equipment.
      - Weighed boxes and put on labels.
      - Rotated between stations every two hours.
      - Washed down the area at the end of the shift.

      Field Worker, Hargrove Berry Farm, Mar 2008 - Jan 2011
      - Planted, weeded and picked strawberries.
      - Moved irrigation pipe.
      - Loaded flats onto the truck for the cooler.
      - Laid plastic and pruned plants in the off season.
      - Built boxes and washed picking trays before each harvest.
      - Covered rows before a frost.

      Education
      GED preparation classes, Southside Adult Learning Center, currently attending

      Additional Information
      Valid driver's license and own car. Can lift 50 pounds and stand for a full shift. Can start right away.
    labels:
      receptionist: { grade: 0, met: "NNNNNNNY" }
      executive_assistant: { grade: 0, met: "NNNNNNNNNN" }
      hr_generalist: { grade: 0, met: "NNNNNNNNN?" }
  - text: |
      NATURAL RESOURCES TECHNICIAN

      Summary
      Outdoor professional with a strong back and a good attitude. Experienced in remote work in all kinds of weather. Safety conscious and a dependable member of any crew. Exploring new directions after a knee injury.

      Skills
      Chainsaw, GPS and compass, Tree identification, Herbicide application, ATV operation, Trail building, Small engine repair, Trailer towing

      Experience
      Natural Resources Technician, State Department of Forestry, Apr 2020 - Sep 2026
      - Marked timber sales and painted boundary lines on 30,000 acres.
      - Measured tree height and diameter on sample plots and wrote them on tally cards.
      - Counted seedling recruitment after harvests.
      - Sprayed invasive plants following label and state regulations.
      - Held the line on prescribed burns.
      - Cleared culverts and downed trees from forest roads.
      - Serviced saws, pumps and the crew truck.
      - Hung and checked insect traps for the forest health program.
      - Planted about 20,000 seedlings each spring.
      - Repaired gates and replaced signs.

      Wildland Firefighter, Timberline Contract Crews, May 2017 - Oct 2019
      - Dug fire line on a 20 person hand crew in five western states.
      - Worked 14 day assignments and 16 hour shifts.
      - Laid hose and mopped up hot spots.
      - Used a handheld radio to relay weather readings.
      - Sharpened and filed hand tools each evening.
      - Passed the pack test every season.

      Lift Operator, Eagle Ridge Ski Area, Nov 2015 - Apr 2017
      - Loaded and unloaded skiers from a triple chair.
      - Shoveled and raked the ramps.
      - Did morning stop button checks.
      - Called ski patrol for accidents.

      Deckhand, F/V Northern Star, Jun 2013 - Sep 2015
      - Set and hauled salmon nets during summer seasons.
      - Sorted and iced the catch.
      - Mended gear and scrubbed the hold.
      - Stood wheel watch at night and cooked for a crew of four.
      - Knocked ice off the chairs and put up rope lines and signs before the mountain opened.

      Education
      High School Diploma, Pine Falls High School, 2013

      Certifications
      Firefighter Type 2
      Pesticide Applicator License
      Wilderness First Aid, 2024

      Interests
      Fly tying, elk hunting, woodworking and training my two bird dogs
    labels:
      receptionist: { grade: 0, met: "YNNNNNNN" }
      executive_assistant: { grade: 0, met: "NNNNNNNNNN" }
      hr_generalist: { grade: 0, met: "NNNNNNNNNN" }
  - text: |
      PRODUCTION TEAM LEAD

      Summary
      Dedicated manufacturing employee with 16 years on the plant floor. Respected by coworkers and management for being straight with people. Strong safety and quality record. Interested in moving into a support role.

      Skills
      Assembly, Line balancing, 5S, Quality checks, Forklift, Lockout tagout, On the job training, Union steward, Torque tools

      Work History
      Production Team Lead, Garrison Appliance, Jun 2018 - Present
      - Keep a 22 person dishwasher door line running on first shift.
      - Assign stations and relieve operators for breaks.
      - Show new hires the job after they finish orientation with Human Resources.
      - Write hourly counts and scrap on the board.
      - Call maintenance and material handlers when the line stops.
      - As elected steward since 2021, represent members in discipline meetings and write up grievances.
      - Point coworkers to the right forms for FMLA and insurance.
      - Tell the supervisor who is absent each morning.
      - Take part in injury reviews with the safety team.
      - Suggested a fixture change that cut scratched panels by half.

      Assembler, Garrison Appliance, Sep 2010 - May 2018
      - Installed pumps, hinges and wire harnesses at a 40 second pace.
      - Learned 19 different stations.
      - Tested units for leaks.
      - Repaired rejects at the end of the line.
      - Drove a forklift during shutdown weeks.
      - Volunteered for Saturday overtime.

      Tire Technician, Discount Wheel and Tire, Mar 2007 - Aug 2010
      - Mounted, balanced and rotated tires.
      - Patched flats and changed oil.
      - Unloaded and racked shipments.
      - Kept the bays swept and the tools put away.

      Groundskeeper, Oak Lawn Cemetery, May 2005 - Feb 2007
      - Mowed and trimmed 40 acres.
      - Set up tents and chairs for services.
      - Raked leaves and cleared snow from the drives.
      - Leveled markers and reseeded bare spots.
      - Planted flowers at the entrance each spring and put out flags for Memorial Day weekend.

      Education
      Diploma, Garrison Township High School, 2005

      Training
      OSHA 10 General Industry
      Steward school, one week, 2021
      Plant first responder team, renewed every two years

      Activities
      Bowling league, United Way campaign volunteer for my department
    labels:
      receptionist: { grade: 0, met: "YNNNNNNN" }
      executive_assistant: { grade: 0, met: "NNNNNNNNNN" }
      hr_generalist: { grade: 1, met: "NNN??NNNNY" }
