jobs:
  help_desk:
    title: "IT Support Specialist (Tier 1/2)"
    duties:
      - "Answer calls, chats and walk-ups from 600 staff"
      - "Set up, repair and track laptops and phones"
      - "Manage accounts and access"
      - "Document fixes and escalate what cannot be solved"
    requirements:
      - { text: "2+ years in a help desk, desktop support or similar end user technical support role", required: true }
      - { text: "Associate degree in an IT related field or equivalent work experience", required: true }
      - { text: "Installing, configuring and troubleshooting Windows PCs, printers and peripherals", required: true }
      - { text: "User account administration in Active Directory and Microsoft 365", required: true }
      - { text: "Has worked from a ticketing system (ServiceNow, Zendesk, Jira, ConnectWise or the like)", required: true }
      - { text: "Customer service experience, on the phone or face to face", required: true }
      - { text: "Able to write clear how-to guides, procedures or knowledge base articles", required: true }
      - { text: "Experience training users or coworkers", required: true }
      - { text: "macOS support: 1 year (Preferred)", required: false }
      - { text: "Endpoint management with Intune, SCCM or Jamf", required: false }
      - { text: "CompTIA A+ (current) or HDI certification", required: false }
      - { text: "Previous IT or technical work in a healthcare setting is nice to have", required: false }
  sysadmin:
    title: "Network and Systems Administrator"
    duties:
      - "Run the county's servers, storage and network across 14 buildings"
      - "Patch, monitor and back up systems"
      - "Take escalations from the help desk"
      - "Plan upgrades with vendors and keep documentation current"
    requirements:
      - { text: "Five years of progressively responsible experience administering servers and/or networks", required: true }
      - { text: "Bachelor's degree in computer science, information systems or related field; additional directly related experience may be substituted year for year", required: true }
      - { text: "Windows Server administration including Active Directory, Group Policy, DNS and DHCP", required: true }
      - { text: "Production experience with VMware, Hyper-V or another hypervisor", required: true }
      - { text: "Configures and maintains switches, VLANs, firewalls and VPNs", required: true }
      - { text: "Responsible for server data backup, restore testing and disaster recovery", required: true }
      - { text: "Scripting in PowerShell, Python or Bash to automate routine work", required: true }
      - { text: "Has taken part in an after-hours on-call rotation or emergency coverage", required: true }
      - { text: "Active CCNA, CCNP or Microsoft Azure Administrator certification", required: false }
      - { text: "Knowledge of CJIS, NIST 800-series or DISA security standards", required: false }
      - { text: "Experience obtaining quotes, preparing budgets or negotiating with vendors", required: false }
      - { text: "Lead or supervisory experience desirable", required: false }
  field_tech:
    title: "IT Field Technician"
    duties:
      - "Drive to stores, branches and clinics to install and repair equipment"
      - "Run and test cabling and swap network gear"
      - "Close work orders and manage van stock"
      - "Explain the work to site staff"
    requirements:
      - { text: "Field service: 2 years (Required), installing or repairing electronic, computer or telecom equipment at customer locations", required: true }
      - { text: "Hands-on hardware break/fix on desktops, laptops or servers (drives, boards, power supplies, screens)", required: true }
      - { text: "Run, terminate and test Cat5e/Cat6 cabling", required: true }
      - { text: "Basic networking - IP addressing and hooking up routers, switches and access points", required: true }
      - { text: "Valid driver's license; this job is on the road daily and prior work-related driving is expected", required: true }
      - { text: "Use of a multimeter or other electrical or signal test instruments", required: true }
      - { text: "Keeps track of parts, stock or equipment inventory", required: true }
      - { text: "Direct contact with customers or the public", required: true }
      - { text: "Point of sale, ATM or kiosk repair preferred", required: false }
      - { text: "Technical school, military or college training in electronics or information technology", required: false }
      - { text: "Dell, HP or Lenovo warranty service certification, or BICSI Installer", required: false }
      - { text: "VoIP phone installs a plus", required: false }
resumes:
  - text: |
      IT SERVICE DESK ANALYST II
      Summary
      Customer focused technology professional with a knack for explaining things in plain English. Patient, reliable and eager to keep learning. Seeking to take the next step in my career with a growing organization.
      Skills
      Windows 10/11, Active Directory, Office 365, Outlook, Teams, ServiceNow, Bomgar, Duo, VPN, Citrix, iOS, Android, printers, password resets, troubleshooting, documentation, multitasking, typing 65 wpm, soft skills
      Experience
      Service Desk Analyst II, 09/2022 to Current
      Wexley Mutual Insurance - City, State
      First point of contact for 3,200 employees and agents, 35 to 45 calls and chats a day. Remote in to fix Outlook profiles, mapped drives, VPN drops, printing and claims software errors. Unlock accounts, add users to security groups and shared mailboxes and assign licenses in the admin center. Enroll phones in MFA and Intune company portal. Log everything and route to the right resolver group within SLA. First call resolution 81%. Have written about 40 knowledge articles and new analysts listen in with me for their first two weeks. Carry the after hours phone every sixth week. Walk remote workers through rebooting their home routers and checking IP settings. Nominated for a service star by a VP whose presentation I recovered.
      Help Desk Technician (contract), 01/2021 to 08/2022
      Brightpath Staffing for Orrin County Schools - City, State
      Supported teachers, students and parents during and after remote learning. Replaced Chromebook screens, keyboards and batteries, about 900 in total. Imaged staff laptops and set up docks and monitors. Tagged and tracked devices in the asset system. Drove between six buildings in my own car. Reset Google passwords and hooked up projectors and document cameras.
      Customer Care Representative, 05/2016 to 11/2020
      Lumen Valley Electric Cooperative - City, State
      Answered billing and outage calls in a 30 seat call center. Started and stopped service and set up payment arrangements. Calmed down people who had been without power for days. Helped members use the website. Became the unofficial person to ask when somebodys headset or screen wasnt working, which got me interested in IT.
      Server, 08/2012 to 04/2016
      Pancake Pantry Junction - City, State
      Waited tables on weekend mornings, handled cash and cards, trained new servers and did side work. Remembered regulars orders. Covered host stand when needed.
      Education
      Cybersecurity A.A.S., in progress (33 of 64 credits), Orrin County Community College
      High School Diploma, 2012, Lumen Valley High
      Certifications
      CompTIA A+ (2020, renewed 2023 and 2026). ITIL 4 Foundation, 2023. Currently studying for Network+.
      Projects
      Built my own gaming PC and several for friends. Run a small media server and an ad blocker on a Raspberry Pi. Working through an online PowerShell course but have not used it on the job yet.
      Additional Information
      Volunteer at the library's tech help hour for seniors one Saturday a month. Member of the employee fun committee. Comfortable on site, hybrid or remote. Enjoy board games, hiking and my two cats. References available upon request.
      Additional Skills
      asset tracking, billing, call center, cash, chat, Chromebooks, customer service, email, hardware, help desk, imaging, insurance, IP, laptops, monitors, phones, projectors, routers, software, technical support, training
    labels:
      help_desk: { grade: 3, met: "YYYYYYYYN?YN" }
      sysadmin: { grade: 1, met: "NN?NNNNYNNNN" }
      field_tech: { grade: 1, met: "?YN?YNYYN?NN" }
  - text: |
      DIRECTOR OF INFORMATION TECHNOLOGY
      Professional Summary
      Jack of all trades technologist with 20+ years aligning technology to business needs. One man shop mentality with enterprise discipline. If it plugs in, I am responsible for it.
      Technical Proficiencies
      Windows Server 2003-2022, AD, GPO, DNS, DHCP, Exchange, M365, VMware vSphere, Veeam, SonicWall, HP ProCurve, Ubiquiti, SQL Server, Epicor, PowerShell, batch, 3CX, Spiceworks, Novell, Symantec Ghost, Blackberry Enterprise Server, cameras, door access
      Experience
      Director of IT, 03/2014 to Current
      Garrity Stamping & Tool, City, State
      Sole IT staff (plus a summer intern) for a 170 user manufacturer with two plants. Virtualized 14 physical servers on to a three host cluster with iSCSI SAN. Migrated on premise mail to Exchange Online and set up directory sync and MFA. Run nightly backups with an offsite copy and test restores quarterly, which paid off in 2021 when we were hit with ransomware and were shipping again in 30 hours. Patch servers monthly. Manage firewalls, site to site tunnel, VLANs and shop floor wireless. Wrote scripts for new user setup and disk space alerts. Build and repair all PCs, label printers and scanners and take every help request from the owner to the loading dock. Prepare the annual IT budget and negotiate with vendors. Do phishing training for the staff. Keep network diagrams and a hit by a bus binder. On call 24/7.
      Systems Engineer, 06/2008 to 02/2014
      Tri-Point Computer Solutions, City, State
      Traveled to about 35 small business clients, mostly dental, legal and township offices. Installed Small Business Server, workstations, routers and switches. Pulled and punched down Cat5e when needed. Removed viruses. Entered time and tickets in ConnectWise. Quoted projects with the sales rep. Took turns on the emergency pager.
      PC Technician, 10/2003 to 05/2008
      Ravenna Savings, City, State
      Desktop support for 12 branches. Ghosted and rolled out 300 XP machines. Swapped teller printers and monitors. Changed backup tapes. Kept hardware inventory in Access. Assisted network admin with moving from NetWare to Windows.
      Electronics Sales, 08/2001 to 09/2003
      Circuit Shed, City, State
      Sold computers, cameras and service plans. Installed memory and modems at the tech bench. Ran register and unloaded trucks.
      Education
      Associate of Applied Business, Computer Networking, 2003
      Ravenna Technical Institute (closed)
      Certifications
      MCSE Windows Server 2003. A+ 2002 (lifetime). VCP5 (expired). Have not kept up with exams as employer does not pay for them.
      Accomplishments
      Led the ERP upgrade on time and under budget. Cut phone bill 60% by moving to SIP. Got the company through customer cyber security questionnaires and the insurance renewal every year. Wired and brought up the second plant in five weeks.
      Personal
      Amateur radio operator, run the sound board at church and mentor the high school robotics team. I would like to be part of a team again and to be able to take a vacation without a laptop. Title is not important to me.
      Additional Skills
      antivirus, backup, budget, cabling, desktop support, disaster recovery, ERP, firewalls, hardware, help desk, inventory, LAN, migration, NetWare, networking, printers, project management, routers, sales, SAN, scripts, servers, switches, TCP/IP, telephony, upgrades, vendors, VPN, WAN, wireless, workstations
    labels:
      help_desk: { grade: 2, met: "YYYYYY?YNNY?" }
      sysadmin: { grade: 3, met: "YYYYYYYYNNY?" }
      field_tech: { grade: 2, met: "YYYYYNYYNYNY" }
  - text: |
      NETWORK ENGINEER
      Profile
      Cleared professional and Air Force veteran with a background in mission critical networks. Methodical troubleshooter. Works well with cross functional stakeholders to deliver robust and scalable solutions.
      Technical Skills
      Cisco Catalyst, Nexus, ISE, Palo Alto, ASA, BGP, OSPF, STP, HSRP, VLAN, QoS, IPsec, SD-WAN, Aruba wireless, Infoblox DNS/DHCP, SolarWinds, Wireshark, Python, Ansible, Visio, Remedy, fiber, TACLANE, STIGs
      Experience
      Network Engineer II, 11/2020 to Current
      Alderpoint Health System
      - One of five engineers for three hospitals and 40 clinics, about 1,100 switches and 2,800 access points.
      - Replaced end of life access layer across two campuses in overnight windows, racking, patching and cutting over closets.
      - Moved clinics from MPLS to SD-WAN, driving to each site and coordinating with carriers.
      - Write firewall rules and build vendor tunnels.
      - Tier 3 for tickets sent up by the service desk.
      - Automated config backups and port audits with Python.
      - Upgrade device code to close vulnerabilities found by the security team.
      - Present changes to CAB and keep drawings up to date.
      - On call one week in five.
      NOC Technician, 02/2017 to 10/2020
      Prairielight Fiber
      - Watched alarms for a regional carrier on 12 hour nights.
      - Took calls from business customers with circuits down, isolated the fault and gave updates until restored.
      - Dispatched field techs and talked them through card swaps.
      - Provisioned ethernet services and static IP blocks.
      - Wrote outage summaries for management.
      - Trained four new hires on the tools.
      Cyber Transport Systems Technician (SSgt), 01/2011 to 01/2017
      United States Air Force
      - Installed and maintained classified and unclassified network equipment for a base of 5,000 users.
      - Ran, terminated and tested copper and fiber.
      - Deployed twice, setting up satellite fed networks and VoIP phones in tents.
      - Supervised three airmen and wrote their performance reports.
      - Accountable for cryptographic equipment and keys.
      - Spent first year at the comm focal point taking trouble calls and resetting accounts.
      Lifeguard, 05/2008 to 09/2010
      City of Fallow Springs
      - Guarded outdoor pool, taught swim lessons and tested water.
      - Worked the admission window and cleaned locker rooms.
      Education
      A.A.S. Electronic Systems Technology, Community College of the Air Force, 2016
      B.S. Network Operations, Fallow State Online, 90 credits, not finished
      Certifications
      CCNP Enterprise (active through 2027). CCNA. Security+ CE (lapsed 2020). Secret clearance last held 2017.
      Achievements
      Tracked down an intermittent multicast problem affecting heart monitors that two vendors had not been able to find. Brought up network for a 60 bed surge unit in four days. Airman of the Quarter, twice. Received spot bonus for data center core replacement with zero unplanned downtime.
      Other
      Keep a virtual lab at home for practice and am starting to look at cloud networking. Powerlifting, motorcycles and coaching youth wrestling. Willing to travel occasionally. Prefer a role that stays on the network side, though I will help wherever I am needed.
      Additional Skills
      Air Force, automation, backups, cabling, change management, circuits, data center, documentation, encryption, ethernet, firewalls, LAN, monitoring, MPLS, routers, routing, satellite, security, supervision, switches, TCP/IP, troubleshooting, VoIP, VPN, WAN, wireless
    labels:
      help_desk: { grade: 1, met: "?YNNYY?YNNNY" }
      sysadmin: { grade: 2, met: "YYNNYNYYYYNY" }
      field_tech: { grade: 2, met: "?NYYY?YYNYNY" }
  - text: |
      FIELD SERVICE ENGINEER
      Summary
      Road warrior with 19 years fixing equipment at the customers site. Self directed, good with my hands and good with people. Clean driving record and own tools.
      Highlights
      POS, self checkout, pin pads, thermal and laser printers, PCs, scales, kiosks, break fix, preventive maintenance, IMAC, Cat6, toner and probe, multimeter, ladders, parts inventory, smart hands, time management, Windows
      Work Experience
      Field Service Engineer, 04/2016 to Current
      Keystroke Retail Services - City, State
      Cover a 120 mile territory from home in a company van, 4 to 6 calls a day at grocery, pharmacy and fast food chains. Diagnose and replace registers, scanners, receipt printers, payment terminals and back office PCs. Swap system boards, drives and power supplies and reload the Windows image. Rebuild bill and coin acceptors. Replace pre configured routers, switches and access points with the NOC on the phone, set static IPs and ping test. Run and terminate new data drops and test them. Accept, update and close work orders on the phone app to meet 4 hour response contracts. Keep $18,000 trunk stock and ship back defectives. Show store managers how to use new equipment and get sign off. On call every third weekend. Lead tech on overnight lane installs for 11 new stores. New techs ride with me.
      Copier Technician, 09/2010 to 03/2016
      Dunleavy Office Systems - City, State
      Serviced black and white and color MFPs for 250 accounts. Replaced fusers, drums and feed rollers and did scheduled PMs. Read wiring diagrams and checked sensors and boards with a meter. Connected machines to customer networks, loaded print drivers and set up scan to email and folder. Trained key operators. Lowest call back rate in the branch in 2014.
      Satellite TV Installer, 06/2007 to 08/2010
      SkyReach Installations - City, State
      Mounted and aimed dishes, fished coax through attics and crawl spaces and hooked up receivers. Carried a 28 ft ladder. Explained remote and guide to customers. Paid by the job. Sold surge protectors and protection plans.
      Car Audio Installer, 03/2003 to 05/2007
      Bass Cave - City, State
      Installed stereos, amps, alarms and remote starters. Soldered and built custom boxes. Wrote up estimates and rang out customers on Saturdays. Kept the bay clean.
      Education
      Electronics Technology diploma, 2003
      Dunleavy Area Vo-Tech
      Dunleavy High School, 2002
      Certifications
      A+ (2012, expired). State registered scale service agent. Various manufacturer courses on printers and self checkout. Scissor lift card.
      Accomplishments
      First time fix rate of 92%, top ten of 300 techs nationally. Over 400,000 company miles with no accident or ticket. Customer asked for me by name for their flagship store remodel. Came up with a cleaning procedure for coin units that was sent out as a bulletin.
      Additional Information
      Can lift 70 lbs and work off hours. Have passed background checks for pharmacy and airport access. Restore pinball machines in my garage as a hobby. Would be interested in an inside position or a smaller territory since the windshield time is getting old.
      Additional Skills
      alarms, audio, cabling, copiers, customer service, diagnostics, drivers, electronics, hardware, installation, inventory, networks, printers, repair, routers, satellite, scanners, soldering, switches, wiring diagrams
    labels:
      help_desk: { grade: 2, met: "?YYN?Y?YNNN?" }
      sysadmin: { grade: 1, met: "NNNNNNNYNNNY" }
      field_tech: { grade: 3, met: "YYYYYYYYYYN?" }
  - text: |
      LINUX SYSTEMS ADMINISTRATOR / RESEARCH COMPUTING
      Summary
      Former biologist who fell in to system administration and stayed. Curious, thorough, and fond of plain text. Looking for stable work not dependent on grant cycles.
      Skills
      RHEL, Rocky, Ubuntu, Bash, Python, Ansible, Slurm, KVM, Proxmox, ZFS, NFS, Bacula, LDAP, BIND, DHCP, iptables, Apache, PostgreSQL, Zabbix, Grafana, Git, Request Tracker, macOS, R, LaTeX, some AWS
      Experience
      Systems Administrator III, 08/2018 to Current
      Thornbury University, Institute for Genome Sciences
      Administer a 96 node cluster, 40 virtual machines and 2.4 PB of storage for about 300 researchers. Provision and patch everything through Ansible. Run nightly disk and tape backups, wrote the disaster recovery plan and exercise it yearly. Maintain internal DNS and DHCP, campus networking handles the switches and border firewall. Joined Linux hosts to the campus Active Directory for logins. Remediate monthly vulnerability scans and implemented NIST 800-171 controls for a restricted data enclave. Rack servers and replace failed drives, DIMMs and power supplies. Answer 10-15 tickets a day and hold weekly office hours. Teach an intro to the command line workshop each semester and keep up the user wiki. Respond to monitoring pages nights and weekends, shared with one colleague. Get quotes and write specs for purchases.
      IT Support Associate, 01/2014 to 07/2018
      Thornbury University, Department of Biology
      Desk side support for 120 faculty, staff and grad students, about two thirds Mac and the rest Windows 7 and 10. Set up new computers, installed Office and statistics software and sorted out email, wifi and printer trouble. Kept ancient instrument PCs alive. Ran the poster printer and the seminar room AV. Supervised two student workers. Did the annual equipment inventory. Took over the department web and file servers when the previous person retired.
      Research Technician, 09/2009 to 12/2013
      Thornbury University, Plant Pathology
      Extracted DNA, ran PCR and maintained greenhouse experiments. Wrote Perl scripts to process sequence data since nobody else wanted to. Ordered lab supplies and served as safety contact. Co-author on three papers.
      Graduate Teaching Assistant, 08/2006 to 05/2009
      Easterly State University
      Taught two lab sections of general biology per term, graded reports and held review sessions. Collected field samples in summer.
      Education
      Ph.D. program in Botany, 2006 to 2009, left without degree
      Easterly State University
      B.S. Biology, 2006
      Marrow Lake College
      Certifications
      Red Hat Certified System Administrator, 2017 (no longer current).
      Selected Work
      Moved 1.1 PB to a new storage system over six weeks with one four hour outage. Migrated all hosts off CentOS 7 before end of life. Reduced median queue wait by half by reworking fair share policy. Small patches accepted to two open source scheduling tools. Staff excellence award 2022.
      Interests
      Native plant gardening, birding, choral singing and repairing old film cameras. I serve on the staff senate parking committee, which has taught me a great deal about conflict resolution. Happy to work on site, and I commute by bicycle all year.
      Additional Skills
      automation, backup, biology, clusters, documentation, email, hardware, inventory, lab safety, Linux, Mac, monitoring, PCR, Perl, printers, purchasing, research, scripting, security, storage, teaching, UNIX, web servers, wiki
    labels:
      help_desk: { grade: 2, met: "YYYNYYYYYNNN" }
      sysadmin: { grade: 2, met: "YYNYNYYYNYYY" }
      field_tech: { grade: 1, met: "NYN?NNYYNNNN" }
  - text: |
      ASPIRING IT PROFESSIONAL
      Objective
      Motivated career changer with a life long passion for technology seeking an entry level role in help desk, networking, cloud or cyber security. Fast learner with a growth mindset who will out work anybody.
      Skills
      Windows, macOS, Linux, TCP/IP, DNS, DHCP, Active Directory, Azure, AWS, Python, Wireshark, Kali, SIEM, virtualization, hardware, soldering, customer service, leadership, communication, critical thinking, Microsoft Office, Spanish (native)
      Experience
      Repair Genius, 10/2025 to Current
      FixFox Phone & Computer - City, State
      - Check in walk in customers, ask questions to figure out the problem and give a quote.
      - Replace screens, batteries and charge ports on iPhones and Androids, 8 to 10 a day.
      - Upgrade laptops to SSD, replace fans and keyboards, reinstall Windows 11 and macOS and move data over.
      - Remove malware and pop ups and set up email for older customers.
      - Keep notes on each ticket in RepairShopr and call with updates.
      - Count parts weekly, ring up sales and close the register.
      Delivery Associate, 03/2022 to 09/2025
      Swiftbox Logistics - City, State
      - Delivered 250+ packages a day in a company van using handheld and GPS.
      - Did daily vehicle inspection and kept a perfect safe driving score.
      - Lifted up to 50 lbs in all weather.
      - Took new drivers on ride alongs.
      - Rescued other routes after finishing mine.
      - Listened to certification courses between stops.
      Assistant Store Manager, 07/2017 to 02/2022
      Dollar Junction - City, State
      - Opened and closed, supervised 3 to 5 associates and made bank deposits.
      - Worked freight and set planograms.
      - Handled returns and complaints.
      - Called the help desk and followed their steps when registers or the internet went down.
      - Helped with interviews and scheduling.
      - Kept shrink under the district average.
      Warehouse Associate, 06/2015 to 06/2017
      Carraway Furniture - City, State
      - Unloaded containers and assembled tables and beds.
      - Pulled orders and loaded customer vehicles.
      - Touched up scratches and kept the dock swept.
      Education
      IT Support and Cybersecurity Bootcamp (24 weeks), 2025
      Launchgate Tech Academy
      Labs included setting up a domain controller, creating users and group policies, subnetting and a mock ticket system.
      High School Diploma, 2015
      Carraway East High School
      Certifications
      CompTIA A+, 06/2025. Google IT Support Certificate, 2024. Security+ scheduled for February.
      Home Lab
      Old office desktop running VirtualBox with Windows Server evaluation and two clients. Flashed my router with open source firmware and made a guest network. Top 8% on a capture the flag practice site. Made a free tier cloud account and hosted my resume on it.
      About Me
      I have been the family tech support since I was ten years old. I know I dont have the years yet but I bring real world work ethic and I know how to treat a customer. Available for any shift including nights and weekends, have my own car and valid license. Outside of work I like basketball, anime and spending time with my son.
      Additional Skills
      assembly, cash register, cloud, computers, delivery, deposits, driving, email, firewalls, GPS, help desk, inventory, laptops, malware, networking, phones, repair, retail, scheduling, security, servers, troubleshooting, warehouse
    labels:
      help_desk: { grade: 2, met: "N?Y?YYNYYNYN" }
      sysadmin: { grade: 1, met: "NN?NNN?NNNNY" }
      field_tech: { grade: 2, met: "NYN?YNYYNYNN" }
  - text: |
      BROADBAND TECHNICIAN IV
      Summary
      Telecommunications tech with experience in copper, coax and fiber. Safety first attitude. Gets it done right the first time and leaves the customer happy.
      Skills
      FTTH, GPON, DOCSIS, fusion splicing, OTDR, signal meter, Cat5e/6, 66 and 110 blocks, modems, routers, mesh wifi, hosted voice, POTS, pole climbing, bucket truck, hand and power tools, CPR, upselling
      Experience
      Business Services Technician IV, 05/2019 to Current
      Ridgeline Cable & Fiber, City, State
      Install and repair internet, phone and video for small and medium business, 5 or 6 dispatches a day in a company truck. Survey the site, extend the demarc, run and terminate cable above ceilings and certify it. Mount and turn up gateways, managed switches and access points, set static IPs and bridge mode and prove out with my laptop. Install VoIP phones and show the staff how to transfer and get voicemail. Work with the customers IT person to show whether the trouble is on our side or theirs. Splice and shoot fiber. Close jobs with notes and photos in the workforce app within the appointment window. Keep truck stocked and account for serialized equipment. Standby rotation one week a month plus storm duty. Peer mentor for new hires.
      Residential Installer, 08/2013 to 04/2019
      Ridgeline Cable & Fiber, City, State
      Hung drops, wired outlets and installed modems and set top boxes. Tracked down ingress and bad fittings. Connected customers computers, phones and smart TVs to wifi and educated them on the services. Worked from 28 foot ladder and gaffs. Collected past due balances at the door on occasion. Met repeat rate and sales referral goals.
      Alarm Installer Helper, 02/2010 to 07/2013
      Watchtower Home Security, City, State
      Pre wired new construction from blueprints. Mounted panels, contacts, motions and cameras. Checked circuits with a multimeter. Tested signals to the central station. Replaced batteries on service calls. Did most of the attic work being the new guy.
      Tire Technician, 06/2006 to 01/2010
      Big Wheel Tire & Lube, City, State
      Mounted and balanced tires, fixed flats and changed oil. Did courtesy inspections and road calls. Put away stock. Opened the shop on Saturdays.
      Education
      High School Diploma, 2006
      Ridgeline Senior High
      Company progression courses levels I thru IV
      Certifications
      Certified Fiber Optic Technician 2020. OSHA 10. Valid drivers license with DOT medical card. Started CCNA self study in 2023 but have not tested.
      Recognition
      Customer survey average 9.7 out of 10. Technician of the quarter three times. Went out of state for five weeks of hurricane restoration in 2022. Safety committee rep for my garage.
      Additional Information
      Not afraid of heights, tight spaces or dogs. Ladder weight rated and can carry 80 lbs. I wired my church and my brother in laws shop for network and cameras on my own time. Enjoy bass fishing and smoking meat. Company has been moving more work to contractors and I want to get in to the IT side before my knees give out.
      Additional Skills
      access points, alarms, blueprints, cable, cameras, construction, customer education, dispatch, fiber optics, installation, internet, IP, ladders, low voltage, mentoring, modems, repair, safety, sales, splicing, switches, telephone, testing, video, wiring
    labels:
      help_desk: { grade: 1, met: "??NN?YNYNNNN" }
      sysadmin: { grade: 1, met: "NNNN?NNYNNN?" }
      field_tech: { grade: 3, met: "YNYYYYYYN?NY" }
  - text: |
      CUSTOMER SUCCESS HERO, TIER 2
      Summary
      Empathetic problem solver and former teacher who loves turning frustrated users in to fans. Clear writer. Thrives in fast moving remote first teams.
      Skills
      Zendesk, Jira, Slack, Zoom, Salesforce, Google Workspace, Excel, basic SQL, browser dev tools, SSO/SAML, CSV imports, APIs, Loom, knowledge base, onboarding, webinars, CSAT, de-escalation, curriculum design
      Experience
      Tier 2 Support Specialist, 06/2022 to Current
      Rosterly (scheduling software)
      Handle escalated email, chat and phone tickets from office managers and their staff, around 25 a day. Screen share to troubleshoot login, permission, calendar sync and printing problems on Windows, Mac and mobile. Reset two factor and help customer admins connect single sign on. Query the database read only and check logs to reproduce bugs, then write them up for engineering. Hold 97% satisfaction and meet first response SLA. Own the help center, 180 articles. Train each new Tier 1 class. Take a weekend on call shift monthly to post status page updates during incidents. Share top ticket drivers with the product team every sprint.
      Support Specialist, 07/2020 to 05/2022
      Rosterly
      Front line live chat, three at a time. Answered how to and billing questions, issued refunds and cleaned up spreadsheets for import. Hosted the weekly getting started webinar. Built out macros that cut handle time by a fifth. Passed upgrade leads to sales.
      Sixth Grade Teacher and Building Tech Liaison, 08/2011 to 06/2020
      Fairmount Ridge Middle School
      Taught language arts and social studies to 110 students a year. Communicated with parents and differentiated for a wide range of learners. For a small stipend was the first person colleagues called about smart boards, the gradebook and the laptop cart before putting in a request to district IT. Led staff development on Google Classroom, which suddenly became very popular in March 2020. Grade level chair for three years. Advised the newspaper club.
      Substitute Teacher, 09/2009 to 06/2011
      Various districts
      Covered K-12 classrooms on short notice, followed lesson plans and kept order. Completed a twelve week maternity leave assignment in fourth grade. Tutored reading in the evenings.
      Resident Assistant, 08/2007 to 05/2009
      Fairmount College
      Responsible for a floor of 42 first year students. Planned programs, did duty rounds and mediated room mate disputes. Staffed the hall desk.
      Education
      B.S. Middle Childhood Education, 2009
      Fairmount College
      M.Ed. Instructional Technology, 15 credits completed
      Certifications
      State teaching license (expired 2022). Google Certified Educator Level 2 (expired). Zendesk support administrator, 2024.
      Wins
      Saved a $90k account by finding a time zone bug that had been open for a year. Help center rewrite reduced tickets per customer 18%. Voted most helpful teammate at the 2025 retreat. Wrote the team's tone and style guide.
      Outside Work
      Crossword constructor, library trustee and slow but steady runner. After six years at my kitchen table I would welcome being around people again and am open to on site roles, including internal IT, training or implementation.
      Additional Skills
      billing, chat, classroom management, coaching, customer support, databases, documentation, editing, email, escalations, lesson plans, Mac, mediation, newspaper, presentations, SaaS, spreadsheets, staff development, teaching, technical writing, tickets, troubleshooting, tutoring, Windows
    labels:
      help_desk: { grade: 2, met: "YY?NYYYYYNNN" }
      sysadmin: { grade: 0, met: "NNNNNNNYNNN?" }
      field_tech: { grade: 0, met: "NNNNNNNYNNNN" }
  - text: |
      BIOMEDICAL EQUIPMENT TECHNICIAN II
      Professional Summary
      Skilled electronics technician with 16 years supporting life saving equipment. Conscientious and thorough with documentation. Communicates effectively with clinical staff, vendors and management.
      Core Qualifications
      Patient monitors, infusion pumps, defibrillators, telemetry, electrical safety, calibration, preventive maintenance, schematics, oscilloscope, DMM, soldering, CMMS, HIPAA, Joint Commission, basic networking, Word, Excel
      Experience
      BMET II, 10/2017 to Current
      Sablewood Medical Center - City, State
      - Inspect, repair and calibrate about 1,400 devices in ICU, ER and surgery.
      - Respond to calls from nurses, often with a patient on the table, and sort out user error from real failure.
      - Open and close work orders in the maintenance system, 100% on time for high risk PMs.
      - Assign IP addresses to bedside monitors and trace wall jacks with IT when they drop off the central station.
      - Replace hard drives and load vendor approved patches on Windows based carts.
      - Drive hospital van to nine outlying clinics each month.
      - Order parts and manage the shop stock.
      - Give in-services on new equipment.
      - Take call one week in four.
      Field Service Technician, 03/2013 to 09/2017
      Clearwell Dental Equipment - City, State
      - Installed and repaired chairs, compressors, sterilizers and x-ray units across half the state.
      - Loaded imaging software and sensor drivers on office PCs.
      - Ran low voltage control wire and tubing during build outs.
      - Managed van inventory and scheduled my own calls.
      - Wrote up invoices and recommended replacements.
      - Overnight travel about five nights a month.
      Bench Technician, 07/2010 to 02/2013
      Ardent Circuit Works - City, State
      - Tested and debugged power supply boards to component level.
      - Reworked surface mount parts under microscope.
      - Recorded failures for the quality engineer.
      - Followed ESD procedures and built simple test fixtures.
      Patient Transporter, 05/2005 to 06/2010
      Sablewood Medical Center - City, State
      - Moved patients by wheelchair and stretcher to tests and discharge.
      - Delivered specimens, oxygen and pumps to the units.
      - Worked evenings while attending college.
      - Reassured anxious patients and families.
      Education
      A.A.S. Electronics Engineering Technology, biomedical option, 2010
      Sablewood Technical College
      Certifications
      CBET, 2019, current. Factory schools for anesthesia machines and two monitor lines. Network+ 2018, expired 2021. Valid drivers license.
      Accomplishments
      Brought pump repairs in house saving about $52,000 per year. Coordinated a recall affecting 600 modules in three weeks without taking any unit short. Represented the shop on the team that connected monitors to the electronic chart. Good Catch safety award in 2023 for spotting a pattern of cracked connectors.
      Additional Information
      Up to date on all immunizations and hospital background checks. Able to lift 50 pounds and work in sterile areas. Hobbies include 3D printing, tube amplifiers and kayaking. I have found the networked side of the job the most interesting the last few years and would consider either a senior biomed position or a move toward information systems.
      Additional Skills
      boards, calibration, compressors, customer service, dental, documentation, drivers, electronics, ESD, field service, hard drives, hospital, installation, inventory, invoices, IP, medical equipment, monitors, power supplies, repair, safety, testing, Windows, wiring, x-ray
    labels:
      help_desk: { grade: 1, met: "???N?YNYNNNY" }
      sysadmin: { grade: 1, met: "NNNNNNNYNNNN" }
      field_tech: { grade: 2, met: "YYNYYYYYNYNN" }
  - text: |
      OFFICE MANAGER / SYSTEMS ADMINISTRATOR
      Summary
      Versatile administrative professional and go to person for everything. Resourceful and discreet. Keeps a busy office running smoothly so that the professionals can focus on clients.
      Highlights
      Office administration, Microsoft 365, SharePoint, Clio administrator, QuickBooks, payroll, onboarding, vendor management, budgets, phone system, records retention, event planning, notary, proofreading, troubleshooting, supervision
      Experience
      Office Manager / Systems Administrator, 01/2016 to Current
      Pell, Okafor & Strand LLP, City, State
      Run business operations for a 24 person law firm and supervise the receptionist and two clerks. Act as in house contact for all technology. Add and remove users, reset passwords and assign licenses in the Microsoft 365 portal and the practice management system. Unbox and set up Windows laptops, monitors and desk phones for new hires and give them a half day of training. Help attorneys with Outlook, Word formatting, Zoom hearings, their iPhones and the copier. Anything to do with the server, firewall or backups I send to our outside IT company and follow up until its fixed. Keep the list of who has which equipment and warranty dates. Wrote the office how to manual. Also do billing, trust deposits, payroll and benefits renewal. Managed our 2022 move including scheduling the cabling contractor and internet cut over.
      Legal Secretary, 04/2009 to 12/2015
      Harmon Teague, P.C., City, State
      Supported three attorneys in estate planning and probate. Typed from dictation, prepared wills and inventories and e-filed with the court. Kept calendars and greeted clients. Built Word templates with merge fields which the entire office adopted. Was the super user during the change to a new document system.
      Travel Agent, 06/2003 to 03/2009
      Wanderwell Travel, City, State
      Booked air, cruise and tour packages on Sabre for leisure and small corporate accounts. Rebooked stranded clients at all hours. Took payments and did the weekly airline report. Escorted two group trips to Ireland.
      Receptionist, 09/2001 to 05/2003
      Glenmoor Veterinary Clinic, City, State
      Answered phones, made appointments, checked out clients and balanced the drawer. Filed charts, sent reminder cards and held the occasional cat.
      Education
      Certificate in Travel and Tourism, 2003
      Glenmoor Business School
      English major, three semesters, Glenmoor State
      High School Diploma, 1999
      Certifications
      Microsoft Office Specialist, Word 2013. Notary Public. Microsoft 365 Fundamentals (MS-900), 2024.
      Accomplishments
      Got everyone working from home in four days in 2020. Led the project to scan and shred 900 boxes of closed files, ending a $700 a month storage bill. Renegotiated copier and phone contracts for a 22% savings. Stopped a wire fraud attempt by noticing a misspelled email address, and afterwards arranged security awareness training for the firm.
      Additional Information
      The senior partners are retiring and the firm will merge next year. The computer side has become my favorite part of the day and I would like to do more of it. Member of the local legal administrators chapter. I enjoy genealogy, knitting and travel, and keep the website updated for my garden club.
      Additional Skills
      administration, benefits, billing, calendars, clients, contracts, copier, dictation, Excel, filing, laptops, legal, negotiating, office manager, Outlook, payroll, phones, probate, receptionist, Sabre, scanning, templates, training, travel, website, Word
    labels:
      help_desk: { grade: 2, met: "??Y?NYYYNNNN" }
      sysadmin: { grade: 1, met: "NNNNNNNNNNYY" }
      field_tech: { grade: 0, met: "NNNNNNYYNNN?" }
  - text: |
      DIRECT SUPPORT SPECIALIST / NETWORK COORDINATOR
      Summary
      Person centered human services professional with experience providing tiered support, resolving escalations and navigating complex systems. Strong advocate and team player with excellent documentation skills.
      Skills
      Support plans, crisis intervention, incident tickets, provider network, case notes, Therap, Microsoft Word and Outlook, HIPAA, medication administration, on call, field visits, training, scheduling, active listening, community resources
      Experience
      Family Support Network Coordinator, 02/2020 to Current
      Open Gate Community Services
      Coordinate a network of 45 respite providers serving families of people with developmental disabilities in four counties. Staff the help line, about 20 calls a day, triage the need and escalate urgent cases to the clinical team. Make field visits in my own vehicle to assess homes. Open, track and close service requests in the state system within required timelines. Troubleshoot gaps in coverage. Recruit providers and teach their orientation. Facilitate a monthly parent support group in person and on Zoom. Rotate the after hours emergency phone. Wrote a 30 page resource guide. Prepare quarterly numbers for our funder.
      Residential Program Administrator, 06/2014 to 01/2020
      Open Gate Community Services
      Managed two group homes with eight residents and 16 staff. Hired, scheduled and evaluated. Oversaw medical appointments, personal funds and petty cash. Investigated incidents and wrote corrective plans. Kept homes ready for licensing. Put in maintenance and computer requests and followed up. Covered overnight shifts more often than I would like to remember. Met with guardians and case managers for annual plans.
      Direct Support Professional, 09/2009 to 05/2014
      Hearthstone Living
      Assisted adults with cooking, hygiene, budgeting and getting out in the community. Passed meds. Followed behavior plans and took data. Drove the wheelchair van. Helped one gentleman use his picture communication tablet and another get his first job. Completed daily notes.
      Front Desk Clerk, 05/2006 to 08/2009
      Slumber Inn
      Checked guests in and out, took reservations and ran night audit. Made key cards and gave out the wifi password. Balanced the cash drawer. Set out breakfast and dealt with noise complaints.
      Education
      Bachelor of Social Work, 2013
      Larkin State University
      Master of Social Work, one semester 2017, withdrew
      Certifications
      Crisis prevention instructor, current. CPR and First Aid. Medication certification (lapsed 2021). Valid drivers license with good record.
      Accomplishments
      Cut the respite wait list from 14 months to five. Both homes had perfect licensing reviews in 2018. Testified to a legislative committee on direct care wages. Agency Mission Award 2022. Started a sibling day camp that now serves 25 kids each summer.
      Volunteer
      Special needs bowling coach for eleven years. Crisis text volunteer during the pandemic. Deacon at my church, responsible for visiting shut ins.
      Goals
      I have loved this work but am experiencing some burn out and am exploring support roles in other sectors where patience and follow through matter. I pick up new computer programs without much trouble and people tell me that I have a calming phone voice.
      Additional Skills
      administrator, advocacy, assessments, budgeting, case management, cash, crisis, documentation, driving, escalation, front desk, help line, hiring, licensing, network, night audit, phone, recruiting, reports, scheduling, social work, support, systems, triage
    labels:
      help_desk: { grade: 0, met: "NNNNNYYYNNNN" }
      sysadmin: { grade: 0, met: "NNNNNNNYNN?Y" }
      field_tech: { grade: 0, met: "NNNNYNNYNNNN" }
  - text: |
      FIELD TECHNICIAN, ENVIRONMENTAL
      Summary
      Outdoor oriented technician with a strong record of accurate data collection and safe work. Comfortable working alone in remote locations. Looking for year round employment with less overnight travel.
      Skills
      Monitoring networks, groundwater systems, sampling, data loggers, calibration, pumps, troubleshooting, GPS, ArcGIS, Excel, Word, chain of custody, field reports, remediation, hand tools, trailers, ATV, client contact
      Work History
      Senior Field Technician, 04/2018 to Current
      Basalt Environmental Consulting - City, State
      Maintain a network of 220 monitoring wells at landfills and former gas stations in three states. Drive a company pickup about 30,000 miles a year and am out two or three nights a week. Collect low flow samples, calibrate meters each morning and download level loggers to a laptop. Perform monthly preventive maintenance on six remediation systems, changing filters, belts and float switches and checking motors with a multimeter. Respond to system alarms on weekends. Call in utility locate tickets and oversee drillers. Talk with property owners and tenants to arrange access. Enter readings in spreadsheets and write daily reports. Keep the equipment room inventory. Train summer staff on sampling procedures and wrote our checklist for it. Carry coolers and generators up to 60 lbs over rough ground.
      Construction Materials Tester, 05/2014 to 03/2018
      Plumbline Geotechnical - City, State
      Dispatched daily to job sites to test soil compaction and fresh concrete. Made and broke cylinders. Read plans and specs to find test locations. Told contractors when they failed, and stood my ground. Ran proctors and sieves in the lab over the winter. Submitted reports by tablet before leaving site.
      Irrigation Service Tech, 03/2010 to 10/2013
      Rainmaker Lawn Sprinklers - City, State
      Started up, repaired and winterized residential systems, 8 to 12 stops a day. Programmed controllers, located valves and spliced broken wires. Glued pipe and adjusted heads. Explained the timer to home owners and collected checks. Laid off each winter and plowed snow.
      Lift Operator, 11/2007 to 03/2010 (seasonal)
      Mount Corrigan Ski Area - City, State
      Loaded guests safely, scanned tickets, shoveled ramps and did morning checks. Radioed mechanics about faults. Worked on the trail crew in summer.
      Education
      A.S. Natural Resources, 2009
      Corrigan Mountain College
      Coursework in hydrology, soils, surveying and intro to computers.
      Certifications
      HAZWOPER 40 hour with current refresher. Nuclear gauge safety. Concrete field testing grade I (expired 2019). First aid. Drivers license, no violations.
      Accomplishments
      No samples rejected by the lab for holding time or paperwork in over five years. Kept treatment system uptime above 95% at our largest client. Built a cart for the sampling gear that the other offices have copied. Zero injuries.
      Personal
      Search and rescue volunteer, fly fisherman and new dad. I am a practical person who can usually figure out how something works by looking at it. Willing to take classes or get certified in whatever is needed, and can give two weeks notice at any time.
      Additional Skills
      alarms, calibration, concrete, construction, controllers, data collection, driving, equipment, field service, generators, inspection, inventory, irrigation, lab, laptop, maintenance, meters, monitoring, motors, network, plans, repair, reports, safety, sampling, systems, technician, testing, tickets, wiring
    labels:
      help_desk: { grade: 0, met: "NNNNNYYYNNNN" }
      sysadmin: { grade: 0, met: "NNNNNNNYNNN?" }
      field_tech: { grade: 1, met: "?NNNYYYYNNNN" }
  - text: |
      TECHNICAL RECRUITER / TALENT PARTNER, INFRASTRUCTURE
      Summary
      Relationship builder with deep knowledge of the IT landscape. Speaks fluent geek. Full desk producer with a large network and a reputation for honesty with candidates and clients alike.
      Specialties
      Help desk, desktop support, systems administrators, network engineers, Cisco, CCNA, VMware, Azure, Active Directory, Office 365, ServiceNow, Linux, cyber security, Boolean search, Bullhorn, LinkedIn Recruiter, negotiation, Excel, PowerPoint
      Experience
      Senior Technical Recruiter, 03/2019 to Current
      Northbeam Technology Staffing, City, State
      - Source, screen and place infrastructure talent from Tier 1 help desk through architect, 45 to 55 starts a year.
      - Staffed a 30 technician team for a Windows 11 rollout of 9,000 devices at a hospital system.
      - Filled roles requiring BGP, Palo Alto firewalls, PowerShell, SCCM, Intune and Veeam.
      - Conduct intake calls with IT directors to understand their environment.
      - Verify A+, Network+ and Security+ certifications for government contracts.
      - Make 50 calls a day and log all activity in the applicant tracking system.
      - Check in with contractors on assignment and resolve time card and performance issues.
      - Lead a pod of three junior recruiters and run their training.
      Account Executive, 08/2015 to 02/2019
      Vantrell Business Communications, City, State
      - Sold internet circuits, hosted phones and managed IT packages to small businesses.
      - Knocked on 40 doors a day in an assigned territory.
      - Brought in a sales engineer for site surveys and technical design.
      - Prepared proposals and handed signed orders to the install team.
      - 112% of quota in 2017 and 104% in 2018.
      Management Trainee / Assistant Manager, 06/2012 to 07/2015
      Roadrunner Car Rental, City, State
      - Rented cars, sold coverage and picked up customers.
      - Supervised five agents and porters at an airport location.
      - Managed fleet counts, receivables and the daily cash report.
      - Washed cars in a suit.
      - Raised branch service score by nine points.
      Student Caller, 09/2009 to 05/2012
      Ashby University Annual Fund, City, State
      - Phoned alumni for donations three nights a week.
      - Raised over $60,000 and updated contact records.
      - Coached new callers as a senior.
      Education
      B.A. Marketing, 2012
      Ashby University
      Social chair of fraternity, club lacrosse.
      Certifications
      Certified internet recruiter, 2020 (expired). Completed a four hour IT fundamentals for recruiters course.
      Achievements
      Presidents Club 2021, 2022 and 2024. Built weekly gross profit to $19,000. Contractor fall off rate under 5%, best in the office. Opened four new accounts by referral from people I had placed. Host a quarterly happy hour for local sysadmins which draws about 60 people.
      Additional Information
      After years of hearing about these jobs I am curious about the other side of the table and open to service delivery, vendor management or internal talent roles. Golf, fantasy sports, and volunteer doing mock interviews for veterans leaving the service. Available to start immediately and flexible on compensation structure.
      Additional Skills
      account management, applicant tracking, cold calling, contracts, desktop, firewalls, fundraising, help desk, infrastructure, interviewing, marketing, networking, proposals, quota, recruiting, sales, screening, servers, sourcing, staffing, telecommunications, training, VoIP, Windows
    labels:
      help_desk: { grade: 0, met: "NNNNNYNYNNNN" }
      sysadmin: { grade: 0, met: "NNNNNNNNNN?Y" }
      field_tech: { grade: 0, met: "NNNNYN?YNNNN" }
  - text: |
      WATER SYSTEMS OPERATOR / ADMINISTRATOR
      Career Summary
      Licensed public utility professional with 24 years keeping essential systems up around the clock. Experienced with networks, backups, monitoring and compliance. Steady and level headed in an emergency.
      Skills
      Distribution network, system administration, SCADA, telemetry, backup generators, disaster recovery, preventive maintenance, work orders, meters, valves, chlorination, budgeting, supervision, Microsoft Word and Excel, customer service, backhoe
      Experience
      Water System Administrator, 07/2015 to Current
      Village of Tarn Hollow
      Operator in responsible charge of three wells, a treatment plant, two towers and a 46 mile pipe network serving 2,900 connections. Supervise four employees. Monitor levels and pressures on the SCADA screen and answer alarms 24/7, the computers and radios are maintained by our integrator. Exercise backup generators monthly. Wrote the emergency response plan and standard operating procedures. File monthly operating reports with the state. Prepare a $1.2 million budget, get bids and report to council. Meet with residents about rusty water, low pressure and high bills. Oversaw the contractor who changed all meters to radio read. Train new operators for their exams. Keep inventory of pipe, clamps and chemicals.
      Distribution Technician, 04/2007 to 06/2015
      Marl County Water Authority
      Drove a service truck to 10 to 15 work orders a day for turn ons, shut offs, leaks and meter changes. Repaired main breaks in all weather. Flushed hydrants and turned valves. Marked lines for dig tickets. Made taps for new services. Collected bacteria samples. Took standby every fourth week. Lifted 80 lb and worked in trenches and vaults.
      Meter Reader, 09/2002 to 03/2007
      Marl County Water Authority
      Walked routes of 400 meters a day with a handheld. Reported tampering and leaks. Hung door tags. Answered customer questions and avoided their dogs. Helped in the shop testing meters on rain days.
      Plumbers Helper, 06/2001 to 08/2002
      Finch & Sons Plumbing
      Carried tools, dug ditches, drilled holes and cleaned up on new houses. Learned to solder copper and set fixtures. Picked up material at the supply house.
      Education
      High School Diploma, 2001
      Marl County Joint Vocational School
      Water treatment operator correspondence courses, volumes 1 and 2
      Public Administration, 4 evening classes, Marl Community College
      Licenses
      Class III Water Supply and Class II Distribution, current. Backflow tester (expired 2022). CDL Class B. Confined space and trench safety competent person.
      Accomplishments
      Reduced unaccounted for water from 24 to 11 percent. No violations in eleven years. Obtained a $2.1 million forgivable loan for lead line replacement. Kept the village in water through a five day power outage. Rural water association Operator of the Year 2021. Attended a one day state seminar on cyber security for small utilities.
      Additional
      Will be eligible for my public pension soon and am looking at a second career. Township zoning board member. I like woodworking and camping and take care of the ball fields for the youth league. Good references from the mayor, village engineer and district regulator.
      Additional Skills
      administrator, alarms, backup, bids, budget, chemicals, compliance, emergency response, equipment, field service, inventory, maintenance, meters, monitoring, network, plumbing, pumps, radio, repair, reports, safety, sampling, security, supervisor, systems, training
    labels:
      help_desk: { grade: 0, met: "NNNNNYYYNNNN" }
      sysadmin: { grade: 0, met: "NNNNNNNYNNYY" }
      field_tech: { grade: 0, met: "NNNNYNYYNNNN" }
