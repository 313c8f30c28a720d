jobs:
  help_desk:
    title: IT Support Technician
    duties:
      - "Answer calls, emails and walk-up requests from 450 employees at four locations"
      - "Set up, repair and replace computers, printers and phones"
      - "Log every request and escalate what cannot be solved at first level"
      - "Prepare accounts and equipment for new hires"
      - "Keep the equipment inventory current"
    requirements:
      - { text: "High school diploma or GED", required: true }
      - { text: "1-2 years of experience in a help desk, desktop support or similar technical role supporting end users in person and/or remotely", required: true }
      - { text: "Ability to install, configure and troubleshoot PCs, laptops, printers, mobile devices, etc.", required: true }
      - { text: "Working knowledge of Windows operating systems and common office applications", required: true }
      - { text: "Basic understanding of networking concepts", required: true }
      - { text: "Experience documenting and tracking issues through to resolution in a ticketing system", required: true }
      - { text: "Active Directory: 1 year (Preferred)", required: false }
      - { text: "CompTIA A+ or Network+ a plus", required: false }
      - { text: "Previous experience training non-technical users or writing how-to material is helpful", required: false }
  systems_admin:
    title: Systems Administrator
    duties:
      - "Run the servers, storage and network of a regional credit union"
      - "Patch and monitor systems and test restores"
      - "Manage access rights and respond to audit findings"
      - "Plan upgrades and migrations with vendors"
      - "Take escalations from the help desk"
    requirements:
      - { text: "Associate's or Bachelor's degree in Information Technology, Computer Science or related field", required: true }
      - { text: "Minimum of four (4) years of progressively responsible experience installing, maintaining and administering servers in a Windows and/or Linux production environment", required: true }
      - { text: "Hands-on with virtualization (VMware, Hyper-V or similar)", required: true }
      - { text: "Solid knowledge of LAN/WAN infrastructure including switches, routers, firewalls and VPN", required: true }
      - { text: "Backup and disaster recovery experience", required: true }
      - { text: "Knowledge of information security principles and practices such as access control, patching and vulnerability remediation", required: true }
      - { text: "Able to automate routine tasks through scripting", required: true }
      - { text: "Exposure to cloud platforms desired", required: false }
      - { text: "Current industry certification such as Security+, CCNA, RHCSA or Microsoft administrator level", required: false }
      - { text: "Background in banking, healthcare or another regulated industry preferred", required: false }
  senior_developer:
    title: Senior Software Developer
    duties:
      - "Design and build features for our freight billing and customer web applications"
      - "Turn requests from operations and finance into technical designs"
      - "Review code and guide two junior developers"
      - "Investigate and fix production defects"
      - "Maintain integrations with carriers and payment providers"
    requirements:
      - { text: "BS in Computer Science, Engineering, MIS or a related discipline", required: true }
      - { text: "5+ years professional software development", required: true }
      - { text: "Proficiency in at least one object oriented language such as C#, Java, Python or C++", required: true }
      - { text: "Strong relational database skills, including designing tables and writing and tuning complex queries", required: true }
      - { text: "Experience building web applications and/or the services and APIs behind them", required: true }
      - { text: "Thorough understanding of the full software development life cycle, from working with the business to define requirements through testing, release and ongoing support", required: true }
      - { text: "Familiar with source control and automated build/deployment practices", required: true }
      - { text: "Has worked on an Agile team (preferred)", required: false }
      - { text: "Prior experience leading or mentoring other developers is a plus", required: false }
      - { text: "Transportation, logistics or supply chain domain knowledge nice to have", required: false }
resumes:
  - text: |
      SERVICE DESK ANALYST

      Summary
      Dependable professional with a background in customer service and technology. Known for staying calm with frustrated callers and seeing a problem through to the end. Looking for a stable company where I can keep learning and be part of a team.

      Skills
      Customer service, Windows 10/11, Outlook, ServiceNow, Remote assistance, Multi-line phones, Time management, Typing 60 WPM, Problem solving, Cash handling

      Experience
      Service Desk Analyst, Harlow Valley Health, Apr 2023 - Present
      - Take 35 to 45 calls a day from nurses, doctors and billing staff at two hospitals and eleven clinics.
      - Open an incident for each call, write up the steps taken and follow up until it is closed.
      - Unlock accounts, reset passwords and add people to groups in Active Directory.
      - Remote into computers to fix frozen programs, missing drives and Outlook profiles.
      - Map label printers and scanners and reinstall drivers.
      - Walk home workers through checking their router, renewing their IP address and reconnecting to the VPN.
      - Set up email on company phones and tablets.
      - Send outages to the server and network teams and update the recorded phone message.
      - Wrote 14 step by step articles for the employee self help page.
      - Complete HIPAA refresher each year.

      Customer Care Representative, Brightline Utilities, Aug 2020 - Mar 2023
      - Answered incoming calls about bills, shut off notices and moving service.
      - Took payments over the phone and set up payment plans.
      - Entered notes on each account and sent meter problems to the field office.
      - Met handle time and quality goals most months.
      - Sat with new representatives during their first week on the floor.
      - Helped cover the storm line during outages.

      Server, Pepper Mill Grill, May 2018 - Jul 2020
      - Waited on a six table section during dinner and weekends.
      - Rang in orders and cashed out guests.
      - Told guests about specials and desserts.
      - Finished side work and restocked the drink station before leaving.
      - Helped the host seat large parties on busy nights.

      Education
      High School Diploma, Harlow East High School, 2018
      Harlow Community College, general studies, 21 credits

      Certifications
      CompTIA A+, 2023
    labels:
      help_desk: { grade: 3, met: "YYYYYYYYY" }
      systems_admin: { grade: 1, met: "NNNNN?NNNY" }
      senior_developer: { grade: 0, met: "NNNNNNNNNN" }
  - text: |
      IT SPECIALIST

      Professional Summary
      Hands-on and self motivated worker with over six years in the technology field. Quick to pick up new systems and comfortable with everyone from the shop floor to the front office. Ready to take on more responsibility.

      Skills
      Hardware repair, Imaging, Microsoft 365, Active Directory, Cabling, Asset tracking, Vendor relations, Organization, Forklift, Bilingual English/Spanish

      Work History
      IT Specialist, Corwin Packaging, Oct 2024 - Present
      - One of two IT people for a plant with 210 employees.
      - Create and disable user accounts, mailboxes and shared folder permissions.
      - Apply monthly updates to six Windows servers and restart them after second shift.
      - Check the nightly Veeam jobs and bring back deleted files when asked.
      - Built two virtual machines in Hyper-V for the time clock and label software.
      - Patch in new drops and move switch ports to the right VLAN.
      - Rolled out two step sign in to all office staff.
      - Call the outside provider for any firewall changes.
      - Get quotes for laptops, toner and licenses.

      Desktop Technician, Tri-County Business Systems, Jun 2020 - Sep 2024
      - Drove to law offices, dealerships and churches to fix computer problems.
      - Replaced hard drives, memory, screens and power supplies.
      - Imaged and delivered about 300 machines during the Windows 11 changeover.
      - Hooked up copiers for scan to email.
      - Removed viruses and moved customer files to new computers.
      - Recorded time, parts and the fix on each ticket in ConnectWise.
      - Set up wireless access points in small offices.
      - Kept the service van stocked and clean.

      Warehouse Associate, Dunmore Foods, Feb 2017 - May 2020
      - Picked grocery orders with a headset and electric pallet jack.
      - Wrapped pallets and staged them at the dock doors.
      - Counted freezer inventory at the end of each month.
      - Reported damaged product to the shift lead.
      - Went three years without a safety incident.

      Crew Member, Taco Rancho, Jun 2015 - Jan 2017
      - Worked the drive through window and front register.
      - Prepared food and cleaned the dining room at closing.
      - Put away truck deliveries twice a week.

      Education
      Associate of Applied Science, Computer Networking, Lakeland Technical College, 2020
    labels:
      help_desk: { grade: 3, met: "YYYYYYYNN" }
      systems_admin: { grade: 2, met: "YNY?YYN?NN" }
      senior_developer: { grade: 1, met: "NNNNNNNNN?" }
  - text: |
      NETWORK ADMINISTRATOR

      Summary
      Results oriented IT professional with 13 years of experience keeping business systems running. Strong analytical and communication skills. Proven record of finishing projects on time and within budget with little disruption to staff.

      Core Qualifications
      Windows Server, vSphere, Cisco, Fortinet, Group Policy, Exchange, SAN storage, Project planning, Budgeting, Documentation

      Experience
      Network Administrator, First Prairie Bank, Mar 2019 - Present
      - Responsible for 48 servers on a three host cluster and the connections to 14 branches.
      - Replaced all branch routers and firewalls and set up encrypted tunnels back to the main office.
      - Copy core systems to a second site every hour and lead the failover drill each spring.
      - Go over the monthly Nessus report and close out critical findings within 30 days.
      - Pull user access lists and other evidence for state and FDIC examiners.
      - Moved 260 mailboxes to Exchange Online and set up sign in through Azure.
      - Wrote PowerShell to remove departed employees from all systems overnight.
      - Negotiate renewals with phone and internet carriers.
      - Keep diagrams and the equipment lifecycle plan up to date.
      - Report uptime to the technology committee every quarter.

      Systems Technician, Ogden Farm Cooperative, Jul 2015 - Feb 2019
      - Looked after the file, print and domain servers for nine grain elevators and the home office.
      - Managed users and policies in Active Directory.
      - Rotated tapes and took them off site weekly.
      - Installed point to point wireless links between scale houses.
      - Converted eight aging physical machines to virtual.
      - Helped employees with computer and printer trouble during harvest.

      PC Technician, Byte Shop, Aug 2013 - Jun 2015
      - Diagnosed and repaired desktops and laptops brought in by customers.
      - Reloaded operating systems and recovered photos and documents.
      - Built custom computers to order.
      - Called customers with estimates and rang up sales.

      Farm Hand, Lindqvist Farms, May 2009 - Aug 2013
      - Operated tractors and grain carts during summers and school breaks.
      - Fixed fence and fed cattle.
      - Greased and serviced equipment before planting season.

      Education
      Bachelor of Science, Information Systems, Western Plains State University, 2013

      Certifications
      Cisco Certified Network Associate, renewed 2025
    labels:
      help_desk: { grade: 2, met: "YYYYYNYNN" }
      systems_admin: { grade: 3, met: "YYYYYYYYYY" }
      senior_developer: { grade: 1, met: "YNNNNNNNNN" }
  - text: |
      INFORMATION TECHNOLOGY SPECIALIST / VETERAN

      Profile
      Disciplined Army veteran with eight years of service moving into the civilian workforce. Works well under pressure and takes care of people and equipment. Active Secret clearance. Open to any technical position and willing to relocate.

      Skills
      Leadership, Troubleshooting, Information assurance, Tactical communications, Microsoft Office, Property accountability, Briefing, Risk management, Remedy

      Experience
      Senior Information Technology Specialist (Sergeant), U.S. Army, Sep 2021 - Aug 2026
      - Installed, operated and maintained the brigade's Windows domain controllers, mail and file servers on classified and unclassified networks.
      - Stood up ESXi server stacks in the field for six major exercises and one nine month deployment.
      - Configured routers, switches and encryption devices linking five command posts.
      - Applied required security baselines and cleared scan findings, passing two cyber readiness inspections.
      - Took daily snapshots and rebuilt the mail server from them after a generator failure.
      - Controlled privileged accounts in Active Directory for 1,800 users.
      - Supervised and counseled five soldiers.
      - Taught a monthly class on email, shared drives and phishing to infantry and supply personnel.
      - Signed for $2.3 million in equipment with no losses.

      Help Desk Technician (Specialist), U.S. Army, Aug 2018 - Aug 2021
      - First point of contact for a battalion of 600 personnel.
      - Closed over 2,500 trouble tickets.
      - Imaged laptops, installed approved software and connected printers and card readers.
      - Made and tested network cable for offices and tents.
      - Set up video conferences for the commander and staff.
      - Performed weekly checks on vehicles and radios.
      - Awarded the Army Achievement Medal twice.

      Lot Attendant, Castillo Auto Sales, Jun 2017 - Jul 2018
      - Washed and fueled vehicles for delivery.
      - Moved cars for display and checked in trade ins.
      - Kept track of keys and dealer plates.
      - Drove customers home while their cars were in service.

      Bagger, Foodway Market, Mar 2016 - May 2017
      - Bagged groceries and carried them out for customers.
      - Collected carts and cleaned up spills.

      Education
      Information Technology Specialist Course, Army Signal School, 2018
      Diploma, San Marcos High School, 2017
      Cybersecurity, Patriot Online University, 39 credits, in progress

      Certifications
      CompTIA Security+ CE
    labels:
      help_desk: { grade: 3, met: "YYYYYYYNY" }
      systems_admin: { grade: 3, met: "NYYYYYNNY?" }
      senior_developer: { grade: 0, met: "NNNNNNNNNN" }
  - text: |
      LEAD APPLICATION DEVELOPER

      Summary
      Creative and detail oriented technologist who enjoys turning messy business problems into simple tools. Eleven years of experience in companies large and small. Good listener and team player with a passion for quality.

      Technical Skills
      C#, ASP.NET Core, Entity Framework, SQL Server, Angular, TypeScript, Git, Azure DevOps, RabbitMQ, xUnit, Visio

      Experience
      Lead Application Developer, Redhawk Trucking, Jan 2022 - Present
      - Head a group of four who build the dispatch board and the shipper portal.
      - Sit with dispatchers and billing clerks to learn what they need and write it up as stories.
      - Built REST endpoints that let customers tender loads and track trailers.
      - Redesigned the load history tables and indexes, taking the driver settlement run from 50 minutes to 6.
      - Set up pipelines so every merge is compiled, tested and pushed to Azure App Service.
      - Approve pull requests and pair with our newest hire twice a week.
      - Run sprint planning and retrospectives.
      - Take part in the rotation for after hours application failures.
      - Present progress to the vice president of operations each month.

      Software Engineer, Mutual Harbor Insurance, Jun 2017 - Dec 2021
      - Wrote quoting screens used by 900 independent agents.
      - Converted old WebForms pages to MVC.
      - Created stored procedures for renewals and commission statements.
      - Raised unit test coverage of the rating module to 80 percent.
      - Worked bugs assigned in Jira and recorded the cause before closing them.
      - Handed releases to the server team for installation.
      - Took part in two company hack days.

      Junior Programmer, Oakes Printing, Jul 2015 - May 2017
      - Wrote small programs to clean up customer mailing lists.
      - Made changes to the online reorder site.
      - Produced sales reports for the owner.
      - Automated the nightly import of order files.

      Library Page, Tolland Public Library, Sep 2011 - May 2015
      - Shelved books and emptied the book drop.
      - Checked materials in and out at the front desk.
      - Set up chairs and tables for evening programs.

      Education
      B.S. Computer Science, Tolland State University, 2015

      Interests
      Board games, distance running, volunteer judge for the county science fair
    labels:
      help_desk: { grade: 1, met: "YNN??YNNN" }
      systems_admin: { grade: 1, met: "YNNNNNYYNY" }
      senior_developer: { grade: 3, met: "YYYYYYYYYY" }
  - text: |
      SOFTWARE ENGINEER

      About Me
      Former math teacher who found a second career in technology. Curious, patient and thorough. I like hard problems and working with people who care about what they make. Seeking a position with room to grow.

      Skills
      Java, Spring Boot, Kotlin, PostgreSQL, Kafka, JUnit, GitHub, Jenkins, Public speaking, Critical thinking, Collaboration

      Work Experience
      Software Engineer II, Ticketgrove, Feb 2023 - Present
      - Own the seat hold and checkout services for an event sales website with two million visitors a month.
      - Designed the schema for season passes and rewrote the slowest joins before a major on sale.
      - Connected checkout to two card processors and a sales tax provider.
      - Write design documents from product briefs and break them into two week sprints.
      - Add unit and integration tests with every change.
      - Ship behind feature flags several times a week and watch error rates afterward.
      - Fixed a race condition that had been selling the same seat twice.
      - Demo finished work to the marketing and box office teams.
      - Take notes for the engineering book club.

      Software Engineer, Lumen Learning Tools, Aug 2020 - Jan 2023
      - Built the back end of an online quiz and gradebook product.
      - Added roster import from district student systems.
      - Moved report generation into background jobs.
      - Joined daily standups and estimated stories with the team.
      - Received code review and guidance from the principal engineer.
      - Upgraded the code base from Java 8 to 17.

      Mathematics Teacher, Glenbrook High School, Aug 2013 - Jun 2019
      - Taught algebra and geometry to five classes a day.
      - Planned lessons and wrote common exams with the department.
      - Met with parents about grades and behavior.
      - Mentored two student teachers.
      - Coached the math team to the state finals.
      - Tutored after school three days a week.

      Barista, Common Grounds, Sep 2010 - Jul 2013
      - Made coffee drinks and ran the register on the opening shift.
      - Ordered milk and pastries.
      - Counted the drawer and prepared the bank deposit.

      Education
      Post-baccalaureate B.S., Computer Science, Cascade State University, 2020
      B.A., Mathematics, Whitford College, 2013
    labels:
      help_desk: { grade: 0, met: "YNNN?NNN?" }
      systems_admin: { grade: 0, met: "YNNNNN?NNN" }
      senior_developer: { grade: 3, met: "YYYYYYYYNN" }
  - text: |
      IT MANAGER / PROGRAMMER ANALYST

      Executive Summary
      Versatile professional with 20 years of wearing many hats at small and mid size companies. Able to talk to owners in plain language and deliver practical solutions at low cost. Position is ending due to the sale of the company.

      Highlights
      C#, VB.NET, T-SQL, Crystal Reports, EDI, Windows Server, VMware, SonicWall, Purchasing, Process improvement

      Experience
      IT Manager, Bascom Wholesale Distributors, May 2015 - Present
      - Handle all technology for a 130 person distributor with three warehouses, splitting time between programming and infrastructure.
      - Wrote and still maintain the receiving, picking and shipping system used on handheld scanners.
      - Built the dealer ordering website and its link to parcel and LTL carrier rate services.
      - Laid out the 140 table database and rework queries when month end gets slow.
      - Interview department heads about changes, have them try a test copy, then install on weekends.
      - Install and maintain 16 virtual servers, the switches, the firewall and remote access for salesmen.
      - Set up off site backups and had the company running again in a day after a sprinkler flood.
      - Keep servers patched and complete the yearly credit card security questionnaire.
      - Schedule batch and PowerShell jobs for file transfers and cleanup.
      - Supervise one junior programmer and review his work.
      - Fix PCs, printers and Excel problems for staff as they come up.

      Programmer Analyst, Keene Tool and Die, Mar 2009 - Apr 2015
      - Developed job costing and quoting programs for the estimating department.
      - Converted Access databases to SQL Server.
      - Created more than 100 reports for accounting and production.
      - Kept code in Subversion.
      - Wrote user manuals and held classes for office employees on each new program.
      - Filled in for the network administrator during vacations.

      Computer Operator, Granite Data Services, Jun 2006 - Feb 2009
      - Ran nightly billing jobs and checked the logs.
      - Loaded forms and cleared jams on high speed printers.
      - Answered the after hours support line and reset passwords.
      - Boxed and labeled reports for the morning courier.

      Education
      Bachelor of Business Administration, Management Information Systems, Monadnock College, 2006
    labels:
      help_desk: { grade: 2, met: "YYYYYN?NY" }
      systems_admin: { grade: 3, met: "YYYYYYYNNN" }
      senior_developer: { grade: 3, met: "YYYYYY?NYY" }
  - text: |
      FULL STACK WEB DEVELOPER

      Summary
      Energetic developer with an eye for design and a background in retail. Fast learner who is not afraid to ask questions. Excited to join a collaborative team and build products people love to use.

      Skills
      JavaScript, React, Python, Django, HTML, CSS, MySQL, Git, Figma, WordPress, Accessibility, Visual merchandising

      Experience
      Web Developer, Foxglove Digital, Mar 2023 - Present
      - Build booking sites, member portals and online stores for agency clients.
      - Write the Django views and JSON endpoints as well as the React screens.
      - Add models and migrations and write simple queries for client exports.
      - Join kickoff calls to find out what the client wants and estimate hours.
      - Test on phones and browsers, launch, and handle fixes under the maintenance contract.
      - Open pull requests that deploy to staging through GitHub Actions.
      - Work from a Scrum board in two week cycles.
      - Point domain names and renew certificates for client sites.
      - Record short videos showing clients how to edit their own pages.
      - Brought a museum site up to accessibility standards.

      Freelance Designer, Self-employed, Jan 2022 - Feb 2023
      - Made Squarespace sites and logos for a salon, a dog groomer and two food trucks.
      - Took product photos and wrote page text.
      - Sent proposals and invoices.
      - Managed social media posts for one client.

      Assistant Store Manager, Juniper Clothing, Apr 2017 - Dec 2021
      - Opened and closed a mall store with 14 associates.
      - Made weekly schedules and coached the team on sales goals.
      - Changed window displays each season.
      - Received shipments and processed transfers between stores.
      - Called the corporate help desk when the registers or network went down.
      - Handled returns and customer complaints.
      - Prepared the store for inventory twice a year.

      Sales Associate, Paper Lantern Gifts, Sep 2014 - Mar 2017
      - Greeted shoppers and wrapped gifts.
      - Priced and stocked new merchandise.
      - Took custom invitation orders for weddings and showers.

      Education
      Full Stack Certificate (24 weeks), Ironwood Code School, 2022
      Bachelor of Fine Arts, Graphic Design, Marlow College of Art, 2016

      Volunteer Work
      Update the adoption page for a local cat rescue
    labels:
      help_desk: { grade: 1, met: "YNNN?NNNY" }
      systems_admin: { grade: 0, met: "NNNNNN?NNN" }
      senior_developer: { grade: 2, met: "NNY?YYYYNN" }
  - text: |
      SITE RELIABILITY ENGINEER

      Summary
      Engineer with ten years in fast paced, always on environments. Believes in simple designs and good notes. Steady during emergencies and easy to work with. Looking for a local role with less travel.

      Skills
      Red Hat, Ubuntu, AWS, Terraform, Ansible, Docker, Python, Bash, GitLab, Nginx, Prometheus, Incident response

      Experience
      Site Reliability Engineer, Clearpath Claims, Sep 2021 - Present
      - Keep a medical claims platform of about 220 Linux instances available around the clock.
      - Wrote an internal Python web app and API that developers use to request test environments.
      - Built the pipelines that test and release 30 services.
      - Designed cross region database restores and prove them every quarter.
      - Rotate keys, trim permissions and roll out kernel fixes for HIPAA and SOC 2 audits.
      - Manage subnets, firewall rules and site to site VPNs to hospital customers.
      - Flag slow queries for the database team.
      - Lead the review after each outage and track the follow up items in Jira.
      - Plan work in sprints with the platform group.
      - Cut the monthly hosting bill by 22 percent.

      Linux Administrator, Northgate Hosting, Jan 2018 - Aug 2021
      - Built and cared for web, mail and DNS servers for 3,000 customer accounts.
      - Ran a 20 node KVM cluster and moved guests between hosts for maintenance.
      - Replaced manual setup checklists with shell scripts and playbooks.
      - Cleaned up hacked websites and blocked abusive traffic.
      - Restored customer data from nightly copies.
      - Worked escalated tickets from the support floor.

      Data Center Technician, Northgate Hosting, Jun 2016 - Dec 2017
      - Racked and cabled servers and switches.
      - Swapped failed drives and memory.
      - Walked the floor each hour to check power and cooling.
      - Escorted customers and signed for deliveries.

      Delivery Driver, Marco's Pizza Kitchen, Aug 2013 - May 2016
      - Delivered orders on evenings and weekends while in school.
      - Took phone orders and folded boxes between runs.
      - Turned in cash and receipts at the end of the night.

      Education
      B.S. Computer Engineering, Allegheny Institute of Technology, 2016

      Certifications
      Red Hat Certified System Administrator, 2024
    labels:
      help_desk: { grade: 1, met: "Y??NYYNNN" }
      systems_admin: { grade: 3, met: "YYYYYYYYYY" }
      senior_developer: { grade: 2, met: "Y?YNY?YYNN" }
  - text: |
      QA AUTOMATION ANALYST

      Professional Summary
      Thorough and inquisitive analyst who worked up from the support phones. Strong written communication and a knack for finding the problem nobody else can reproduce. Interested in new challenges in the software industry.

      Skills
      Test planning, Selenium, Java, Postman, SQL, Jira, Zendesk, Bitbucket, Windows, Microsoft Office, Attention to detail

      Work History
      QA Automation Analyst, Dockside Software, Jul 2022 - Present
      - Test a warehouse and yard management product used by third party logistics companies.
      - Wrote and maintain a Java framework with 600 automated browser and API checks.
      - Hooked the suite into the nightly Jenkins build.
      - Go over acceptance criteria with the product owner before each sprint.
      - Run select statements to confirm that orders and receipts saved correctly.
      - Work next to six developers and verify their fixes.
      - Sign off on releases and smoke test production afterward.
      - Made a few small bug fixes to the web screens under review.
      - Showed two manual testers how to run the suite.

      Technical Support Representative, Dockside Software, Oct 2019 - Jun 2022
      - Helped customers by phone and screen share with errors in the product.
      - Installed the desktop client on customer PCs and set up label printers and handheld scanners.
      - Used ping and checked ports and wireless signal when devices dropped off.
      - Logged each case and kept the customer updated until it was solved.
      - Led webinars for new warehouse clerks.
      - Wrote release notes and FAQ pages.

      Teller, Bayview Savings, Mar 2016 - Sep 2019
      - Processed deposits, withdrawals and loan payments.
      - Balanced a cash drawer daily and helped load the ATM.
      - Followed identification and large cash reporting rules.
      - Referred customers to the loan officer.
      - Ordered checks and replacement debit cards for customers.

      Cashier, Hartley Hardware, Jun 2014 - Feb 2016
      - Rang up purchases and cut keys.
      - Stocked shelves and changed price tags.
      - Answered the phone and looked up special orders.
      - Mixed paint and filled propane tanks for customers on weekends.

      Education
      Associate of Science, Computer Programming, Bayview Community College, 2021

      Certifications
      ISTQB Certified Tester, Foundation Level
    labels:
      help_desk: { grade: 2, met: "YYYYYYNNY" }
      systems_admin: { grade: 1, met: "YNNNNN?NNY" }
      senior_developer: { grade: 2, met: "NNYNNYYYNY" }
  - text: |
      SCHOOL TECHNOLOGY COORDINATOR

      Summary
      Friendly, resourceful staff member with many years in education. Enjoys helping people who say they are bad with computers. Organized, honest and used to doing a lot with a small budget. Seeking year round employment.

      Skills
      Chromebooks, iPads, Google Workspace, Windows, Word and Excel, Smart boards, Inventory, Classroom management, Patience, First aid

      Experience
      Technology Coordinator, St. Brendan Academy, Aug 2021 - Present
      - The only tech person for 520 students and 60 teachers and office staff.
      - Go to classrooms to get laptops, projectors and printers working again.
      - Replace cracked screens, keyboards and batteries.
      - Enroll and hand out devices every August and collect them in June.
      - Add and remove accounts and decide who can open which folders.
      - Look after the one Windows file server, run its updates and swap the backup drives each Friday.
      - Put in 24 new wireless access points and two switches with a grant.
      - Adjust the web filter on the firewall when teachers need a site opened.
      - Keep a notebook of repairs for the business manager.
      - Give workshops on in-service days and make picture guides for parents.
      - Run sound for concerts and graduation.

      Library Media Aide, Fairmont Elementary School, Sep 2016 - Jun 2021
      - Checked books in and out and read to the younger grades.
      - Supervised the computer lab and helped children log in.
      - Got carts ready for state testing.
      - Ran the book fair twice a year.
      - Covered lunch and bus duty.
      - Laminated and copied materials for teachers.

      Child Care Provider, Self-employed, Jan 2010 - Aug 2016
      - Cared for five children in my home.
      - Planned meals, crafts and outdoor play.
      - Kept attendance and payment records.
      - Talked with parents daily about how their child was doing.

      Photo Lab Clerk, Rexford Drug, May 2005 - Dec 2009
      - Developed film and printed enlargements.
      - Changed paper and chemicals in the machine.
      - Took passport photos and helped on the front register.

      Education
      Associate of Arts, Liberal Studies, Fairmont Junior College, 2005

      Certifications
      CompTIA Network+, 2024
      Google IT Support Certificate, 2021
    labels:
      help_desk: { grade: 3, met: "YYYYYNNYY" }
      systems_admin: { grade: 2, met: "N?N??YN??N" }
      senior_developer: { grade: 1, met: "NNNNNNNNNN" }
  - text: |
      TECHNICAL RECRUITER

      Summary
      High energy relationship builder with a record of beating goals. Eight years connecting great people with great companies in the IT space. Persuasive, competitive and organized. Looking for my next opportunity with a growing organization.

      Skills
      Sourcing, Cold calling, Networking, Negotiation, LinkedIn Recruiter, Bullhorn, Boolean search, Pipeline development, Account management, Microsoft Office

      Experience
      Senior Technical Recruiter, Apexion Staffing, Feb 2022 - Present
      - Fill contract and permanent openings for Java and C# developers, systems administrators and help desk technicians.
      - Meet hiring managers at banks and hospitals to gather job requirements.
      - Screen candidates for experience with AWS, VMware, SQL and Agile teams.
      - Keep an active directory of more than 4,000 local professionals.
      - Negotiate pay rates and start dates.
      - Placed 46 people last year and made President's Club.
      - Host a monthly networking night for the local software community.
      - Mentor two junior recruiters and wrote their call scripts.
      - Check in with contractors on assignment and handle extensions.

      Recruiter, Bluewater Talent, Jun 2018 - Jan 2022
      - Posted jobs and reviewed up to 150 applications a day.
      - Scheduled interviews and prepared candidates.
      - Called references and ordered background checks.
      - Attended college career fairs in three states.
      - Collected time sheets and sorted out pay problems.
      - Brought in seven new client accounts through referrals.

      Ticket Sales Representative, River City Otters Baseball, Jan 2016 - May 2018
      - Made 80 outbound calls a day to sell season and group packages.
      - Entered orders in the ticketing system and printed will call.
      - Gave ballpark tours to company picnic planners.
      - Worked the box office window on game nights.
      - Led the department in renewals in 2017.

      Server, The Brass Tap House, Aug 2012 - Dec 2015
      - Served food and drinks in a busy campus restaurant.
      - Checked identification and closed out tabs.
      - Acted as backup bartender on weekends.
      - Won several contests for selling featured items.
      - Rolled silverware and set up the patio before opening.

      Education
      Bachelor of Arts, Communication, River City University, 2015

      Activities
      Alumni association board member, charity golf outing organizer, adult kickball league captain
    labels:
      help_desk: { grade: 0, met: "YNN?NNNNN" }
      systems_admin: { grade: 0, met: "NNNNNNNNNN" }
      senior_developer: { grade: 0, met: "NNNNNNNNNN" }
  - text: |
      DATABASE DEVELOPER

      Career Overview
      Analytical professional with extensive experience in data and business applications. Self taught in many areas and always studying something new. Reliable, accurate and able to manage several deadlines at once with minimal supervision.

      Skills
      SQL Server, SSIS, Power BI, C#, PowerShell, Data modeling, Git, Octopus Deploy, Excel, Reconciliation

      Work Experience
      Senior Database Developer, Meridian Freight Audit, Apr 2020 - Present
      - Design the data structures behind a system that checks nine million carrier invoices a year.
      - Write C# services that take in EDI files and expose results to the client website over a Web API.
      - Read execution plans and fix the ten most expensive procedures each month.
      - Meet with auditors to work out new rating rules, then code, test and release them.
      - Put all database code under version control with one click deployments.
      - Research and correct production errors reported by account managers.
      - Teach the newer programmers how to write set based code and check their changes.
      - Built lane cost dashboards for the largest shippers.
      - Archived seven years of history without downtime.

      Database Administrator, Sumner County Hospital, Aug 2016 - Mar 2020
      - Installed, upgraded and patched 22 SQL Server instances on Windows clusters.
      - Scheduled full and log backups and took part in the yearly recovery exercise.
      - Granted and reviewed access to patient data.
      - Scripted disk space and failed job alerts.
      - Requested virtual machines and firewall openings from the infrastructure group.
      - Worked assigned tickets and closed them with notes.
      - Carried the on call phone one week a month.

      Report Writer, Sumner County Hospital, Feb 2014 - Jul 2016
      - Produced census and billing reports for department directors.
      - Replaced hand kept spreadsheets with scheduled reports.
      - Checked totals against the general ledger.
      - Prepared quarterly data files for the state health department.

      Accounts Payable Clerk, Gentry Lumber, Jun 2010 - Jan 2014
      - Matched invoices to purchase orders and ran weekly checks.
      - Reconciled vendor statements.
      - Made Excel macros to speed up month end.
      - Mailed 1099 forms each January.

      Education
      Bachelor of Science, Accounting, Sumner State College, 2010
    labels:
      help_desk: { grade: 1, met: "YNNY?YNN?" }
      systems_admin: { grade: 2, met: "N?NNYYYNNY" }
      senior_developer: { grade: 3, met: "NYYYYYYNYY" }
  - text: |
      CNC PROGRAMMER / MACHINIST

      Summary
      Skilled tradesman with 14 years in precision manufacturing. Safety minded with excellent attendance. Mechanically inclined and good with computers. Interested in moving off the shop floor and into a technology career.

      Skills
      Mastercam, G-code, Blueprint reading, GD&T, Troubleshooting, Preventive maintenance, Micrometers and calipers, Shop math, Lean manufacturing, Teamwork

      Experience
      CNC Programmer, Vandalia Precision, May 2019 - Present
      - Develop programs for three and four axis mills from customer models.
      - Prove out each new program and debug it at the machine.
      - Save revisions to the company server and keep setup sheets current.
      - Choose tooling and design fixtures.
      - Reduced cycle time on a repeat pump housing by 30 percent.
      - Meet with engineers about parts that are hard to hold to tolerance.
      - Train apprentices on offsets and safe operation.
      - Worked with the IT contractor when the machines were put on the network.
      - Help the estimator figure run times for quotes.
      - Serve on the plant safety committee.

      Machinist, Hobart Gear Works, Aug 2014 - Apr 2019
      - Set up and ran lathes and mills on second shift.
      - Inspected first pieces and filled out the job ticket.
      - Changed inserts and adjusted for tool wear.
      - Checked coolant and way oil daily.
      - Made replacement shafts and bushings for the maintenance department.
      - Moved material with the overhead crane.

      Machine Operator, Plastiform Inc., Sep 2012 - Jul 2014
      - Ran three injection molding presses.
      - Trimmed, counted and packed parts.
      - Wrote down scrap and downtime each hour.
      - Assisted with mold changes.
      - Kept the work area swept and organized.

      Laborer, Greenway Landscaping, Apr 2011 - Aug 2012
      - Mowed and trimmed commercial properties.
      - Laid pavers and spread mulch.
      - Plowed and salted parking lots in the winter.
      - Sharpened blades and changed oil on mowers.
      - Loaded the trailer each morning and hauled brush to the dump.

      Education
      Machine Tool Certificate, Miami Valley Career Center, 2014
      GED, 2011
      Introduction to Python, online course, 2026

      Additional Information
      Built my own gaming computer and a 3D printer at home. Valid driver's license and reliable transportation. Available for any shift.
    labels:
      help_desk: { grade: 0, met: "YNNNNNNN?" }
      systems_admin: { grade: 0, met: "NNNNNNNNNN" }
      senior_developer: { grade: 1, met: "NNNNNNNNNN" }
