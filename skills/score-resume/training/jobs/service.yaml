jobs:
  contact_center_rep:
    title: Member Contact Center Representative I
    duties:
      - "Answer member calls and chats about accounts, cards, loans and insurance products"
      - "Take payments, make transfers and update member records"
      - "Research problems and follow them through to resolution"
      - "Refer members to additional products that fit their needs"
    requirements:
      - { text: "High school diploma or GED", required: true }
      - { text: "At least one year of customer service experience in a retail, hospitality, office or similar setting dealing directly with the public", required: true }
      - { text: "Experience handling a high volume of inbound calls, call center or multi-line phone environment", required: true }
      - { text: "Strong computer skills", required: true }
      - { text: "Cash handling and/or payment processing background", required: true }
      - { text: "Must have experience researching and resolving customer complaints, billing questions, account discrepancies, etc.", required: true }
      - { text: "Prior cross-selling or working toward sales/referral goals is a plus", required: false }
      - { text: "Banking, lending or insurance: 1 year (Preferred)", required: false }
      - { text: "Bilingual English/Spanish preferred", required: false }
  claims_adjuster:
    title: Claims Adjuster II - Auto and Property
    duties:
      - "Investigate personal lines auto and homeowner claims from first notice to close"
      - "Confirm coverage, decide liability and set reserves"
      - "Review estimates and negotiate settlements with insureds, claimants and attorneys"
      - "Refer files for subrogation or special investigation"
      - "Keep claim files in line with state regulations"
    requirements:
      - { text: "2+ years of claims handling experience in property & casualty insurance or related field", required: true }
      - { text: "Ability to read and interpret insurance policies, endorsements and exclusions and apply coverage to the facts of a loss", required: true }
      - { text: "Experience conducting investigations including taking statements, obtaining police reports and gathering other evidence", required: true }
      - { text: "Demonstrated experience negotiating settlements with customers, attorneys and/or other carriers", required: true }
      - { text: "Active adjuster license (home state or designated home state)", required: true }
      - { text: "Working knowledge of vehicle or building repair methods and damage estimates", required: true }
      - { text: "Business correspondence and file documentation", required: true }
      - { text: "Bachelor's degree preferred", required: false }
      - { text: "Xactimate, CCC ONE or Mitchell experience a plus", required: false }
      - { text: "Familiarity with subrogation, salvage or fraud referrals is helpful but not required", required: false }
  senior_loan_officer:
    title: Senior Consumer and Mortgage Loan Officer
    duties:
      - "Interview applicants and originate auto, personal, home equity and first mortgage loans"
      - "Analyze credit and income and approve loans within assigned limits"
      - "Build referral relationships with realtors and dealers"
      - "See that disclosures and closing packages are complete and timely"
      - "Coach junior lenders and processors"
    requirements:
      - { text: "Minimum of four (4) years in consumer or mortgage lending such as origination, processing, underwriting or closely related work", required: true }
      - { text: "Able to analyze credit reports, tax returns, pay stubs and other financial information to determine a borrower's ability to repay", required: true }
      - { text: "Knowledge of federal lending regulations (TRID, RESPA, ECOA, HMDA, etc.)", required: true }
      - { text: "Current or prior NMLS registration", required: true }
      - { text: "Proven track record of bringing in new business through referral sources, networking and outside calling", required: true }
      - { text: "Thorough understanding of loan documentation and closing procedures", required: true }
      - { text: "Associate or Bachelor's degree in business, finance or related field desired", required: false }
      - { text: "FHA/VA loans: 1 year (Preferred)", required: false }
      - { text: "Has trained, mentored or led other staff", required: false }
resumes:
  - text: |
      BRANCH LENDER

      Summary
      Dedicated professional with a history of meeting company goals using consistent and organized practices. Skilled in working under pressure and adapting to new situations. Looking to grow with an organization that values its people and the community it serves.

      Skills
      Relationship building, Consumer loans, Home equity, Microsoft Office, Symitar, MeridianLink, Time management, Notary Public, Problem solving, Attention to detail

      Experience
      Loan Officer, Three Forks Community Credit Union, Apr 2020 - Present
      - Sit down with members to take applications for car, boat, signature and home equity loans.
      - Pull bureau, verify income and figure debt ratios before making a decision up to $60,000.
      - Send out Loan Estimates and Closing Disclosures inside the required days and mail adverse action notices.
      - Prepare notes and security agreements and go over them with the member at signing.
      - Visit six local dealerships each month and attend Chamber breakfasts, which grew my portfolio from $4M to $11M.
      - Offer GAP and payment protection on every eligible loan.
      - Showed three new lenders the ropes and checked their first files.
      - Follow up on missing titles and proof of insurance.

      Phone Branch Representative, Three Forks Community Credit Union, Jun 2017 - Apr 2020
      - Answered 70 to 90 member calls a day about balances, debit cards and online banking.
      - Tracked down missing deposits and reversed fees when we were at fault.
      - Took loan payments by phone and set up automatic transfers.
      - Verified identity before giving out any information.
      - Met monthly goal for credit card referrals most months.
      - Helped at the drive up window on Fridays and balanced a drawer.

      Server, Millstone Family Restaurant, Aug 2014 - May 2017
      - Waited on a six table section during breakfast and lunch.
      - Rang up checks and made change.
      - Rolled silverware, stocked the stations and cleaned the dining room.
      - Told guests about daily specials and answered menu questions.

      Education
      Associate of Applied Science, Business Administration, Gallatin Valley Community College, 2019

      Certifications
      NMLS registered since 2020
      Notary Public, State of Montana

      Activities
      Treasurer for youth softball league, volunteer at the annual school supply drive
    labels:
      contact_center_rep: { grade: 3, met: "YYYYYYYYN" }
      claims_adjuster: { grade: 1, met: "NNNNNN?NNN" }
      senior_loan_officer: { grade: 3, met: "YYYYYYYNY" }
  - text: |
      AUTO CLAIMS REPRESENTATIVE

      Summary
      Hardworking and reliable team member with excellent communication skills and a passion for helping people. Able to manage many priorities in a fast paced environment. Known for staying calm with upset customers and getting things done right the first time.

      Skills
      Guidewire ClaimCenter, Outlook, Excel, Active listening, Conflict resolution, Multitasking, Typing 60 WPM, Fluent Spanish, Diary management, Critical thinking

      Work History
      Claims Representative, Pecos Mutual Insurance, Feb 2022 - Present
      - Carry about 110 open collision and property damage files.
      - Get recorded versions of the accident from both drivers and any witnesses and order the crash report.
      - Decide who was at fault and by what percent.
      - Check that the driver and vehicle are covered and send reservation of rights or denial letters when they are not.
      - Come to agreement with owners on the value of totaled vehicles and with the other company on shared fault.
      - Send files to the recovery unit when another party owes us.
      - Set up rentals and tows and issue checks.
      - Return all voicemails within one business day.

      Customer Care Agent, Pecos Mutual Insurance, Sep 2019 - Feb 2022
      - Took back to back calls from policyholders in the English and Spanish queues.
      - Explained why premiums went up and corrected double drafts.
      - Ran card and check payments and reinstated lapsed policies.
      - Added and removed vehicles and emailed ID cards.
      - Kept quality scores over 95 percent.
      - Updated addresses and lienholders in the system.

      Sales Associate, Botas y Mas Western Wear, May 2017 - Aug 2019
      - Greeted shoppers and helped with sizes.
      - Suggested belts and boot care items to reach the daily add on goal.
      - Operated register and counted down at close.
      - Unpacked freight and set up displays.

      Child Care Aide, Little Lambs Day School, Jun 2016 - May 2017
      - Watched a room of ten toddlers along with the lead teacher.
      - Served snacks and sanitized toys.
      - Talked with parents at pick up time.

      Education
      Coursework in general studies, Permian Basin College, 2017 - 2018
      Diploma, Ector Heights High School, 2016

      Licenses
      Texas All Lines Adjuster, current
    labels:
      contact_center_rep: { grade: 3, met: "YYYYYYYYY" }
      claims_adjuster: { grade: 3, met: "YYYYY?YNNY" }
      senior_loan_officer: { grade: 1, met: "NNNNNNNNN" }
  - text: |
      FIELD PROPERTY ADJUSTER

      Professional Summary
      Results driven individual with a strong work ethic and over fifteen years of hands on experience. Self starter who works well with little supervision and is willing to travel. Committed to fair outcomes and quality work on every assignment.

      Skills
      Xactimate, Sketch, Roof inspections, Wind and hail, Water losses, Photo reports, Ladder safety, Scheduling, Customer relations, Laptop and tablet

      Experience
      Independent Adjuster, Gulf Line Catastrophe Services, Aug 2020 - Present
      - Inspect homes after hurricanes, hail, fires and pipe breaks for four different carriers.
      - Scope the damage room by room and write line item estimates with depreciation.
      - Go through the HO-3 and any endorsements to see what is owed and what is excluded.
      - Interview the homeowner on cause and date of loss and collect fire department reports and plumber invoices.
      - Meet contractors and public adjusters on site and reach an agreed scope and price.
      - Write a narrative report on each loss and upload it with labeled photos.
      - Closed 340 files during the 2024 storm season.
      - Make first contact within 24 hours of assignment.

      Crew Foreman, Delacroix Roofing and Siding, Mar 2014 - Jul 2020
      - Ran a five man crew on residential tear offs and new roofs.
      - Measured jobs and ordered shingles, decking and flashing.
      - Taught new hires how to lay out and nail off a roof.
      - Walked the finished job with the homeowner and took care of punch list items.
      - Held weekly safety talks.
      - Kept the truck and trailer stocked.

      Carpenter Helper, Bayou Home Builders, Jun 2011 - Feb 2014
      - Framed walls, hung drywall and installed trim.
      - Set doors and windows.
      - Loaded materials and cleaned up job sites.
      - Helped form and pour driveways.

      Deckhand, Marchand Towing, Jul 2009 - May 2011
      - Built and broke tow on inland barges.
      - Chipped and painted decks.
      - Stood lookout in fog and at locks.

      Education
      High School Diploma, South Terrace High School, 2009

      Certifications
      Louisiana Property and Casualty Claims Adjuster License
      Florida non-resident adjuster license
      Rope and harness training, 2021
      NFIP flood adjuster workshop, 2022
    labels:
      contact_center_rep: { grade: 1, met: "Y?N?N?NYN" }
      claims_adjuster: { grade: 3, met: "YYYYYYYNYN" }
      senior_loan_officer: { grade: 0, met: "NNNNNNNNY" }
  - text: |
      MORTGAGE PROFESSIONAL

      Summary
      Energetic and goal oriented with a proven ability to deliver results in any market. Strong communicator who puts clients first and takes pride in a job well done. Seeking a stable long term position where my experience can be put to good use.

      Skills
      Encompass, Desktop Underwriter, Pipeline management, Purchase and refinance, First time buyers, CRM, Social media, Public speaking, Negotiation, Pricing and rate locks

      Experience
      Mortgage Loan Originator, Harborlight Home Loans, Jan 2018 - Present
      - Close between 55 and 80 purchase and refinance loans a year, about half of them FHA or VA.
      - Self source nearly all of my business from agents, builders and past clients.
      - Host a monthly home buyer class at the public library.
      - Work out qualifying income for self employed borrowers from their 1040s and K-1s.
      - Go over credit with applicants and lay out a plan when they are not ready.
      - Clear conditions with underwriting and review final figures with the title company.
      - Attend closings and explain the paperwork.
      - Named to President's Club in 2020, 2021 and 2025.

      Loan Officer Assistant, Harborlight Home Loans, May 2015 - Dec 2017
      - Collected bank statements and W-2s from borrowers.
      - Sent initial disclosures within three days of application.
      - Ordered appraisals, title work and homeowners insurance binders.
      - Gave weekly status updates to agents on both sides.
      - Kept the database up to date for birthday and anniversary mailers.

      Membership Advisor, Ironworks Fitness, Sep 2012 - Apr 2015
      - Gave club tours and signed up new members against a monthly quota.
      - Sold personal training packages as an add on.
      - Made 40 outbound calls a day to leads.
      - Collected enrollment fees and set up drafts.

      Lifeguard, City of Norwell Parks, May 2009 - Aug 2012
      - Watched swimmers at two outdoor pools in summer.
      - Tested the water and logged readings.
      - Gave first aid for minor injuries.

      Education
      Bachelor of Science, Marketing, Tidewater State University, 2012

      Licenses
      NMLS licensed in Virginia and North Carolina
      Annual continuing education completed 2026 (federal law, ethics, fair lending)
    labels:
      contact_center_rep: { grade: 2, met: "YYNYYNYYN" }
      claims_adjuster: { grade: 1, met: "NNNNNN?YNN" }
      senior_loan_officer: { grade: 3, met: "YYYYYYYYN" }
  - text: |
      CUSTOMER SERVICE SPECIALIST

      Summary
      Friendly and dependable worker with a positive attitude. Quick learner who enjoys solving problems and being part of a team. Bringing several years of experience and a willingness to take on whatever is needed to help the business succeed.

      Skills
      Phone etiquette, De-escalation, Data entry, Salesforce, Microsoft Teams, Live chat, Empathy, Order entry, Credit adjustments, Punctual, Spanish (native speaker)

      Work History
      Customer Account Representative, Brightwave Cable and Internet, Oct 2022 - Present
      - Answer an average of 85 calls per shift from residential subscribers.
      - Go over statements line by line, find the cause of overcharges and apply credits.
      - Accept payments and set up arrangements on past due balances.
      - Offer faster speeds and mobile lines, finishing at 112 percent of target last year.
      - Work in four programs at once while keeping the caller engaged.
      - Schedule technician visits and walk customers through resetting equipment.
      - Leave notes on each account for the next agent.
      - Received perfect attendance award two times.

      Service Desk Associate, ValuTown Supercenter, Mar 2020 - Sep 2022
      - Handled returns, exchanges, money orders and check cashing.
      - Sorted damaged merchandise for the claims department in the back room.
      - Listened to unhappy shoppers and made it right within store policy.
      - Asked customers to apply for the store credit card.
      - Counted the drawer at the start and end of every shift.
      - Paged managers and kept the lost and found.

      Crew Member, Pollo Rico, Jun 2018 - Feb 2020
      - Took orders at the counter and drive through.
      - Prepared sides and packed catering trays.
      - Swept, mopped and took out trash at closing.
      - Checked food temperatures and wrote them on the log.

      Babysitter, Private Families, Jan 2017 - Jun 2018
      - Cared for three children after school.
      - Helped with homework and made dinner.
      - Drove the kids to practices and appointments.

      Education
      GED, Mesa Verde Adult Learning Center, 2019

      Additional Information
      Have a quiet home office with wired internet. Volunteer as an interpreter at my church food pantry twice a month. Enjoy baking and spending time with family.
    labels:
      contact_center_rep: { grade: 3, met: "YYYYYYYNY" }
      claims_adjuster: { grade: 1, met: "NNNNNN?NNN" }
      senior_loan_officer: { grade: 1, met: "NNNNNNNNN" }
  - text: |
      SENIOR UNDERWRITER

      Summary
      Analytical and detail oriented professional with more than a decade in financial services. Recognized for sound judgment, accuracy and meeting deadlines. Ready for a role with more face to face contact after several years of working remotely.

      Skills
      Risk assessment, Fannie Mae and Freddie Mac guidelines, Appraisal review, Excel, Empower, TRID, HMDA, Regulation B, Quality control, Written communication

      Experience
      Senior Mortgage Underwriter, Prairie National Bank, Jul 2021 - Present
      - Decision four to five conventional and government files each day.
      - Calculate wage, rental and business income and evaluate credit history and assets.
      - Review appraisals, title commitments and hazard insurance declarations.
      - Write up conditions and reasons for denial.
      - Report altered pay stubs and occupancy red flags to the fraud department.
      - Do second reviews for two junior underwriters and give them feedback.
      - Answer scenario questions from the sales floor.

      Mortgage Loan Officer, Prairie National Bank, Mar 2018 - Jun 2021
      - Took applications from customers sent over by the branches.
      - Compared programs including FHA, VA and USDA and locked rates.
      - Registered with NMLS through the bank.
      - Kept borrowers informed from pre-approval to funding.
      - Averaged $1.4M in monthly volume.

      Loan Closer, Sunflower Title and Escrow, Aug 2015 - Feb 2018
      - Prepared settlement statements and balanced with lenders.
      - Conducted signings and sent deeds and mortgages to be recorded.
      - Receipted buyer funds and disbursed payoffs and commissions.
      - Followed up on lien releases.

      Teller, Farmers Exchange Bank, May 2012 - Jul 2015
      - Processed deposits, withdrawals and loan payments while going to school.
      - Balanced the drawer and ATM daily.
      - Helped customers find errors in their check registers and statements.
      - Ordered checks and sold cashier's checks.

      Library Page, Flint Hills University Library, Sep 2011 - May 2012
      - Shelved returned books and handled interlibrary loan requests.
      - Refilled printers and straightened the study rooms.

      Education
      Bachelor of Business Administration, Finance, Flint Hills University, 2015

      Certifications
      FHA Direct Endorsement
      VA Staff Appraisal Reviewer

      Community
      Volunteer tax preparer every spring for low income families. Member of the neighborhood garden committee.
    labels:
      contact_center_rep: { grade: 2, met: "YYNYYYNYN" }
      claims_adjuster: { grade: 1, met: "NNNNNNYYN?" }
      senior_loan_officer: { grade: 3, met: "YYYYNYYYY" }
  - text: |
      COLLISION ESTIMATOR

      Summary
      Motivated automotive professional with a good eye for detail and a reputation for honesty. Works well with customers, technicians and vendors. Interested in taking the next step in my career and learning a new side of the business.

      Skills
      CCC ONE, Blueprinting, Supplements, Parts ordering, Customer updates, OEM repair procedures, Cycle time, Photo documentation, Email, Teamwork

      Experience
      Estimator, Northgate Auto Body, May 2021 - Present
      - Look over wrecked vehicles and write repair sheets for customer pay and insurance jobs.
      - Go back and forth with insurance adjusters over labor hours and parts until we have an agreed figure.
      - Upload photos, invoices and notes to the file for three direct repair programs.
      - Flag likely total losses and release them to the salvage pool.
      - Call customers twice a week with progress.
      - Collect deductibles at delivery.
      - Take care of comebacks and complaints about paint match.
      - Sell extra work such as headlight restoration and dent removal.

      Body Technician, Northgate Auto Body, Sep 2016 - Apr 2021
      - Replaced bumpers, fenders, doors and quarter panels.
      - Pulled and measured unibody damage on the frame rack.
      - Did filler work and got panels ready for paint.
      - Reassembled vehicles and checked gaps and lights.
      - Maintained my own tools and work area.

      Rental Agent, Go-Rite Car Rental, Jan 2015 - Aug 2016
      - Wrote rental contracts at the counter and ran credit cards.
      - Offered damage waivers and upgrades and was ranked on it monthly.
      - Checked returned cars for damage and filled out incident forms.
      - Picked up customers from body shops and dealers.
      - Answered the branch phone.

      Lot Attendant, Hollis Used Cars, Jun 2013 - Dec 2014
      - Washed and vacuumed inventory.
      - Moved cars and cleared snow off the lot.
      - Ran titles and paperwork to the bank and license office.
      - Put window stickers and balloons on the front row every Saturday.

      Education
      Diploma in Collision Repair, Lakeshore Technical Institute, 2016
      Wausau Ridge High School, graduated 2013

      Certifications
      I-CAR Platinum Estimator
      Valid driver's license with clean record

      Interests
      Restoring a 1978 pickup with my father, ice fishing, coaching peewee hockey
    labels:
      contact_center_rep: { grade: 2, met: "YYN?YYYNN" }
      claims_adjuster: { grade: 2, met: "?NN?NYYNY?" }
      senior_loan_officer: { grade: 0, met: "NNNNNNNNN" }
  - text: |
      CASUALTY CLAIMS SPECIALIST

      Summary
      Seasoned professional offering strong decision making and people skills developed across two careers. Thorough, fair and comfortable with difficult conversations. Consistently rated as exceeding expectations by management.

      Skills
      Bodily injury, Comparative negligence, Reserving, Medical record review, Litigation management, Report writing, Microsoft Word, ISO ClaimSearch, Mentoring, Organization

      Experience
      Bodily Injury Adjuster, Keystone Heritage Casualty, Oct 2019 - Present
      - Handle injury claims arising out of car accidents and slip and falls at insured homes.
      - Analyze the policy for limits, permissive use and business use exclusions.
      - Evaluate demand packages and settle with plaintiff counsel by phone or at mediation.
      - Canvass scenes, locate video and talk to witnesses.
      - Refer staged looking losses to SIU.
      - Draft excess letters, releases and large loss reports.
      - Set and update reserves as treatment goes on.
      - Act as a resource for trainees on the team.
      - Resolve Medicare and hospital liens before paying.

      Patrol Officer, Borough of Millbrook Police Department, Jan 2012 - Sep 2019
      - Responded to calls for service including crashes, thefts and domestic disputes.
      - Took statements from victims and suspects and logged evidence.
      - Drew accident diagrams and completed state crash forms.
      - Testified in district court.
      - Served as field training officer for four recruits.
      - Spoke at schools about distracted driving.

      Loss Prevention Associate, Garrity's Department Store, Jun 2009 - Dec 2011
      - Watched cameras and walked the floor in plain clothes.
      - Audited register shortages with the store manager.
      - Wrote incident reports and turned over cases to police.
      - Tested door alarms every week.

      Groundskeeper, Laurel Run Golf Club, May 2006 - Aug 2008
      - Mowed greens and fairways during summer breaks.
      - Raked bunkers and repaired sprinkler heads.
      - Set up tents and tables for outings.
      - Changed pin locations before the first tee time.

      Education
      Bachelor of Arts, Criminal Justice, Allegheny Ridge University, 2009
      Municipal Police Academy, 2011

      Licenses and Certifications
      Adjuster license, Florida designated home state, renewed 2025
      Associate in Claims (AIC), 2023
      CPR and First Aid

      Volunteer Work
      Assistant scoutmaster since 2018. Help organize the borough's yearly bike safety rodeo and holiday toy collection.
    labels:
      contact_center_rep: { grade: 1, met: "Y?N?N?NYN" }
      claims_adjuster: { grade: 3, met: "YYYYYNYYNY" }
      senior_loan_officer: { grade: 1, met: "NNNNNNNNY" }
  - text: |
      LICENSED INSURANCE ACCOUNT MANAGER

      Summary
      Personable office professional with a background in insurance and finance. Builds lasting relationships and keeps accurate records. Able to wear many hats in a small office and pick up new systems quickly.

      Skills
      Personal lines, Applied Epic, Renewals, Quoting, ACORD forms, Word and Excel, Collections, Filing, Customer retention, Follow up

      Work History
      Personal Lines Account Manager, Whitlock & Dunn Insurance Agency, Aug 2022 - Present
      - Service about 900 auto and home households.
      - First to pick up on a six line phone, usually 60 or more calls a day.
      - Explain to clients what their policy does and does not cover and recommend endorsements.
      - Take the first report of a loss, turn it in to the carrier and check with the adjuster for status.
      - Straighten out escrow billing mix ups with mortgage companies.
      - Accept premium payments and make the daily deposit.
      - Round out accounts with umbrella and life quotes.
      - Write cancellation and renewal letters and log every contact.

      Loan Specialist, Heartland Personal Finance, Feb 2019 - Jul 2022
      - Took applications for small installment and auto secured loans.
      - Reviewed credit and pay stubs and did a budget on each applicant.
      - Printed contracts and closed loans in the office.
      - Called past due accounts and worked out catch up plans.
      - Dropped off flyers with furniture stores and repair shops to get customers sent our way.
      - Recorded liens on vehicle titles.

      Receptionist, Oak Street Animal Clinic, Sep 2016 - Jan 2019
      - Checked pets in and out and booked appointments.
      - Collected for visits and sold food and flea medicine.
      - Made reminder calls for vaccines.
      - Kept the lobby clean and stocked.

      Stylist, Shear Country Salon, Jun 2013 - Aug 2016
      - Cut and colored hair for walk in and regular clients.
      - Kept my own appointment book.
      - Sanitized tools and did the salon laundry.
      - Did updos for weddings and proms on weekends.

      Education
      Cosmetology certificate, Ozark Beauty Academy, 2013
      High School Diploma, Bolivar Plains High School, 2012

      Licenses
      Missouri Property and Casualty Insurance Producer
      Missouri Life and Health Insurance Producer
    labels:
      contact_center_rep: { grade: 3, met: "YYYYYYYYN" }
      claims_adjuster: { grade: 2, met: "?YNNNNYNNN" }
      senior_loan_officer: { grade: 2, met: "NYNNYYNNN" }
  - text: |
      FINANCE AND INSURANCE MANAGER

      Summary
      High performing leader with a competitive drive and a record of beating targets. Excellent closer who treats every customer with respect. Looking to bring my talents to a company with room for advancement and a better balance for my family.

      Skills
      Deal structuring, RouteOne, Dealertrack, Lender relations, Menu selling, Prime and subprime, Contracts in transit, Leadership, Forecasting, Persuasion

      Experience
      F&I Manager, Castellano Motors, Jun 2019 - Present
      - Arrange financing for about 75 vehicle buyers a month through 14 banks and credit unions.
      - Read each bureau, verify income and figure payment to income before picking a lender.
      - Call buyers at the bank to get turndowns reconsidered.
      - Print and sign customers on retail installment contracts, title applications and odometer statements.
      - Keep the store in line with Truth in Lending, ECOA and the Red Flags Rule.
      - Present service contracts, GAP and tire coverage.
      - Take down payments and chase stipulations so deals fund in three days.
      - Train the sales staff on taking a complete credit application.
      - Handle product cancellations and customers who dispute their figures.

      Sales Consultant, Castellano Motors, Mar 2015 - May 2019
      - Sold 16 to 20 new and used vehicles a month.
      - Built half of my business from repeat buyers, referrals and a weekly networking group.
      - Negotiated price and trade value.
      - Followed up with internet leads through the CRM.
      - Delivered vehicles and explained features.

      Bartender, The Copper Rail, Oct 2011 - Feb 2015
      - Mixed drinks in a busy downtown bar.
      - Ran tabs and closed out the register nightly.
      - Checked IDs and cut off guests when needed.
      - Did weekly liquor inventory.

      Mover, Two Cousins Moving, May 2010 - Sep 2011
      - Wrapped, carried and loaded household furniture.
      - Drove a 26 foot box truck.
      - Noted any damage on the inventory sheet.
      - Took apart and put together beds and tables.

      Education
      Business Management, Sandia Community College, 42 credits completed
      Rio Bravo High School, Class of 2010

      Certifications
      AFIP Certified, 2020

      Languages
      English and Spanish, read, write and speak both

      Awards
      Salesperson of the Year 2017 and 2018
    labels:
      contact_center_rep: { grade: 2, met: "YYNYYYYYY" }
      claims_adjuster: { grade: 0, met: "NNN?NN?NNN" }
      senior_loan_officer: { grade: 2, met: "YYYNYYNNY" }
  - text: |
      WAREHOUSE LEAD

      Summary
      Safety minded worker with ten years in shipping, receiving and production. Shows up on time, stays until the job is finished and gets along with everyone. Seeking a new opportunity with steady hours and good benefits.

      Skills
      Sit down forklift, Reach truck, RF scanner, Pallet building, Cycle counts, Machine adjustments, Lockout tagout, Heavy lifting, Basic math, Housekeeping

      Experience
      Dock Lead, Tri-County Cold Storage, Nov 2021 - Present
      - Assign doors and loads to six forklift operators on second shift.
      - Check inbound pallets against the bill of lading and mark shortages.
      - Set crushed cases aside so the office can put in a freight claim.
      - Record trailer temperatures and seal numbers.
      - Train new operators and sign off their checklists.
      - Change batteries and do daily equipment inspections.
      - Close up the dock and secure the yard at the end of the night.
      - Went three years without a lost time accident on my crew.

      Machine Operator, Consolidated Carton, Apr 2018 - Oct 2021
      - Set up and ran a folder gluer making cereal boxes.
      - Served as line adjuster, changing belts and guides between orders.
      - Pulled samples every half hour and checked them for glue and square.
      - Cleared jams and greased the machine.
      - Filled in the production sheet each shift.
      - Was loaned to the die cutting department during busy season.

      Order Picker, Midstate Grocery Supply, Jan 2016 - Mar 2018
      - Picked cases by voice headset at 105 percent of standard.
      - Stacked and wrapped pallets for store delivery.
      - Restocked pick slots from reserve.
      - Swept aisles and picked up broken boards.
      - Helped with the yearly wall to wall inventory.

      Laborer, Green Acres Lawn and Snow, Apr 2014 - Dec 2015
      - Mowed, trimmed and mulched commercial properties.
      - Shoveled and salted sidewalks overnight.
      - Sharpened blades and fueled equipment.
      - Planted shrubs and laid sod.
      - Raked and hauled away leaves in the fall.

      Education
      Attended Harding Township High School, 2010 - 2013

      Certifications
      Powered industrial truck operator, renewed 2025
      OSHA 10 General Industry

      Hobbies
      Bowling league, bass fishing and smoking barbecue for family get togethers
    labels:
      contact_center_rep: { grade: 0, met: "NNNNNNNNN" }
      claims_adjuster: { grade: 0, met: "NNNNNNNNNN" }
      senior_loan_officer: { grade: 0, met: "NNNNNNNNY" }
  - text: |
      RECOVERY AND CLAIMS EXAMINER

      Summary
      Organized and persistent professional with experience in several areas of insurance. Strong writer and researcher who likes getting to the bottom of things. Works independently and meets production standards without sacrificing quality.

      Skills
      Arbitration Forums, Mitchell, Liability analysis, Demand letters, Excel, Adobe Acrobat, Caseload management, Statutes of limitation, Proofreading, Prioritizing

      Experience
      Subrogation Examiner, Cascade Indemnity, Mar 2023 - Present
      - Pursue money back from at fault parties on paid auto and homeowner losses.
      - Review the police narrative, photos and cause and origin reports and re-interview drivers when stories conflict.
      - Write demands and arbitration contentions.
      - Compromise disputed amounts with adverse carriers and their lawyers.
      - Defend repair costs, labor rates and rental days when challenged.
      - Recovered $1.9 million in 2025.
      - Refund deductibles to our insureds.

      Desk Adjuster, Cascade Indemnity, Jun 2020 - Feb 2023
      - Worked theft, water and small fire losses for renters and condo owners.
      - Determined whether the cause of loss was a named peril and applied special limits.
      - Audited contractor and dry out bills.
      - Priced contents and issued payments.
      - Sent status letters every 30 days.
      - Spoke with policyholders daily to explain next steps.

      English Teacher, Rainier Valley Middle School, Aug 2016 - Jun 2020
      - Taught five sections of seventh grade language arts.
      - Planned lessons and graded essays.
      - Held conferences with parents.
      - Hosted a student teacher for one semester and coached her on classroom management.
      - Advised the yearbook club.

      Bookseller, Third Place Pages, Sep 2013 - Jul 2016
      - Helped customers find and special order books.
      - Worked the cash register on weekends.
      - Shelved new arrivals and pulled returns.
      - Set up chairs and signing tables for author nights.
      - Wrote staff pick cards for the fiction section.

      Education
      Bachelor of Arts in English, Puget Western University, 2016

      Professional Development
      Company claims school, six weeks, 2020
      Fair claims settlement practices training, yearly
      Washington teaching certificate (expired)

      Interests
      Trail running, crossword puzzles and tutoring adult readers one evening a week at the community center. Currently studying for the first CPCU exam on my own time.
    labels:
      contact_center_rep: { grade: 1, met: "YYNYY?NYN" }
      claims_adjuster: { grade: 3, met: "YYYYNYYYYY" }
      senior_loan_officer: { grade: 1, met: "NNNNNNNNY" }
  - text: |
      BANKING CENTER MANAGER

      Summary
      Accomplished manager with a track record of growing business and developing people. Hands on leader who sets clear expectations and leads by example. Active in the local community and well known among area business owners.

      Skills
      Business development, Coaching, Consumer lending, Audit readiness, Budgeting, Hiring, Deposit growth, Bank Secrecy Act, Presentations, Strategic planning

      Experience
      Branch Manager and Lender, Citizens Bank of Marlow, Feb 2017 - Present
      - Oversee a staff of nine at a $70 million office.
      - Make vehicle, unsecured and second mortgage loans with a $100,000 signing authority.
      - Study borrowers' credit, tax returns and collateral and present larger requests to committee.
      - Call on realtors, accountants and contractors every week to ask for their business.
      - Close my own loans and clear document exceptions.
      - Complete government monitoring information and right of rescission notices on home loans.
      - Step in on customer problems the staff cannot settle.
      - Do surprise cash counts and vault audits.
      - Write reviews and development plans.

      Personal Banker, Citizens Bank of Marlow, Jul 2013 - Jan 2017
      - Opened checking, savings and retirement accounts.
      - Uncovered needs and referred customers to mortgage and investments to meet quarterly goals.
      - Filed debit card dispute claims for customers.
      - Backed up the teller line.
      - Enrolled customers in online bill pay.

      Claims Trainee, Red River Farm Mutual, Jun 2012 - May 2013
      - Handled glass and minor auto claims for eleven months under a senior adjuster.
      - Took recorded statements and requested accident reports.
      - Verified deductibles and coverage on the declarations page.
      - Mailed form letters and kept activity notes.

      Ranch Hand, Bar K Cattle, May 2007 - May 2012
      - Fed and worked cattle on weekends and in summers.
      - Fixed fence and hauled hay.
      - Kept water tanks open in winter.
      - Checked heifers overnight during calving season.

      Education
      B.S. Agricultural Economics, Southern Plains State University, 2012
      State Bankers Association Consumer Lending School, 2017

      Registrations
      Federally registered mortgage loan originator (NMLS)

      Affiliations
      Rotary Club past president, Chamber of Commerce board member, county fair livestock auction committee, United Way campaign captain
    labels:
      contact_center_rep: { grade: 1, met: "YYN?YYYYN" }
      claims_adjuster: { grade: 2, met: "N?YNNNYYNN" }
      senior_loan_officer: { grade: 3, met: "YYYYYYYNY" }
  - text: |
      LINE COOK

      Summary
      Passionate kitchen worker who thrives in a fast moving environment. Takes direction well, keeps a clean station and never misses a shift. Hoping to move into an office career and willing to start at the bottom and learn.

      Skills
      Grill and saute, Knife skills, Food safety, Prep lists, Portion control, Stock rotation, Recipe adjustment, Working under pressure, Dependability, Team player

      Experience
      Line Cook, Harbor House Grill, Apr 2022 - Present
      - Work the grill station for up to 250 dinners a night.
      - Call out tickets and time dishes with the other stations.
      - Break down fish and cut steaks to weight.
      - Make soups, stocks and sauces from scratch.
      - Adjust seasoning and recipes for large parties and allergies.
      - Label and date everything in the walk in.
      - Put away deliveries and tell the chef about anything short or spoiled.
      - Scrub down the line and hoods at closing.

      Cafeteria Cook, Sodara Dining at Union Fidelity Insurance headquarters, Aug 2019 - Mar 2022
      - Prepared breakfast and lunch for 600 claims and call center employees.
      - Followed a four week menu cycle.
      - Kept the hot bar and salad bar filled from the back.
      - Logged cooking and holding temperatures.
      - Put together trays for executive meetings.
      - Packed boxed meals when the dining room was closed.

      Prep Cook, Nonna Lucia's, Feb 2018 - Jul 2019
      - Chopped vegetables and rolled meatballs.
      - Mixed and portioned pizza dough each morning.
      - Plated salads and desserts on busy nights.
      - Cleaned the slicer and mixer after use.

      Dishwasher, Nonna Lucia's, Jun 2017 - Jan 2018
      - Ran the dish machine and hand washed pots.
      - Emptied trash and broke down boxes.
      - Mopped the kitchen and restrooms.
      - Moved up to prep after seven months.
      - Put away clean plates, pans and glassware.

      Education
      High School Diploma, Eastport Vocational High School, Culinary Arts program, 2017

      Certifications
      ServSafe Food Handler
      Allergen awareness certificate
      Personal Finance and Understanding Your Credit, free online course, 2025

      Volunteer
      Cook a community supper on the first Sunday of the month and help with the Thanksgiving meal at the shelter.
    labels:
      contact_center_rep: { grade: 0, met: "YNNNNNNNN" }
      claims_adjuster: { grade: 0, met: "NNNNNNNNNN" }
      senior_loan_officer: { grade: 0, met: "NNNNNNNNN" }
