# Model-written. The README beside this folder has the format.
- asks: ["supervising staff", "supervisory experience", "managing direct reports", "overseeing the work of employees"]
  titles: ["Shift Supervisor", "Foreman", "Store Manager", "Charge Nurse", "Department Manager", "Production Supervisor"]
  lines:
    - "Ran a crew of nine framers on residential jobs"
    - "Twelve tellers answered to me across two branches"
    - "Was the boss on nights for 20 pickers and packers"
    - "Handed out assignments, approved leave and wrote up housekeepers when needed"
    - "Headed a unit of six analysts and two clerks"
    - "Platoon sergeant accountable for 38 soldiers"
    - "In charge of all cooks and dishwashers at a 140-seat bistro"
    - "Supervised 15 nursing assistants on the evening shift"
    - "Line manager to four software developers"
    - "Directed the daily work of eight groundskeepers"
- asks: ["hiring staff", "interviewing and selecting employees", "making hiring decisions", "recruiting and building a team"]
  titles: ["Restaurant General Manager", "Store Manager", "Recruiter", "Human Resources Manager"]
  lines:
    - "Picked and brought on 30 seasonal cashiers each fall"
    - "Grew the department from two engineers to eleven, choosing each myself"
    - "Screened applicants, checked references and extended offers to drivers"
    - "Filled every kitchen opening ahead of the grand opening"
    - "Chaired search committees for three faculty vacancies"
    - "Had the final say on who got the job in my shop"
    - "Met candidates, ran trial shifts and signed up the best baristas"
    - "Interviewed and hired 14 medical assistants"
    - "Recruited a new sales team for the Denver office"
    - "Hired and fired all warehouse labor"
- asks: ["training others", "training new employees", "providing on-the-job training", "instructing staff on procedures"]
  titles: ["Corporate Trainer", "Field Training Officer", "Training Coordinator", "Certified Server Trainer"]
  lines:
    - "Showed new hires the ropes on the register"
    - "Precepted six graduate nurses through their first twelve weeks"
    - "Broke in rookie drivers on two-week ride-alongs"
    - "Taught coworkers how to set up and run the press brake"
    - "Got incoming clerks up to speed on the claims system"
    - "Had starters shadow me, then signed them off on each station"
    - "Led orientation classes for 25 call agents at a time"
    - "Trained 40 servers for a new location"
    - "Cross-trained packers in receiving and returns"
    - "Instructed recruits in radio use and report writing"
- asks: ["staff scheduling", "creating work schedules", "managing shift coverage", "preparing employee rosters"]
  titles: ["Staffing Coordinator", "Workforce Scheduler", "Restaurant Manager", "Nurse Manager"]
  lines:
    - "Wrote the weekly rota for 32 carers"
    - "Decided who worked which days and found replacements for call-outs"
    - "Balanced vacation requests against minimum headcount on three units"
    - "Posted crew hours two weeks ahead based on forecast sales"
    - "Assigned guards to posts around the clock and filled open slots"
    - "Built the residents' on-call rotation each month"
    - "Approved swaps and handed out overtime by seniority"
    - "Scheduled 60 lifeguards across four pools"
    - "Kept every shift covered through the holidays"
    - "Made the duty roster for a 120-person company"
- asks: ["managing budgets", "budget responsibility", "monitoring departmental spending", "developing and administering a budget"]
  titles: ["Department Director", "Budget Manager", "Executive Director", "Program Manager"]
  lines:
    - "Held the purse strings for a $2M parks division"
    - "Finished each year within the $850K allotted to my unit"
    - "Owned a cost center and explained overruns to finance monthly"
    - "Decided how $400K a year was split among six programs"
    - "Tracked outlays against plan and froze purchases when we ran over"
    - "Set annual opex and capex for the plant and stayed under both"
    - "Requested, allocated and accounted for the library's yearly funds"
    - "Managed a $3.5M operating budget"
    - "Drew up the kitchen budget and met it eleven months running"
    - "Controlled spending for a 40-person lab"
- asks: ["customer service", "assisting customers", "providing excellent client service", "responding to customer needs"]
  titles: ["Customer Service Representative", "Guest Services Agent", "Sales Associate", "Bank Teller", "Server", "Member Services Representative"]
  lines:
    - "Helped shoppers find what they came for and sorted out problems"
    - "Looked after hotel guests from arrival to checkout"
    - "Answered members' questions about bills and benefits"
    - "Waited on eight tables a night and knew regulars by name"
    - "Took care of passengers with missed connections and lost bags"
    - "Earned 97% satisfaction ratings from callers"
    - "Greeted patrons, took their orders and made sure they left happy"
    - "Served 100 customers a day at the parts counter"
    - "Handled client requests at a busy salon"
    - "Assisted policyholders with changes and questions"
- asks: ["working with the public", "public contact", "dealing with members of the public", "serving the general public in person"]
  titles: ["Library Assistant", "Park Ranger", "DMV Clerk", "Bus Driver", "Cashier", "Visitor Services Associate"]
  lines:
    - "Staffed the walk-up window at the county tax office"
    - "Answered visitors' questions at the trailhead all summer"
    - "Helped residents fill out permit applications at city hall"
    - "Talked with hundreds of riders a day on a downtown route"
    - "Checked out books and issued cards to anyone who came in"
    - "Sold tickets and gave directions to museum crowds"
    - "Checked in voters at a neighborhood polling place"
    - "Sold stamps and weighed parcels for walk-ins"
    - "First point of contact for the public at the courthouse"
    - "Dealt with people from all walks of life at the benefits counter"
- asks: ["resolving customer complaints", "handling escalations", "dealing with difficult customers", "complaint resolution"]
  titles: ["Escalations Specialist", "Guest Relations Manager", "Patient Advocate", "Complaints Handler"]
  lines:
    - "Calmed angry diners and made things right before they left"
    - "Took over when callers demanded to speak to a manager"
    - "Won back unhappy guests with room moves and credits"
    - "Looked into patient grievances and wrote back within seven days"
    - "Smoothed things over with homeowners upset about late installs"
    - "Answered Better Business Bureau cases and settled nearly all"
    - "Turned irate subscribers around by fixing their billing errors"
    - "Resolved 25 escalated cases a week"
    - "Investigated tenant complaints and followed up until closed"
    - "Defused disputes with customers at the returns desk"
- asks: ["answering phones", "operating a multi-line phone system", "screening and directing calls", "telephone etiquette"]
  titles: ["Receptionist", "Switchboard Operator", "Front Desk Clerk", "Secretary"]
  lines:
    - "Ran the hospital switchboard overnight"
    - "Picked up by the third ring and put people through"
    - "Covered the main number, taking messages for 14 attorneys"
    - "Worked a PBX console with 200 extensions"
    - "Juggled holds, transfers and voicemail at the front desk"
    - "Was the first voice patients heard when they rang the clinic"
    - "Took after-hours messages for doctors at an answering service"
    - "Answered six incoming lines at a dealership"
    - "Routed about 150 calls daily"
    - "Handled the phones for a plumbing company"
- asks: ["cash handling", "balancing a cash drawer", "handling money accurately", "preparing cash deposits"]
  titles: ["Bank Teller", "Cashier", "Cage Cashier", "Vault Teller", "Toll Collector"]
  lines:
    - "Counted down my till every night with no shortages"
    - "Made change and kept my own bank as a cocktail server"
    - "Strapped currency and verified the vault under dual control"
    - "Took the day's takings to the bank"
    - "Collected fares in bills and coins and turned in exact totals"
    - "Did safe drops and over/short logs at close"
    - "Exchanged chips for currency, about $80K a shift"
    - "Balanced a $10,000 drawer daily"
    - "Handled cash and checks at the ticket booth"
    - "Counted money from 40 vending machines"
- asks: ["basic computer skills", "computer literacy", "comfort using computers and office software", "proficiency with common computer applications"]
  titles: ["Administrative Assistant", "Office Clerk", "Data Entry Clerk", "Secretary"]
  lines:
    - "Used Word, Excel and Outlook every day"
    - "Logged work orders on a PC and emailed updates"
    - "Charted resident care in an electronic record"
    - "Kept class lists in Google Sheets and shared them on Drive"
    - "Looked up parts in the online catalog and printed invoices"
    - "Typed letters, scanned forms and saved them to network folders"
    - "At home on both Windows and Mac"
    - "Entered loads in the dispatch computer"
    - "Learned three new software systems in a year"
    - "Booked reservations through a web portal and answered email"
- asks: ["data entry", "entering information into databases", "accurate keying of records", "alphanumeric data input"]
  titles: ["Data Entry Clerk", "Keyer", "Order Entry Clerk", "Data Capture Operator"]
  lines:
    - "Typed 300 paper applications a day in the state system"
    - "Averaged 11,000 keystrokes an hour with almost no errors"
    - "Put handwritten survey answers in a spreadsheet"
    - "Punched in delivery tickets at the end of each shift"
    - "Transferred patient demographics from intake forms to Epic"
    - "Loaded a backlog of 8,000 warranty cards to the CRM"
    - "Copied lab results from bench sheets to the LIMS"
    - "Keyed invoices in batches of 50"
    - "Entered new member details in the database"
    - "Did data entry for a title company"
- asks: ["preparing reports", "producing regular management reports", "compiling and summarizing information", "report writing"]
  titles: ["Reporting Analyst", "Management Analyst", "Program Analyst"]
  lines:
    - "Pulled together the weekly numbers for the regional director"
    - "Wrote up monthly results with charts and commentary"
    - "Sent leadership a Friday recap of output, scrap and downtime"
    - "Assembled the quarterly board pack"
    - "Turned caseload figures into a yearly account for the county"
    - "Issued a daily flash of sales and labor to owners"
    - "Drafted findings and recommendations after every site study"
    - "Prepared month-end reports for five departments"
    - "Compiled enrollment statistics for the dean"
    - "Authored status reports for the client"
- asks: ["written communication", "strong writing skills", "drafting professional documents", "writing clearly for varied audiences"]
  titles: ["Writer", "Communications Specialist", "Editor", "Policy Analyst", "Speechwriter"]
  lines:
    - "Penned a weekly column for the local paper"
    - "Composed memos and briefing notes for the commissioner"
    - "Put dense benefit rules into plain-English letters"
    - "Authored four white papers and a 60-page handbook"
    - "Published eleven articles in trade magazines"
    - "Was the one colleagues asked to word tricky announcements"
    - "Produced the text of the annual review and staff bulletin"
    - "Wrote speeches and op-eds for the president"
    - "Drafted position papers for legislators"
    - "Won a state award for feature writing"
- asks: ["giving presentations", "public speaking", "presenting to groups", "delivering oral briefings"]
  titles: ["Keynote Speaker", "Lecturer", "Corporate Trainer", "Community Educator"]
  lines:
    - "Spoke before 400 people at the state conference"
    - "Walked the board through quarterly results from the podium"
    - "Gave talks on fire prevention at schools and clubs"
    - "Emceed the annual awards dinner"
    - "Hosted monthly webinars for up to 250 attendees"
    - "Addressed city council on the rezoning plan"
    - "Pitched slide decks to rooms of investors"
    - "Presented research at three national meetings"
    - "Briefed senior officers every morning"
    - "Delivered the keynote at a dealer convention"
- asks: ["managing projects", "project management", "leading projects from start to finish", "delivering projects on time and within budget"]
  titles: ["Project Manager", "Program Manager", "Project Lead", "Implementation Manager"]
  lines:
    - "Took the clinic relocation from first plan to opening day"
    - "Owned scope, schedule and cost for a $4M plant expansion"
    - "Drove an ERP rollout through kickoff, cutover and closeout"
    - "Set milestones, chased owners and landed the rebrand two weeks early"
    - "Kept the Gantt chart and risk log for six concurrent installs"
    - "Ran the library renovation, coordinating trades, money and deadlines"
    - "Planned and steered a nine-month merger of two warehouses"
    - "Managed 12 client projects at once"
    - "Served as PM on bridge replacements"
    - "Led the records digitization project to completion"
- asks: ["vendor management", "managing supplier relationships", "working with outside vendors", "overseeing contractors and service providers"]
  titles: ["Vendor Manager", "Facilities Manager", "Purchasing Manager", "Supplier Relationship Manager"]
  lines:
    - "Held the janitorial and landscaping firms to their agreements"
    - "Was the main contact for our food and linen purveyors"
    - "Ran quarterly scorecard reviews with three freight carriers"
    - "Replaced a print shop that kept missing deadlines"
    - "Lined up plumbers and roofers, checked their work, approved their bills"
    - "Enforced SLAs with our offshore support partner"
    - "Chose caterers and AV companies and kept them on terms"
    - "Managed 45 vendors for a hotel"
    - "Met suppliers monthly on price and quality"
    - "Oversaw outside contractors at three sites"
- asks: ["inventory control", "managing inventory", "tracking stock levels", "conducting inventory counts"]
  titles: ["Inventory Control Specialist", "Stock Controller", "Storekeeper", "Materials Coordinator", "Parts Manager"]
  lines:
    - "Tallied every bottle behind the bar on Sunday nights"
    - "Kept 6,000 SKUs at 99% bin accuracy"
    - "Set pars and reorder points for the surgical storeroom"
    - "Traced gaps between on-hand quantities and the system"
    - "Knew what was on the shelf and what was running low"
    - "Maintained the property book for $9M of equipment"
    - "Rotated product first in, first out and logged shrink"
    - "Ran daily cycle counts"
    - "Led year-end physical inventory"
    - "Monitored stock at three pharmacies"
- asks: ["regulatory compliance", "ensuring compliance with laws and regulations", "meeting state and federal requirements", "monitoring adherence to regulations"]
  titles: ["Compliance Officer", "Regulatory Affairs Specialist", "Compliance Analyst", "Compliance Manager"]
  lines:
    - "Kept the daycare in line with licensing rules"
    - "Made sure driver files and logs satisfied DOT"
    - "Brought the nursing home through three CMS surveys without a citation"
    - "Tracked new banking rules and changed our practices to match"
    - "Kept plant discharges within EPA permit limits and filed the proof"
    - "Checked loan files against TILA and RESPA"
    - "Closed every gap found by FDA inspectors"
    - "Ran the compliance program for a brokerage"
    - "Ensured labels met federal regulations"
    - "Advised managers on staying within state liquor laws"
- asks: ["workplace safety", "following safety procedures", "maintaining a safe work environment", "enforcing health and safety rules"]
  titles: ["Safety Coordinator", "EHS Specialist", "Safety Officer", "Site Safety Manager"]
  lines:
    - "Led toolbox talks every morning before the pour"
    - "Locked out and tagged machines before clearing jams"
    - "Went 900 days without a lost-time injury"
    - "Made sure everyone wore hard hats, glasses and harnesses"
    - "Walked the floor weekly for hazards and got them fixed"
    - "Completed job hazard analyses before confined space entry"
    - "Looked into near misses and kept the OSHA 300 log"
    - "Sat on the plant safety committee"
    - "Followed safe lifting and chemical handling practices"
    - "Stopped jobs when conditions were unsafe"
- asks: ["basic math skills", "performing arithmetic calculations", "adding, subtracting, multiplying and dividing", "working with fractions and percentages"]
  titles: ["Bank Teller", "Bookkeeper", "Estimator", "Casino Dealer"]
  lines:
    - "Figured square footage and how much tile each room needed"
    - "Scaled recipes from 8 servings to 150"
    - "Made change in my head when the register was down"
    - "Totaled tickets and applied discounts and tax by hand"
    - "Converted inches to millimeters for cut lists"
    - "Computed roulette payouts on the spot"
    - "Prorated rent for mid-month move-ins"
    - "Calculated doses from body weight"
    - "Used shop math to lay out stair stringers"
    - "Worked out markup percentages on new items"
- asks: ["maintaining confidentiality", "handling sensitive information", "exercising discretion with confidential records", "protecting private information"]
  titles: ["Executive Assistant", "Human Resources Assistant", "Legal Secretary", "Medical Records Clerk"]
  lines:
    - "Trusted with salary figures and layoff plans before they were announced"
    - "Released charts only with signed HIPAA authorization"
    - "Kept sealed juvenile files under lock and key"
    - "Guarded privileged attorney-client material"
    - "Prepared merger papers under NDA with no leaks"
    - "Shared student grades strictly as FERPA allows"
    - "Controlled access to classified documents on a need-to-know basis"
    - "Handled confidential personnel matters"
    - "Never disclosed the private affairs of a high-profile family"
    - "Redacted sensitive details before files went out"
- asks: ["process improvement", "streamlining workflows", "continuous improvement", "identifying and implementing efficiencies"]
  titles: ["Continuous Improvement Manager", "Lean Specialist", "Industrial Engineer", "Process Analyst"]
  lines:
    - "Cut invoice approval from nine steps to four"
    - "Led kaizen events that halved changeover time"
    - "Found a quicker way to load trucks, saving an hour daily"
    - "Redesigned patient check-in and dropped waits by 40%"
    - "Mapped the value stream and removed duplicate handoffs"
    - "Rearranged the prep line so orders went out faster"
    - "Used DMAIC to bring rework down from 8% to 2%"
    - "Streamlined month-end close by three days"
    - "Improved the returns process across 12 stores"
    - "Replaced paper routing slips with a more efficient online form"
- asks: ["working in a fast-paced environment", "high-volume setting", "keeping up with a heavy workload", "performing in a busy workplace"]
  titles: ["Line Cook", "Emergency Room Nurse", "Barista", "911 Dispatcher"]
  lines:
    - "Put out 400 covers on Saturday nights"
    - "Made 120 drinks an hour during the morning rush"
    - "Triaged in an ER seeing 300 patients a day"
    - "Took back-to-back calls, about 110 a shift"
    - "Filled 700 prescriptions daily with the line out the door"
    - "Held rate through peak season at 350 units an hour"
    - "Tended a bar that was three deep until close"
    - "Cashiered at the chain's busiest store"
    - "Ran the desk at a high-volume urgent care"
    - "Thrived on a fast-moving trading floor"
- asks: ["meeting deadlines", "working under tight deadlines", "completing time-sensitive work", "delivering on short turnaround"]
  titles: ["News Reporter", "News Producer", "Proposal Coordinator"]
  lines:
    - "Filed three stories a day before the 6 p.m. close"
    - "Never missed a court filing date in eight years"
    - "Got bids out the door with 48 hours' notice"
    - "Finished 300 returns ahead of April 15"
    - "Had every truck loaded by the carrier cutoff"
    - "Sent the magazine to press on schedule for 60 straight issues"
    - "Pulled off same-day rush print jobs routinely"
    - "Met every payroll deadline"
    - "Turned edits around overnight for broadcast"
    - "Delivered 98% of translations by the due date"
- asks: ["coaching and mentoring", "developing employees", "mentoring junior staff", "supporting team members' professional growth"]
  titles: ["Team Coach", "Leadership Coach", "Mentor Teacher", "Sales Manager"]
  lines:
    - "Took three apprentices under my wing until they made journeyman"
    - "Groomed five shift leads who now run their own stores"
    - "Held weekly one-on-ones on career goals and skill gaps"
    - "Guided first-year teachers with observation and advice"
    - "Sat side by side with struggling reps until their numbers rose"
    - "Helped four analysts earn promotion through stretch assignments"
    - "Was the go-to adviser for younger engineers planning their next step"
    - "Mentored two interns each summer"
    - "Coached agents using their recorded calls"
    - "Wrote individual development plans for my team"
- asks: ["conducting performance reviews", "evaluating employee performance", "performance management", "setting goals and giving staff feedback"]
  titles: ["Department Manager", "Operations Manager", "Nurse Manager", "School Principal"]
  lines:
    - "Wrote annual appraisals for 18 technicians"
    - "Rated my people twice a year and recommended raises"
    - "Completed NCOERs on six sergeants"
    - "Agreed objectives with each clerk and scored results quarterly"
    - "Held 30, 60 and 90-day sit-downs to decide on probation"
    - "Observed teachers and graded them on the district rubric"
    - "Told each cook where they stood and what to improve yearly"
    - "Delivered mid-year reviews to nine direct reports"
    - "Evaluated nurses against unit standards"
    - "Put low performers on improvement plans and tracked progress"
- asks: ["leading a team", "team leadership", "acting as a team lead", "motivating and directing a group"]
  titles: ["Team Leader", "Crew Chief", "Shift Lead", "Squad Leader", "Lead Technician"]
  lines:
    - "Captained a five-person install crew"
    - "Rallied 14 agents from last place to first in the region"
    - "Ran the morning huddle and set everyone's targets"
    - "Headed a volunteer build of 25 people each Saturday"
    - "Took point for four developers, dividing work and clearing obstacles"
    - "Commanded an infantry squad on two deployments"
    - "Kept the night crew pulling together through a hard season"
    - "Led six nurses on the rapid response team"
    - "Directed a group of eight researchers"
    - "Lead hand for the paint line"
- asks: ["cross-functional collaboration", "working across departments", "partnering with other teams", "coordinating with multiple internal groups"]
  titles: ["Program Manager", "Product Manager", "Project Coordinator"]
  lines:
    - "Brought engineering, sales and legal together for each launch"
    - "Was the go-between for the warehouse and accounting"
    - "Planned discharges jointly with pharmacy, therapy and social services"
    - "Sat on a task force drawn from IT, HR and finance"
    - "Got kitchen, banquets and housekeeping on the same page before events"
    - "Synced weekly with design, quality and purchasing on new parts"
    - "Solved billing errors hand in hand with admissions and coding"
    - "Partnered with marketing and operations on pricing"
    - "Led a cross-functional recall group"
    - "Coordinated five departments during the move"
- asks: ["stakeholder management", "building relationships with stakeholders", "engaging internal and external partners", "gaining stakeholder buy-in"]
  titles: ["Stakeholder Engagement Manager", "Program Manager", "Government Relations Manager"]
  lines:
    - "Won over unions, parents and trustees to the new calendar"
    - "Kept sponsors, regulators and landowners informed and on side"
    - "Got six division heads to agree on one plan"
    - "Met regularly with funders and agencies to manage their expectations"
    - "Brought skeptical surgeons on board with the new booking rules"
    - "Mapped who had influence and tailored updates for each"
    - "Brokered consensus among tribes, ranchers and the county"
    - "Managed stakeholders for a rail extension"
    - "Secured executive buy-in for the redesign"
    - "Built lasting relationships with partner hospitals and payers"
- asks: ["strategic planning", "setting long-term strategy", "developing organizational goals and plans", "defining strategic direction"]
  titles: ["Chief Executive Officer", "Director of Strategy", "Executive Director", "Chief Operating Officer"]
  lines:
    - "Wrote the five-year vision adopted by the board"
    - "Decided which markets to enter and which to leave"
    - "Led the retreat that reset our mission and three-year priorities"
    - "Charted the company's shift from print to subscriptions"
    - "Turned a SWOT review into a multi-year growth blueprint"
    - "Mapped out where the hospital should be by 2030"
    - "Chose the firm's big bets and cascaded them as OKRs"
    - "Authored the college's strategic plan"
    - "Set strategy for a $90M division"
    - "Developed long-range plans for the utility"
- asks: ["developing policies and procedures", "writing standard operating procedures", "creating and updating policy", "documenting work procedures"]
  titles: ["Policy Analyst", "Procedures Writer", "Quality Systems Specialist"]
  lines:
    - "Authored 35 SOPs for the lab"
    - "Rewrote the employee handbook from scratch"
    - "Put the opening and closing routine on paper for all stores"
    - "Drew up the rules for travel spending and remote days"
    - "Built a step-by-step desk manual for the billing office"
    - "Revised nursing protocols and took them through committee"
    - "Drafted general orders for the sheriff's office"
    - "Developed the district's attendance policy"
    - "Wrote work instructions for each assembly station"
    - "Updated safety procedures annually"
- asks: ["record keeping", "maintaining accurate records", "keeping logs and documentation", "documenting daily activities"]
  titles: ["Records Clerk", "Registrar", "Medical Records Technician"]
  lines:
    - "Wrote down every repair, part and hour for each truck"
    - "Charted meals, moods and medications each shift"
    - "Noted cooler temperatures every two hours on the sheet"
    - "Entered case notes within a day of every visit"
    - "Tracked each calf's birth, weight and shots in the herd book"
    - "Had attendance and grade books always current and audit-ready"
    - "Filled out batch sheets for every run"
    - "Kept pesticide application records"
    - "Maintained the visitor and key logs"
    - "Documented all client contacts"
- asks: ["filing", "organizing paper and electronic files", "maintaining filing systems", "scanning and indexing documents"]
  titles: ["File Clerk", "Records Clerk", "Document Imaging Specialist", "Office Clerk"]
  lines:
    - "Pulled charts each morning and put them back in terminal-digit order"
    - "Alphabetized 5,000 client folders"
    - "Digitized 30 years of deeds and labeled each image"
    - "Boxed, tagged and archived closed cases"
    - "Cleaned up the shared drive with a clear folder and naming scheme"
    - "Put invoices away by vendor and month"
    - "Retrieved folders for attorneys and purged old cabinets"
    - "Filed correspondence for three departments"
    - "Scanned and indexed 900 pages a day"
    - "Set up a color-coded filing system"
- asks: ["scheduling appointments", "booking client appointments", "coordinating appointment calendars", "confirming and rescheduling visits"]
  titles: ["Appointment Scheduler", "Patient Scheduler", "Salon Receptionist", "Service Coordinator"]
  lines:
    - "Kept four dentists' chairs full and backfilled cancellations"
    - "Found time slots for patients needing MRIs"
    - "Set up service windows with homeowners for six technicians"
    - "Made reminder calls and moved people who couldn't come"
    - "Penciled in cuts and colors for nine stylists"
    - "Arranged consultation times between families and attorneys"
    - "Worked the recall list to get overdue pets on the vet's day"
    - "Scheduled 80 appointments daily"
    - "Booked driving tests by phone"
    - "Confirmed next-day visits for home nurses"
- asks: ["event planning", "coordinating events", "organizing meetings and special events", "managing event logistics"]
  titles: ["Event Planner", "Conference Coordinator", "Wedding Planner", "Meeting Planner"]
  lines:
    - "Put on a 500-guest gala, from venue to cleanup"
    - "Pulled off 30 weddings a year"
    - "Arranged hall, food, speakers and badges for the annual conference"
    - "Threw the company picnic and holiday party"
    - "Produced a two-day street festival with 80 booths"
    - "Wrote the run of show and BEOs for sales kickoffs"
    - "Ran commencement: seating, staging, programs and parking"
    - "Planned 20 alumni events annually"
    - "Organized a charity 5K for 900 runners"
    - "Handled logistics for a three-city seminar tour"
- asks: ["analyzing data", "data analysis", "interpreting data to identify trends", "using data to inform decisions"]
  titles: ["Data Analyst", "Business Analyst", "Research Analyst", "Operations Analyst"]
  lines:
    - "Dug through two years of returns to learn why they spiked"
    - "Crunched ridership numbers to recommend route cuts"
    - "Spotted a weekend pattern in falls from incident figures"
    - "Sliced sales by region and season to find weak spots"
    - "Compared test scores across cohorts and flagged gaps"
    - "Pivoted 200,000 claim rows to isolate cost drivers"
    - "Showed from scrap figures that one supplier caused most defects"
    - "Analyzed survey data for city leaders"
    - "Identified trends in donor giving"
    - "Interpreted sensor data to time maintenance"
- asks: ["conducting research", "gathering and evaluating information", "researching issues and summarizing findings", "research skills"]
  titles: ["Research Assistant", "Research Analyst", "Reference Librarian", "Policy Researcher"]
  lines:
    - "Combed archives and interviewed experts for a documentary"
    - "Reviewed 140 studies and wrote up what they showed"
    - "Looked into how other cities regulate short-term rentals"
    - "Tracked down primary sources for a professor's book"
    - "Prepared backgrounders from filings, news and databases"
    - "Dug up facts and figures for the senator's hearings"
    - "Surveyed the literature on reading interventions"
    - "Researched grant options and briefed the director"
    - "Conducted desk research on emerging battery makers"
    - "Gathered evidence for a housing white paper"
- asks: ["troubleshooting problems", "root cause analysis", "diagnosing and resolving issues", "analytical problem solving"]
  titles: ["Maintenance Technician", "Quality Engineer", "Field Service Technician", "Support Engineer"]
  lines:
    - "Figured out why the filler kept jamming and fixed it for good"
    - "Traced recurring billing errors to one bad rate table"
    - "Ran five-whys and fishbone sessions after each defect"
    - "Tracked down intermittent faults other shops had given up on"
    - "Got to the bottom of missing shipments: mislabeled bins"
    - "Isolated the source of lab contamination by elimination"
    - "Led 8D investigations on field failures"
    - "Diagnosed no-heat calls on gas furnaces"
    - "Troubleshot conveyor stoppages on nights"
    - "Found the root cause of duplicate orders"
- asks: ["quality control", "quality assurance checks", "inspecting work for accuracy and defects", "ensuring quality standards are met"]
  titles: ["Quality Inspector", "QC Technician", "Quality Assurance Specialist", "Quality Auditor"]
  lines:
    - "Pulled samples hourly and rejected anything out of spec"
    - "Looked over every cleaned room before releasing it"
    - "Measured first articles with calipers and signed off the run"
    - "Audited 10% of processed claims for errors"
    - "Tasted and eyeballed each plate at the pass"
    - "Tagged nonconforming lots and put them on hold"
    - "Caught crooked seams and stains before garments shipped"
    - "Inspected welds against drawings"
    - "Ran quality checks on outgoing orders"
    - "Performed final QC on printed jobs"
- asks: ["negotiation", "negotiating contracts and terms", "negotiating prices", "reaching agreements with outside parties"]
  titles: ["Contract Negotiator", "Buyer", "Real Estate Broker", "Purchasing Manager"]
  lines:
    - "Talked our landlord down 12% on the renewal"
    - "Hammered out a three-year deal with the hospital system"
    - "Haggled with growers at the market each morning"
    - "Won net-60 payment and free freight from two mills"
    - "Bargained with attorneys to settle injury claims"
    - "Went back and forth on offers until both sides signed"
    - "Got carriers to drop their rates by $300K"
    - "Negotiated talent fees and usage rights"
    - "Led contract negotiations with insurers"
    - "Secured better prices and terms from hotels"
- asks: ["conflict resolution", "de-escalating tense situations", "mediating disputes", "managing interpersonal conflict"]
  titles: ["Mediator", "Ombudsman", "Crisis Intervention Specialist", "Dean of Students"]
  lines:
    - "Talked agitated patients down without restraints"
    - "Sat feuding coworkers down and got them to an agreement"
    - "Settled roommate quarrels on a floor of 60 freshmen"
    - "Broke up arguments at the door with words alone"
    - "Ran restorative circles after student fights"
    - "Helped landlords and tenants find middle ground out of court"
    - "Kept the peace between shelter residents when tempers flared"
    - "Mediated 70 small claims cases"
    - "De-escalated confrontations on city buses"
    - "Resolved conflicts between kitchen and floor staff"
- asks: ["ordering supplies", "purchasing office supplies and materials", "keeping supplies stocked", "placing supply orders"]
  titles: ["Office Manager", "Supply Clerk", "Purchasing Assistant", "Unit Secretary"]
  lines:
    - "Made sure we never ran out of toner, paper or coffee"
    - "Called in produce and dairy three times a week"
    - "Requisitioned gloves, gauze and syringes for eight exam rooms"
    - "Bought lumber and fasteners ahead of each job"
    - "Replenished reagents and pipette tips from the Fisher catalog"
    - "Sent the weekly list of cleaning chemicals to our distributor"
    - "Shopped for classroom paint, glue and snacks on the school card"
    - "Ordered supplies for a 70-person office"
    - "Placed orders for salon color and towels"
    - "Purchased uniforms and stationery as needed"
- asks: ["managing daily operations", "overseeing day-to-day operations", "operations management", "running a business unit or site"]
  titles: ["Operations Manager", "General Manager", "Branch Manager", "Plant Manager", "Practice Manager"]
  lines:
    - "Ran a 90-room hotel from housekeeping to the books"
    - "Had charge of everything at a three-bay auto shop"
    - "Kept a two-shift distribution center staffed, shipping and on cost"
    - "Answered for people, production and upkeep at the bakery"
    - "Headed a four-doctor clinic's staffing, billing and patient flow"
    - "Owned and ran a landscaping company with five crews"
    - "Was top person on location for a 24-hour truck stop"
    - "Oversaw daily operations of two fitness clubs"
    - "Managed all branch operations"
    - "Directed day-to-day activity at a recycling plant"
- asks: ["P&L responsibility", "managing profit and loss", "accountability for financial results", "driving profitability of a business"]
  titles: ["General Manager", "Division President", "Managing Director", "District Manager"]
  lines:
    - "Owned the bottom line for a $30M division"
    - "Took a money-losing restaurant into the black in a year"
    - "Answered for revenue, costs and margin at 11 stores"
    - "Lifted EBITDA from 6% to 14% as unit head"
    - "Bonus rode on my branch's net income, which rose every year"
    - "Controlled top line and expenses for the Midwest region"
    - "Delivered $2M operating earnings against a $1.6M plan"
    - "Held full P&L for two plants"
    - "Doubled profit at my franchise"
    - "Reviewed my hotel's P&L with owners monthly"
- asks: ["cost control", "reducing expenses", "identifying cost savings", "controlling labor and operating costs"]
  titles: ["Cost Controller", "Operations Manager", "Restaurant Manager"]
  lines:
    - "Trimmed overtime by $140K a year"
    - "Saved $60K by rebidding trash and phone contracts"
    - "Brought food spend from 34% to 29% of sales"
    - "Canceled unused licenses and pocketed $18K for the department"
    - "Lowered fuel bills by rerouting deliveries"
    - "Sent people home early on slow nights to hit payroll targets"
    - "Took $1.2M out of overhead without layoffs"
    - "Cut packaging costs 15%"
    - "Reduced travel expenses by a third"
    - "Found savings in utilities across nine buildings"
- asks: ["change management", "leading organizational change", "driving adoption of new processes", "guiding teams through transitions"]
  titles: ["Change Manager", "Organizational Development Consultant", "Transformation Lead"]
  lines:
    - "Got 300 reluctant nurses off paper charts and comfortable online"
    - "Steered staff through a merger with town halls and listening sessions"
    - "Built a champion network to overcome resistance to the ERP"
    - "Ran readiness assessments and communications for a restructuring"
    - "Brought the shop floor around to self-directed cells"
    - "Applied ADKAR to a company-wide move to hybrid work"
    - "Eased 12 branches into a different service model without losing anyone"
    - "Led change management for a shared services launch"
    - "Raised CRM adoption from 30% to 92%"
    - "Guided employees through the transition to new ownership"
- asks: ["tracking KPIs", "monitoring performance metrics", "measuring results against targets", "setting and reporting key performance indicators"]
  titles: ["Performance Analyst", "Operations Manager", "Operations Analyst"]
  lines:
    - "Watched handle time and abandon rate hourly and acted on dips"
    - "Posted OEE, scrap and on-time delivery on the board daily"
    - "Built a scorecard comparing each clinic with its goals"
    - "Checked conversion and basket size versus plan each morning"
    - "Chose the five numbers leadership reviews every Monday"
    - "Followed picks per hour by shift and flagged shortfalls"
    - "Charted readmissions monthly against the state benchmark"
    - "Defined KPIs for field service"
    - "Tracked metrics for 14 recruiters"
    - "Reported SLA performance to the client"
- asks: ["working with diverse populations", "cultural competence", "serving people from varied backgrounds", "working in multicultural communities"]
  titles: ["Refugee Resettlement Caseworker", "ESL Teacher", "Community Health Worker"]
  lines:
    - "Taught adults from 22 countries in one classroom"
    - "Helped Somali, Hmong and Latino families enroll in benefits"
    - "Adapted meal plans to patients' faiths and traditions"
    - "Counseled immigrant, LGBTQ and low-income students"
    - "Provided care on the Navajo Nation with respect for local customs"
    - "Settled newly arrived refugees, often through interpreters"
    - "Ran a crew speaking five languages from three continents"
    - "Served a highly diverse urban clientele"
    - "Delivered culturally responsive parenting classes"
    - "Coached youth of many ethnic and economic backgrounds"
- asks: ["community outreach", "building community partnerships", "representing the organization in the community", "community engagement"]
  titles: ["Outreach Coordinator", "Community Liaison", "Community Organizer", "Community Health Worker"]
  lines:
    - "Tabled at fairs and churches to spread word of free screenings"
    - "Knocked on doors to tell neighbors about the new clinic"
    - "Formed ties with schools, food banks and barbershops"
    - "Was the library's face at neighborhood association meetings"
    - "Visited encampments to connect people with services"
    - "Held town halls to hear residents' views"
    - "Signed up 20 local groups to host our workshops"
    - "Led outreach to rural seniors"
    - "Built partnerships with civic clubs"
    - "Represented the bank at community events"
- asks: ["coordinating volunteers", "volunteer management", "recruiting and supervising volunteers", "running a volunteer program"]
  titles: ["Volunteer Coordinator", "Director of Volunteer Services", "Field Organizer"]
  lines:
    - "Signed up and placed 200 unpaid helpers at the food bank"
    - "Organized parents to staff the book fair and concession stand"
    - "Oversaw 45 museum docents who gave their time"
    - "Matched community mentors with kids and checked in monthly"
    - "Rounded up church members for Saturday builds and assigned jobs"
    - "Filled phone bank and canvass shifts with campaign supporters"
    - "Directed corporate service-day groups at river cleanups"
    - "Managed 120 hospice volunteers"
    - "Recruited and thanked race-day volunteers"
    - "Tracked volunteer hours and ran their orientation"
- asks: ["facilitating meetings", "leading workshops", "group facilitation", "running working sessions"]
  titles: ["Facilitator", "Scrum Master", "Organizational Development Consultant"]
  lines:
    - "Chaired the monthly committee and kept it to the agenda"
    - "Moderated roundtables so every voice was heard"
    - "Guided 30 managers through a two-day offsite to a decision"
    - "Hosted brainstorms with sticky notes and dot voting"
    - "Steered design charrettes with residents and architects"
    - "Presided over weekly case conferences"
    - "Drew out quiet participants and captured agreements at retreats"
    - "Facilitated quarterly planning meetings"
    - "Led process-mapping workshops with staff"
    - "Ran lessons-learned sessions after each outage"
- asks: ["developing training materials", "instructional design", "creating training programs", "designing courses and curricula for staff"]
  titles: ["Instructional Designer", "Learning and Development Specialist", "E-Learning Developer", "Curriculum Developer"]
  lines:
    - "Built 18 e-learning modules in Storyline"
    - "Wrote the workbook and quizzes new tellers learn from"
    - "Made how-to videos and job aids for the warehouse"
    - "Storyboarded lessons from expert interviews using ADDIE"
    - "Put together a six-week academy for first-time supervisors"
    - "Authored facilitator guides, slides and role-plays"
    - "Turned the forklift manual into a hands-on class with tests"
    - "Designed the onboarding curriculum for nurses"
    - "Created training for a new billing system"
    - "Developed a sales course used in five countries"
- asks: ["responding to emergencies", "emergency response", "handling crisis situations", "acting in urgent incidents"]
  titles: ["Firefighter", "Paramedic", "Lifeguard", "Emergency Dispatcher", "Security Officer"]
  lines:
    - "Pulled four swimmers from the water and gave rescue breaths"
    - "Evacuated 200 guests during a kitchen fire"
    - "Was first on scene at wrecks and cardiac arrests"
    - "Ran codes on a telemetry floor"
    - "Contained an ammonia leak with the plant hazmat squad"
    - "Gave naloxone and called 911 for shelter overdoses"
    - "Moved residents to safety as floodwater rose"
    - "Responded to medical emergencies on campus"
    - "Served as incident commander during a tornado"
    - "Handled in-flight emergencies as lead attendant"
- asks: ["preparing for audits and inspections", "supporting external audits", "audit readiness", "responding to auditor requests"]
  titles: ["Compliance Coordinator", "Quality Manager", "Controller"]
  lines:
    - "Got the unit ready for Joint Commission with mock surveys"
    - "Pulled samples and backup for the outside CPAs each spring"
    - "Hosted the ISO registrar and answered every finding"
    - "Had binders in order whenever the state licensor dropped in"
    - "Worked through the PBC list before fieldwork began"
    - "Gathered evidence for bank examiners"
    - "Walked the kitchen with a checklist ahead of health department visits"
    - "Prepared the site for FDA inspection"
    - "Main contact for external auditors"
    - "Supplied documents for three grant audits"
- asks: ["risk assessment", "identifying and mitigating risks", "risk management", "developing risk controls"]
  titles: ["Risk Manager", "Risk Analyst", "Enterprise Risk Officer"]
  lines:
    - "Listed what could go wrong, scored it and assigned fixes"
    - "Ranked threats by likelihood and impact for the board"
    - "Led FMEAs before each new line started"
    - "Spotted our single-supplier exposure and lined up a backup"
    - "Reviewed school trips for hazards and set precautions"
    - "Kept the RAID log and contingency plans for the program"
    - "Mapped the hospital's liability exposures and reduced the top ten"
    - "Maintained the enterprise risk register"
    - "Assessed risks of new bank products"
    - "Wrote mitigation plans for construction delays"
- asks: ["business correspondence", "drafting letters and emails", "composing routine correspondence", "responding to written inquiries"]
  titles: ["Secretary", "Correspondence Clerk", "Administrative Assistant"]
  lines:
    - "Wrote replies to constituents for the mayor's signature"
    - "Cleared the shared inbox daily, answering each message"
    - "Typed up memos and thank-you notes for the director"
    - "Sent approval and denial notices in my own words"
    - "Answered mail from shareholders"
    - "Worded cover notes and follow-ups to clients on the partner's behalf"
    - "Wrote back to parents about fees and enrollment"
    - "Drafted letters for three physicians"
    - "Handled all office correspondence"
    - "Composed emails to overseas suppliers"
- asks: ["proofreading", "checking documents for errors", "reviewing grammar, spelling and formatting", "proofing materials before release"]
  titles: ["Proofreader", "Copy Editor", "Editorial Assistant", "Legal Word Processor"]
  lines:
    - "Caught typos in catalogs before they went to press"
    - "Was the last pair of eyes on every outgoing proposal"
    - "Marked up galleys against the manuscript"
    - "Fixed punctuation and numbering in legal briefs"
    - "Read menus and signs for mistakes ahead of printing"
    - "Cleaned up commas and misspelled names in the newsletter"
    - "Compared label text word for word with approved copy"
    - "Proofread 40 reports a month"
    - "Corrected grammar in faculty papers"
    - "Proofed ads for a weekly paper"
- asks: ["working with spreadsheets", "building and maintaining spreadsheets", "spreadsheet formulas and pivot tables", "advanced spreadsheet skills"]
  titles: ["Financial Analyst", "Reporting Analyst", "Staff Accountant"]
  lines:
    - "Wrote VLOOKUPs and SUMIFS to match two price lists"
    - "Made an Excel workbook that totals job costs automatically"
    - "Kept the fleet tracker in Google Sheets with conditional formatting"
    - "Recorded macros to clean up weekly exports"
    - "Used INDEX/MATCH across 20 linked tabs"
    - "Was the office's go-to for broken Excel files"
    - "Set up a commission calculator with nested IFs and drop-downs"
    - "Built pivot tables of monthly sales"
    - "Maintained spreadsheets of grant spending"
    - "Created formulas to forecast staffing"
- asks: ["typing", "fast and accurate keyboarding", "word processing", "typing and transcribing documents"]
  titles: ["Typist", "Word Processor", "Transcriptionist", "Legal Secretary"]
  lines:
    - "Clocked at 80 wpm with 99% accuracy"
    - "Turned doctors' dictation into finished notes"
    - "Keyed manuscripts from handwritten pages"
    - "Took down recorded interviews verbatim using a foot pedal"
    - "Produced pleadings from attorneys' tapes"
    - "Captioned live calls at 90 words a minute"
    - "Banged out 40 letters a day from the partners' drafts"
    - "Typed contracts and specifications"
    - "Transcribed police interviews for detectives"
    - "Worked in the word processing pool"
- asks: ["working remotely", "remote work experience", "working in a distributed team", "working from home independently"]
  titles: ["Virtual Assistant", "Remote Customer Service Agent", "Telehealth Nurse"]
  lines:
    - "Telecommuted full time for five years"
    - "Collaborated over Slack and Zoom with colleagues I never met in person"
    - "Took support calls in my spare-room office"
    - "Ran async with coworkers across nine time zones at an officeless company"
    - "Coded charts off-site over VPN, 600 miles from the hospital"
    - "Supported three executives entirely virtually"
    - "WFH since 2020 with top productivity scores"
    - "Fully remote claims processor"
    - "Managed a distributed team of eight"
    - "Worked from home as a bookkeeper"
- asks: ["shift work", "working nights, weekends and holidays", "rotating shifts", "working in a 24/7 operation"]
  titles: ["Night Auditor", "Night Shift Nurse", "Correctional Officer", "Firefighter"]
  lines:
    - "Pulled graveyards for four years at the mill"
    - "On 7p to 7a, three twelves in a row"
    - "Covered every Saturday, Sunday and Christmas at the front desk"
    - "Followed a DuPont schedule at the refinery"
    - "Did 24 hours on, 48 off"
    - "Stocked shelves from 10 p.m. until dawn"
    - "Swung between days and midnights every two weeks"
    - "Worked third shift in packaging"
    - "Took weekend and holiday duty"
    - "Staffed an around-the-clock control room on rotation"
- asks: ["frequent travel", "traveling for work", "overnight business travel", "travel to client sites"]
  titles: ["Field Service Engineer", "Traveling Consultant", "Regional Sales Manager", "Travel Nurse"]
  lines:
    - "On the road 40 weeks a year"
    - "Flew out Monday and home Thursday for engagements"
    - "Lived out of hotels opening stores in 14 states"
    - "Drove a five-state territory, away three nights a week"
    - "Visited factories in Asia six times a year"
    - "Logged 120,000 air miles annually installing scanners"
    - "Moved from one wind farm to the next on per diem"
    - "Traveled 75% of the time"
    - "Made overnight trips to audit branches"
    - "Spent most weeks at client sites nationwide"
- asks: ["lifting heavy items", "physical labor", "lifting and carrying 50 pounds", "physically demanding work"]
  titles: ["Mover", "Package Handler", "Construction Laborer", "Baggage Handler", "Farmhand"]
  lines:
    - "Hauled sofas and pianos up three flights"
    - "Hand-unloaded 53-foot trailers all shift"
    - "Threw 80-lb feed sacks onto trucks"
    - "Dug trenches and wheeled concrete ten hours a day"
    - "Slung suitcases into aircraft holds"
    - "Shouldered bundles of shingles up ladders"
    - "Wrestled full kegs into cellars on 20 stops daily"
    - "Lifted cases up to 70 pounds"
    - "Carried drywall for hanging crews"
    - "Did heavy manual labor on a ranch"
- asks: ["cleaning and sanitizing", "keeping work areas clean", "general housekeeping duties", "maintaining a clean and orderly facility"]
  titles: ["Custodian", "Janitor", "Housekeeper", "Porter", "Dishwasher"]
  lines:
    - "Swept, mopped and took out trash at close"
    - "Scrubbed restrooms and wiped down gym machines"
    - "Disinfected exam tables between patients"
    - "Broke down and degreased the line every night"
    - "Vacuumed and dusted three floors of offices"
    - "Hosed out kennels with bleach solution"
    - "Tidied the shop and put tools back each afternoon"
    - "Cleaned 16 guest rooms a day"
    - "Sanitized prep surfaces and slicers"
    - "Kept the sales floor and stockroom clean"
- asks: ["shipping and receiving", "receiving deliveries", "preparing outgoing shipments", "checking in incoming goods"]
  titles: ["Shipping Clerk", "Receiving Clerk", "Dock Worker", "Warehouse Associate"]
  lines:
    - "Matched cartons to packing slips and noted damage"
    - "Boxed, weighed and labeled parcels for UPS pickup"
    - "Signed for trucks at the back door and counted cases"
    - "Cut bills of lading and wrapped pallets for LTL carriers"
    - "Scanned inbound freight against purchase orders"
    - "Got 200 web orders packed and out daily"
    - "Worked the dock, logging what came and went"
    - "Received food deliveries twice weekly"
    - "Shipped lab samples on dry ice"
    - "Ran shipping and receiving for a machine shop"
- asks: ["opening and closing a business", "opening and closing procedures", "keyholder duties", "securing the premises at close"]
  titles: ["Keyholder", "Shift Supervisor", "Assistant Store Manager"]
  lines:
    - "Unlocked at 5 a.m., disarmed the alarm and set up tills"
    - "Was last out: counted the safe and locked the doors"
    - "Trusted with store keys and alarm codes"
    - "Shut down the cafe five nights a week"
    - "Got the branch ready each morning with the all-clear check"
    - "Did final walk-through, lights and lockup at the gym"
    - "First in daily to start the ovens and let staff in"
    - "Opened and closed the shop alone"
    - "Completed nightly closing checklists"
    - "Keyholder at a shoe store"
- asks: ["bilingual communication", "speaking a second language", "interpreting or translating for clients", "serving non-English speakers"]
  titles: ["Interpreter", "Translator", "Bilingual Customer Service Representative", "Bilingual Case Manager"]
  lines:
    - "Took calls in both Spanish and English"
    - "Explained discharge instructions to patients in Vietnamese"
    - "Relayed the foreman's directions to the crew in Portuguese"
    - "Put school notices into Arabic for families"
    - "Negotiated with factories in Mandarin"
    - "Gave tours in French and German"
    - "Did intake in Haitian Creole for families who preferred it"
    - "Interpreted at immigration hearings"
    - "Translated manuals from Japanese"
    - "Bilingual teller for Korean customers"
- asks: ["nonprofit experience", "working in a nonprofit organization", "charitable sector background", "mission-driven organization experience"]
  titles: ["Nonprofit Executive Director", "Development Director", "Volunteer Coordinator"]
  lines:
    - "Spent six years on staff at a 501(c)(3) food pantry"
    - "Ran programs for Habitat for Humanity"
    - "Managed a donor-funded animal rescue"
    - "Caseworker with the American Red Cross"
    - "Kept the office going at a grant-supported literacy council"
    - "Served with a relief NGO in Kenya"
    - "Directed after-school activities at the Boys & Girls Club"
    - "Ten years in nonprofit administration"
    - "Handled operations for a children's charity"
    - "Led a small not-for-profit theater"
- asks: ["government experience", "working in the public sector", "municipal, state or federal agency experience", "knowledge of government operations"]
  titles: ["City Manager", "County Clerk", "Civil Servant", "Legislative Aide"]
  lines:
    - "Twelve years with the county assessor's office"
    - "GS-11 analyst at Veterans Affairs"
    - "Prepared council agenda items for the city of Dayton"
    - "Career civil servant in the transportation ministry"
    - "Processed claims at the Social Security Administration"
    - "Staffed a legislative budget committee"
    - "Issued permits at town hall"
    - "Worked for a state environmental agency"
    - "Held three posts in local government"
    - "Managed federal programs at USDA"
- asks: ["startup experience", "working at an early-stage company", "building a function from scratch in a startup", "high-growth startup environment"]
  titles: ["Founder", "Founding Engineer", "Startup Co-Founder"]
  lines:
    - "Joined as employee number four and wore every hat"
    - "Stayed from seed round through Series C"
    - "Co-founded a delivery app and raised $2M"
    - "Was the first marketer at a venture-backed team of ten"
    - "Went through Y Combinator and two pivots"
    - "Helped scale from a garage to 150 people in three years"
    - "Shipped the MVP with six months of runway left"
    - "Set up finance at a fintech startup"
    - "Ran operations for an early-stage biotech"
    - "Worked at three startups, one acquired"
- asks: ["managing multiple locations", "multi-site management", "multi-unit leadership", "overseeing a district or region"]
  titles: ["District Manager", "Regional Manager", "Area Director", "Regional Director of Operations"]
  lines:
    - "Had eleven stores and their GMs under me"
    - "Ran five clinics across two counties"
    - "Rotated among eight restaurants, holding each to standard"
    - "Answered for plants in Ohio, Texas and Mexico"
    - "Led 14 branch heads in the Southeast"
    - "Owned and operated three franchises"
    - "Directed six childcare centers with 130 staff"
    - "Oversaw a district of 20 pharmacies"
    - "Managed four warehouse sites"
    - "Multi-unit operator for a car wash chain"
- asks: ["working with senior executives", "advising senior leadership", "interacting with C-level leaders", "briefing executives and boards"]
  titles: ["Chief of Staff", "Executive Assistant", "Management Consultant", "Corporate Secretary"]
  lines:
    - "Met the CEO weekly to recommend next moves"
    - "Was the CFO's right hand on acquisitions"
    - "Counseled the hospital president and her cabinet"
    - "Took trustees through options at every quarterly session"
    - "Gave the commanding general daily updates"
    - "Served as sounding board for five vice presidents"
    - "Reported straight to the owner and managing partners"
    - "Advised executives on workforce plans"
    - "Briefed the board on cyber risk"
    - "Partnered with the C-suite on pricing"
- asks: ["program management", "developing and running programs", "program planning and implementation", "administering a service program"]
  titles: ["Program Director", "Program Manager", "Program Coordinator"]
  lines:
    - "Started a summer meals initiative and grew it to 12 sites"
    - "Ran the county's home weatherization effort, from funding to outcomes"
    - "Designed and launched after-school tutoring for 200 children"
    - "Headed a reentry scheme with its own staff and budget"
    - "Built an employee wellness offering and oversaw it for five years"
    - "Took a diabetes prevention pilot statewide"
    - "Had charge of the scholarship fund's rules, intake and results"
    - "Managed three youth programs"
    - "Implemented a senior transport program"
    - "Administered the rental assistance program"
- asks: ["reviewing applications and determining eligibility", "processing applications and forms", "verifying documents for completeness", "eligibility determination"]
  titles: ["Eligibility Specialist", "Admissions Processor", "Benefits Caseworker", "Permit Technician"]
  lines:
    - "Decided who qualified for SNAP and Medicaid"
    - "Checked pay stubs and IDs against income limits"
    - "Approved or denied 40 aid requests a week"
    - "Sent back permit packets with missing signatures"
    - "Screened families against Head Start criteria"
    - "Went through transcripts to confirm students met entry rules"
    - "Recertified Section 8 households each year"
    - "Processed passport applications at the counter"
    - "Determined eligibility for unemployment benefits"
    - "Verified licensing documents for nurses"
- asks: ["conducting investigations", "investigating incidents", "gathering evidence and interviewing witnesses", "fact-finding and documenting findings"]
  titles: ["Investigator", "Detective", "Loss Prevention Investigator", "Claims Investigator"]
  lines:
    - "Took statements and pulled camera footage after each accident"
    - "Worked 90 burglary cases a year through to charges"
    - "Looked into abuse allegations and ruled on whether they were founded"
    - "Pieced together how $40K went missing from the stockroom"
    - "Questioned everyone involved and reconstructed the timeline"
    - "Followed up hotline tips and built case files"
    - "Ran inquiries into officer conduct for internal affairs"
    - "Investigated workplace injuries at four plants"
    - "Interviewed witnesses for defense counsel"
    - "Collected evidence on licensing violations"
- asks: ["writing incident reports", "documenting accidents and incidents", "completing incident documentation", "reporting unusual occurrences"]
  titles: ["Security Officer", "Police Officer", "Correctional Officer"]
  lines:
    - "Wrote up who, what, when and where after every fight"
    - "Filled out the form whenever a resident fell"
    - "Recorded thefts and trespasses in detailed narratives"
    - "Put each playground injury in writing for parents and licensing"
    - "Logged use-of-force accounts before end of shift"
    - "Submitted written statements on vehicle damage and spills"
    - "Entered medication errors in the hospital's event system"
    - "Filed incident reports on pool rescues"
    - "Documented guest accidents for the insurer"
    - "Completed 200 crash reports a year"
- asks: ["facilities management", "coordinating building maintenance", "overseeing facility upkeep", "managing repairs and building services"]
  titles: ["Facilities Manager", "Building Manager", "Facilities Coordinator", "Director of Plant Operations"]
  lines:
    - "Looked after HVAC, roofs and grounds for three schools"
    - "Got the elevator, plumbing and lights fixed when they failed"
    - "Kept a 200,000 sq ft headquarters running"
    - "Dispatched work orders and set the PM calendar for campus"
    - "Had charge of janitorial, security and utilities contracts"
    - "Arranged boiler inspections, snow removal and painting for the church"
    - "Planned office moves, furniture and badge access"
    - "Managed facilities at five clinics"
    - "Coordinated building repairs with the landlord"
    - "Oversaw upkeep of a sports complex"
- asks: ["dispatching", "coordinating field staff and drivers", "routing and assigning service calls", "dispatching crews and vehicles"]
  titles: ["Dispatcher", "Service Coordinator", "Fleet Dispatcher", "Transportation Coordinator"]
  lines:
    - "Sent the nearest plumber to each job as it came in"
    - "Kept 35 trucks loaded and moving by radio"
    - "Told couriers where to go next and tracked them on GPS"
    - "Toned out fire and EMS units"
    - "Reshuffled technicians' stops when emergencies came up"
    - "Ran the board for a towing company"
    - "Matched ride requests with paratransit vans"
    - "Dispatched 20 cable installers daily"
    - "Assigned loads to regional drivers"
    - "Routed repair crews during storms"
- asks: ["writing proposals", "responding to RFPs", "preparing bids and proposals", "proposal development"]
  titles: ["Proposal Writer", "Bid Manager", "Proposal Coordinator", "Capture Manager"]
  lines:
    - "Put together tender submissions that won $12M in work"
    - "Authored technical volumes for federal solicitations"
    - "Built compliance matrices and ran red team reviews"
    - "Drafted our approach, team bios and pricing for city contracts"
    - "Answered 200-question vendor questionnaires to compete for accounts"
    - "Assembled statements of qualifications for an architecture firm"
    - "Pitched scope and fees in written offers to prospective clients"
    - "Wrote 30 proposals a year"
    - "Led RFP responses for a health plan"
    - "Prepared bids for janitorial contracts"
