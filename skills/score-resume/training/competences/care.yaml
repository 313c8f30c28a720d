# Model-written. The README beside this folder has the format.
- asks: ["taking vital signs", "measuring and recording vitals", "obtaining patient vital signs", "monitoring vitals"]
  titles: ["Medical Assistant", "Certified Nursing Assistant", "Patient Care Technician", "Licensed Practical Nurse"]
  lines:
    - "Checked blood pressure, pulse and temperature on 30 people a day"
    - "Charted BP, HR, RR and SpO2 every four hours"
    - "Did the morning round with the cuff and thermometer"
    - "Took vitals on every resident each shift"
    - "Screened donors for temperature, heart rate and blood pressure"
    - "Reported fevers and low oxygen readings from my rounds to the nurse"
    - "Completed q15 sets of pressure, pulse and respirations during transfusions"
    - "Performed orthostatic pressures and apical pulse counts"
    - "Obtained baseline vital signs en route to the hospital"
    - "Carried out routine obs and calculated NEWS scores"
- asks: ["administering medications", "medication administration", "giving prescribed medicines safely", "dispensing medication to patients as ordered"]
  titles: ["Registered Nurse", "Licensed Practical Nurse", "Medication Aide", "Staff Nurse"]
  lines:
    - "Completed the morning med pass for 28 residents"
    - "Gave scheduled and PRN doses and signed the MAR"
    - "Handed out pills at breakfast and bedtime and watched them swallowed"
    - "Administered oral, topical and inhaled medications"
    - "Verified the five rights before every dose I gave"
    - "Crushed tablets and delivered them by PEG tube"
    - "Did the drug round on a 24-bed ward"
    - "Gave students their daily insulin and ADHD tablets"
    - "Pushed analgesics and antiemetics per physician order"
    - "Ran the pill line for 300 inmates twice daily"
- asks: ["phlebotomy", "drawing blood", "performing venipuncture", "blood specimen collection"]
  titles: ["Phlebotomist", "Phlebotomy Technician", "Mobile Phlebotomist", "Donor Collection Technician"]
  lines:
    - "Averaged 60 sticks a shift with few redraws"
    - "Known as the one to call for hard-to-find veins"
    - "Filled tubes in correct order using butterflies and straight needles"
    - "Drew blood from infants through seniors"
    - "Did 4 a.m. lab rounds with tourniquet and vacutainers"
    - "Performed heel sticks and antecubital punctures"
    - "Needled plasma donors and monitored the site"
    - "Obtained CBCs and cultures peripherally at the bedside"
    - "Performed venipunctures at life insurance home exams"
    - "Took bloods for a busy GP surgery"
- asks: ["IV therapy", "starting and maintaining IVs", "intravenous infusion skills", "inserting peripheral IV catheters"]
  titles: ["Infusion Nurse", "Vascular Access Nurse", "Home Infusion RN"]
  lines:
    - "Placed ultrasound-guided lines when others could not get access"
    - "Hung fluids and antibiotics and programmed the pumps"
    - "Started 15 IVs a day in pre-op"
    - "Accessed ports and flushed PICCs"
    - "Cannulated patients and set up drips"
    - "Titrated heparin and insulin drips"
    - "Established 18-gauge access in a moving ambulance"
    - "Ran biologic infusions for six chairs at once"
    - "Checked saline locks for infiltration and resited as needed"
    - "Gave TPN through central lines in clients' homes"
- asks: ["wound care", "performing dressing changes", "treating wounds and pressure injuries", "wound assessment and management"]
  titles: ["Wound Care Nurse", "Treatment Nurse", "Wound Ostomy Continence Nurse"]
  lines:
    - "Staged, measured and packed sacral ulcers"
    - "Applied and changed negative pressure VAC foam"
    - "Cleaned and rebandaged surgical incisions daily"
    - "Debrided diabetic foot ulcers in an outpatient clinic"
    - "Healed stubborn bedsores in 14 long-term residents"
    - "Did wet-to-dry dressing changes twice a shift"
    - "Irrigated lacerations and removed sutures and staples"
    - "Wrapped venous leg ulcers in four-layer compression"
    - "Tended burns and graft sites with silver sulfadiazine"
    - "Led weekly wound rounds with the surgeon"
- asks: ["assisting with activities of daily living", "providing personal care", "help with bathing, dressing and toileting", "ADL support"]
  titles: ["Certified Nursing Assistant", "Home Health Aide", "Personal Care Aide", "Caregiver", "Care Assistant"]
  lines:
    - "Got ten residents up, washed and ready for breakfast"
    - "Gave showers, shaves and bed baths"
    - "Changed briefs and did peri care every two hours"
    - "Helped a man with Parkinson's wash, eat and use the bathroom"
    - "Provided ADLs for twelve patients a shift"
    - "Brushed teeth, combed hair and buttoned shirts for those who couldn't"
    - "Handled morning and bedtime hygiene routines for housebound clients"
    - "Spoon-fed, groomed and changed bedbound people"
    - "Assisted with bathing and dressing while protecting dignity"
    - "Took residents to the commode and cleaned them afterwards"
- asks: ["transferring and lifting patients", "safe patient handling", "assisting with mobility and transfers", "repositioning and ambulating patients"]
  titles: ["Patient Transporter", "Orderly", "Certified Nursing Assistant", "Lift Team Technician"]
  lines:
    - "Moved residents from bed to wheelchair with a Hoyer"
    - "Turned bedbound people every two hours"
    - "Walked post-op hips down the hall with a gait belt"
    - "Did stand-pivot and slide board transfers"
    - "Got a quadriplegic client in and out of bed daily"
    - "Used ceiling hoists and slide sheets on a bariatric ward"
    - "Carried people downstairs by stair chair and loaded stretchers"
    - "Log-rolled spinal cases and slid them onto the scanner table"
    - "Lifted patients weighing up to 300 pounds with a partner"
    - "Operated sit-to-stand devices for weak residents"
- asks: ["patient assessment", "performing nursing assessments", "conducting physical examinations", "evaluating patient condition"]
  titles: ["Registered Nurse", "Nurse Practitioner", "Physician Assistant", "Paramedic"]
  lines:
    - "Did head-to-toe checks at the start of each shift"
    - "Listened to heart, lung and bowel sounds and reported changes"
    - "Completed H&Ps on new admissions"
    - "Caught early sepsis from subtle changes in mentation and skin"
    - "Performed hourly neuro checks and stroke scales"
    - "Assessed six patients a shift"
    - "Ran primary and secondary surveys on crash victims"
    - "Examined 22 people a day and formed differentials"
    - "Reviewed each body system at start-of-care home visits"
    - "Palpated, auscultated and documented abnormal findings"
- asks: ["developing care plans", "care planning", "writing individualized treatment plans", "creating and updating plans of care"]
  titles: ["MDS Coordinator", "RN Case Manager", "Care Planning Nurse"]
  lines:
    - "Set measurable goals and interventions for each new admission"
    - "Wrote nursing diagnoses with expected outcomes and review dates"
    - "Revised residents' care plans every quarter"
    - "Mapped out therapy goals, frequency and duration after each evaluation"
    - "Authored ISPs for 25 adults in supported living"
    - "Agreed recovery objectives with each client and put the steps in writing"
    - "Drew up the POC for physician signature"
    - "Built person-centered treatment plans with families"
    - "Rewrote goals and approaches whenever a resident's condition changed"
    - "Decided what help each client needed and wrote it up for aides to follow"
- asks: ["triage", "triaging patients", "prioritizing patients by acuity", "telephone or walk-in triage"]
  titles: ["Triage Nurse", "Advice Nurse", "Telehealth Triage RN"]
  lines:
    - "Assigned ESI levels at the emergency room front door"
    - "Decided who needed a doctor now and who could wait"
    - "Took symptom calls and directed people to ER, clinic or home care"
    - "Sorted casualties with START tags at a bus crash"
    - "Triaged 70 walk-ins a day"
    - "Used Schmitt-Thompson protocols to reach dispositions"
    - "Ranked arrivals by severity and fast-tracked chest pain"
    - "Staffed the after-hours nurse line judging urgency of complaints"
    - "Screened portal messages for red-flag symptoms needing same-day visits"
    - "Performed OB triage on women arriving with contractions"
- asks: ["critical care", "intensive care unit experience", "ICU nursing", "caring for critically ill patients"]
  titles: ["ICU Nurse", "Critical Care Registered Nurse", "Intensivist", "CVICU RN"]
  lines:
    - "Managed two vented, sedated adults on multiple pressors"
    - "Ran CRRT and balloon pumps at the bedside"
    - "Recovered fresh open hearts straight from the OR"
    - "Six years of nights in a 20-bed MICU"
    - "Titrated levophed to arterial line readings"
    - "Looked after people on life support with multi-organ failure"
    - "Proned ARDS cases and monitored paralytics"
    - "Staff nurse in a neuro ICU"
    - "Monitored Swan-Ganz numbers and ECMO circuits"
    - "Provided critical care for septic shock and DKA"
- asks: ["emergency department experience", "emergency nursing", "working in an ER", "emergency and trauma care"]
  titles: ["Emergency Room Nurse", "ED Technician", "Emergency Physician", "Trauma Nurse"]
  lines:
    - "Worked the resus bays at a Level I center"
    - "Stabilized gunshot, stroke and overdose arrivals from ambulances"
    - "Four years in a 45-bed ED with 80,000 annual visits"
    - "Took EMS radio reports and readied rooms for incoming STEMIs"
    - "Staff nurse in A&E majors and minors"
    - "Covered fast track and hallway beds on overnight shifts"
    - "Cared for everything coming through the ambulance doors"
    - "Responded to trauma activations as primary nurse"
    - "Cut door-to-needle time for walk-in strokes to 35 minutes"
    - "Splinted and monitored patients in a rural emergency room"
- asks: ["medical-surgical nursing", "med-surg experience", "acute inpatient care", "hospital bedside nursing"]
  titles: ["Med-Surg Nurse", "Medical Surgical RN", "Acute Care Nurse", "Ward Nurse"]
  lines:
    - "Carried six adults a night on a 36-bed general floor"
    - "Looked after post-op bowel resections, pneumonia and COPD admissions"
    - "Floated among ortho, tele and general medicine units"
    - "Staff RN on a busy med-surg unit"
    - "Admitted from the ED and PACU and discharged four a shift"
    - "Managed drains, PCA pumps and NG tubes on the ward"
    - "Worked three twelves a week on 5 West at County General"
    - "Charge RN for a 30-bed adult medicine floor"
    - "Provided bedside care to acutely ill inpatients"
    - "Got people walking and eating again after operations on our ward"
- asks: ["operating room experience", "perioperative care", "assisting in surgery", "scrubbing or circulating surgical cases"]
  titles: ["Surgical Technologist", "Operating Room Nurse", "Circulating Nurse", "Surgical First Assistant"]
  lines:
    - "Passed instruments during total knees and spinal fusions"
    - "Set up the back table and Mayo stand"
    - "Did sponge and needle counts before closing"
    - "Scrubbed 900 general and vascular cases"
    - "Positioned, prepped and draped, then led the time-out"
    - "Held retractors and closed skin"
    - "Worked in theatres on orthopaedic lists"
    - "Docked the robot for prostatectomies"
    - "Circulated in a six-room ambulatory surgery center"
    - "Gowned and gloved the team for emergency C-sections"
- asks: ["pediatric care", "working with pediatric patients", "pediatric nursing", "clinical care of infants and children"]
  titles: ["Pediatric Nurse", "Pediatrician", "Pediatric Medical Assistant", "PICU Nurse"]
  lines:
    - "Treated kids with RSV, asthma and croup"
    - "Calculated weight-based doses for toddlers"
    - "Roomed well-baby visits and plotted growth charts"
    - "Five years on a peds floor"
    - "Nursed premature babies in a Level III NICU"
    - "Provided trach care at home for a four-year-old"
    - "Saw newborns through teens for sick visits and checkups"
    - "Staff RN at a children's hospital"
    - "Calmed frightened youngsters during shots and stitches"
    - "Delivered pediatric therapy for cerebral palsy and torticollis"
- asks: ["labor and delivery", "obstetric care", "maternity nursing", "caring for mothers before and after birth"]
  titles: ["Labor and Delivery Nurse", "Midwife", "Postpartum Nurse", "Obstetrician"]
  lines:
    - "Read fetal heart strips and titrated Pitocin"
    - "Caught more than 300 babies"
    - "Checked fundus and lochia for four couplets a shift"
    - "Coached women through contractions and pushing"
    - "Worked nights in a high-risk L&D unit"
    - "Managed magnesium drips for preeclampsia"
    - "Ran prenatal visits and six-week checks"
    - "Responded to postpartum hemorrhage and shoulder dystocia"
    - "Attended vaginal and cesarean births"
    - "Did cervical checks and assisted with epidurals"
- asks: ["elder care", "working with older adults", "geriatric care", "caring for seniors"]
  titles: ["Senior Caregiver", "Geriatric Nurse", "Elder Companion", "Geriatric Nursing Assistant"]
  lines:
    - "Looked after a 92-year-old widow in her own home"
    - "Supported frail residents aged 75 to 101"
    - "Kept retirees safe, fed and clean in assisted living"
    - "Provided daily care for elderly clients"
    - "Helped an aging couple stay out of a nursing home"
    - "Treated falls, frailty and polypharmacy in people over 80"
    - "Ran an adult day program for the over-70s"
    - "Visited housebound pensioners to help with washing and meals"
    - "Worked with seniors in a retirement community"
    - "Live-in aide to a World War II veteran"
- asks: ["dementia care", "memory care experience", "supporting people with Alzheimer's", "caring for cognitively impaired residents"]
  titles: ["Memory Care Aide", "Dementia Care Specialist", "Memory Care Director"]
  lines:
    - "Redirected wandering and exit-seeking on a secured unit"
    - "Calmed sundowning with music and familiar routines"
    - "Looked after a woman who no longer recognized her family"
    - "Used validation and reminiscence with confused elders"
    - "Cared for 16 residents with Alzheimer's"
    - "Cued a Lewy body client step by step through meals"
    - "Applied Teepa Snow's hand-under-hand technique at bath time"
    - "Led activities in a dementia neighborhood"
    - "Gently reoriented a forgetful 88-year-old who kept trying to go home"
    - "Coached families through each stage of frontotemporal decline"
- asks: ["long-term care experience", "skilled nursing facility experience", "working in a nursing home", "assisted living setting"]
  titles: ["Nursing Home Administrator", "Long-Term Care Nurse", "SNF Charge Nurse", "Resident Care Aide"]
  lines:
    - "Charge LPN on a 40-resident hall"
    - "Seven years at a 120-bed SNF"
    - "Completed MDS assessments and prepared for the annual state survey"
    - "Aide at Maple Grove Convalescent Center"
    - "Looked after the same frail residents for years, on evenings"
    - "Worked nights in a nursing home"
    - "Covered subacute rehab and custodial wings"
    - "Senior carer in a residential home for the elderly"
    - "Corrected F-tags as director of an LTC building"
    - "Passed meds in an assisted living community"
- asks: ["home health experience", "providing in-home care", "making home visits to patients", "home care"]
  titles: ["Home Health Aide", "Home Health Nurse", "Visiting Nurse", "In-Home Caregiver"]
  lines:
    - "Drove to six patients' houses a day"
    - "Completed OASIS start-of-care and recertification assessments"
    - "Looked after clients in their own apartments"
    - "Treated housebound people across three rural counties"
    - "Private duty nurse at a family's residence"
    - "Did domiciliary calls for washing, meals and tablets"
    - "Made 30 home visits a week"
    - "Live-in aide for a stroke survivor"
    - "District nurse changing dressings at kitchen tables"
    - "Provided home health therapy after joint replacements"
- asks: ["hospice care", "end-of-life care", "palliative care experience", "supporting terminally ill patients"]
  titles: ["Hospice Nurse", "Hospice Aide", "Palliative Care Nurse Practitioner", "Hospice Social Worker"]
  lines:
    - "Kept dying people comfortable in their final days"
    - "Managed air hunger and pain with comfort kit morphine"
    - "Sat vigil and prepared families for the last hours"
    - "Pronounced deaths at home and called the funeral director"
    - "Carried a hospice caseload of 14"
    - "Led goals-of-care talks when treatment stopped working"
    - "Set up syringe drivers for people with weeks to live"
    - "Bathed and comforted clients with a six-month prognosis"
    - "Provided palliative symptom relief"
    - "Stayed with residents as they passed and did postmortem care"
- asks: ["behavioral health experience", "psychiatric care", "working with people with mental illness", "mental health setting"]
  titles: ["Psychiatric Nurse", "Mental Health Technician", "Behavioral Health Specialist", "Psychiatrist"]
  lines:
    - "Did 15-minute safety checks on a locked unit"
    - "Supported adults living with schizophrenia and bipolar disorder"
    - "Monitored involuntary holds and maintained the milieu"
    - "Gave long-acting antipsychotic shots on an ACT team"
    - "Five years in inpatient psych"
    - "Sat one-to-one with teens admitted for self-harm"
    - "Ran coping skills groups in a partial hospitalization program"
    - "Helped clients who hear voices stay housed and on medication"
    - "Worked at a community mental health center"
    - "Cared for psychiatric patients in a state forensic hospital"
- asks: ["oncology experience", "caring for cancer patients", "oncology nursing", "cancer treatment setting"]
  titles: ["Oncology Nurse", "Radiation Therapist", "Oncologist", "Chemotherapy Infusion Nurse"]
  lines:
    - "Gave chemo and immunotherapy in a 20-chair suite"
    - "Nursed leukemia and lymphoma admissions through induction"
    - "Managed neutropenic fever after bone marrow transplant"
    - "Guided women from breast biopsy through mastectomy and radiation"
    - "Worked on a hem/onc floor"
    - "Presented new diagnoses at tumor board"
    - "Taught cancer patients to manage side effects"
    - "Delivered daily linac fractions for prostate and lung tumors"
    - "Verified FOLFOX doses against body surface area"
    - "Four years in outpatient oncology"
- asks: ["performing EKGs", "cardiac monitoring", "ECG and telemetry", "interpreting heart rhythms"]
  titles: ["EKG Technician", "Telemetry Technician", "Monitor Technician", "Cardiographic Technician"]
  lines:
    - "Ran 12-leads on chest pain arrivals within ten minutes"
    - "Watched 48 screens for V-tach, pauses and blocks"
    - "Hooked up Holters and event recorders"
    - "Measured PR and QRS intervals on strips each shift"
    - "Performed 25 EKGs daily"
    - "Spotted new atrial fibrillation and alerted the nurse"
    - "Placed electrodes and recorded tracings during treadmill tests"
    - "Identified ST elevation in the field and transmitted it"
    - "Read telemetry on a step-down unit"
    - "Captured electrocardiograms for pre-op clearance"
- asks: ["infection control", "infection prevention practices", "following standard and isolation precautions", "knowledge of aseptic technique"]
  titles: ["Infection Preventionist", "Infection Control Nurse", "Hospital Epidemiologist"]
  lines:
    - "Audited hand hygiene and PPE use on five units"
    - "Cut CLABSI and CAUTI rates by a third"
    - "Gowned and masked for C. diff and MRSA rooms"
    - "Disinfected operatories and changed barriers between patients"
    - "Contained a norovirus outbreak by cohorting residents"
    - "Reported hospital-acquired infections to NHSN"
    - "Kept a sterile field during catheter insertion"
    - "Taught staff to don and doff correctly"
    - "Followed airborne precautions for TB cases"
    - "Stopped germs spreading by bleaching shared equipment after each use"
- asks: ["sterilizing instruments", "sterile processing", "instrument decontamination and sterilization", "reprocessing medical equipment"]
  titles: ["Sterile Processing Technician", "Central Service Technician", "Endoscope Reprocessing Technician"]
  lines:
    - "Ran the autoclave and logged weekly spore tests"
    - "Assembled and wrapped 80 surgical trays a shift"
    - "Leak-tested and high-level disinfected scopes"
    - "Scrubbed, pouched and steamed dental handpieces"
    - "Worked decon and prep-and-pack in SPD"
    - "Checked Bowie-Dick and biological indicators before releasing loads"
    - "Sterilized instruments between procedures"
    - "Put used forceps through the ultrasonic and washer-disinfector"
    - "Made sure surgeons' tools came back germ-free and complete"
    - "Processed loaner sets through steam and peroxide plasma cycles"
- asks: ["patient education", "teaching patients and families", "providing discharge instructions", "health education and counseling"]
  titles: ["Patient Educator", "Diabetes Educator", "Health Educator", "Nurse Navigator"]
  lines:
    - "Showed newly diagnosed diabetics how to inject insulin"
    - "Used teach-back to confirm understanding of new medicines"
    - "Explained what to watch for at home after surgery"
    - "Led a pre-op joint replacement class"
    - "Taught patients inhaler technique"
    - "Walked new parents through feeding and safe sleep"
    - "Coached people with heart failure on salt and daily weights"
    - "Trained spouses to manage feeding tubes"
    - "Went over aftercare sheets in plain language"
    - "Educated families about warfarin and diet"
- asks: ["clinical documentation", "charting in electronic health records", "using an EMR", "documenting patient care in an EHR"]
  titles: ["Medical Scribe", "Clinical Documentation Specialist", "Registered Nurse", "Medical Assistant"]
  lines:
    - "Wrote SOAP notes in Epic after every visit"
    - "Entered flowsheets and shift notes in Cerner"
    - "Typed the HPI and exam as the doctor spoke"
    - "Logged residents' intake and output in PointClickCare"
    - "Charted in real time on six patients"
    - "Closed all progress notes within 24 hours in athenaOne"
    - "Updated allergies, histories and problem lists on the computer"
    - "Served as Meditech superuser for nursing notes"
    - "Documented treatments in the EMR"
    - "Completed an ePCR narrative for each ambulance run"
- asks: ["medical terminology", "knowledge of medical terms", "understanding of clinical vocabulary", "familiarity with medical abbreviations and terminology"]
  titles: ["Medical Transcriptionist", "Medical Scribe", "Medical Coder", "Medical Interpreter"]
  lines:
    - "Transcribed operative reports and discharge summaries from dictation"
    - "Turned doctors' shorthand into plain English for families"
    - "Abstracted diagnoses and procedures from physician notes"
    - "Earned an A in Medical Terminology"
    - "Interpreted oncology and cardiology consults between Spanish and English"
    - "Proofread radiology reports for misspelled anatomy and drug names"
    - "Deciphered Latin sigs and handwritten orders"
    - "Taught new clerks anatomical prefixes, roots and suffixes"
    - "Scribed histories and exam findings for emergency physicians"
    - "Used correct clinical terms when typing consultants' letters"
- asks: ["HIPAA compliance", "protecting patient confidentiality", "knowledge of patient privacy rules", "safeguarding protected health information"]
  titles: ["Privacy Officer", "Release of Information Specialist", "Health Information Technician"]
  lines:
    - "Checked signed authorizations before releasing any chart"
    - "Applied the minimum necessary standard to PHI requests"
    - "Audited who opened celebrity and coworker charts"
    - "Never discussed a diagnosis with callers not on the consent form"
    - "Trained 200 staff on HIPAA"
    - "De-identified clinical records before sharing with researchers"
    - "Investigated misdirected lab faxes and sent breach notices"
    - "Locked up charts and shredded anything with a name and diagnosis"
    - "Kept patient information confidential at a busy front desk"
    - "Handled addiction treatment records under 42 CFR Part 2"
- asks: ["medical coding", "assigning diagnosis and procedure codes", "ICD-10 and CPT coding", "coding patient encounters"]
  titles: ["Medical Coder", "Inpatient Coder", "Coding Specialist", "Risk Adjustment Coder"]
  lines:
    - "Abstracted 25 inpatient charts a day and assigned DRGs"
    - "Leveled E/M visits and appended modifiers"
    - "Captured HCCs from physician notes"
    - "Resolved NCCI edits and unbundling errors"
    - "Coded orthopedic surgeries at 97% accuracy"
    - "Translated operative reports into billable HCPCS entries"
    - "Queried doctors for specificity before sequencing principal conditions"
    - "Audited pro-fee charts for upcoding"
    - "Assigned ICD-10 for emergency visits"
    - "Ran charts through the 3M encoder for APC grouping"
- asks: ["medical billing", "submitting insurance claims", "healthcare revenue cycle", "billing third-party payers"]
  titles: ["Medical Biller", "Patient Account Representative", "Revenue Cycle Specialist", "Dental Biller"]
  lines:
    - "Sent 400 CMS-1500s a week through the clearinghouse"
    - "Posted ERAs and reconciled EOBs"
    - "Got the practice paid by Medicare, Medicaid and Blue Cross"
    - "Scrubbed UB-04s before they dropped"
    - "Billed for a five-doctor clinic"
    - "Cut days in A/R from 52 to 34 for a surgical group"
    - "Entered visit charges and sent statements for patient balances"
    - "Transmitted 837 files and fixed rejections"
    - "Filed dental claims with X-rays attached"
    - "Chased Aetna and Cigna for unpaid office visits"
- asks: ["denial management", "appealing denied claims", "resolving insurance denials", "following up on rejected medical claims"]
  titles: ["Denials Specialist", "Appeals Coordinator", "Insurance Follow-Up Representative"]
  lines:
    - "Overturned $600K in medical necessity refusals"
    - "Wrote reconsideration letters with chart notes attached"
    - "Worked the CO-16 and CO-97 queue daily"
    - "Argued with health plans until they paid what they had refused"
    - "Appealed 40 denied claims a week"
    - "Filed Medicare redeterminations before the deadline"
    - "Traced zero-pay remits to root cause, corrected and rebilled"
    - "Proved timely filing to recover written-off hospital accounts"
    - "Reduced the denial rate from 11% to 5%"
    - "Disputed payer takebacks and won most"
- asks: ["insurance verification", "verifying patient eligibility and benefits", "confirming health coverage", "checking insurance benefits"]
  titles: ["Insurance Verification Specialist", "Patient Access Representative", "Benefits Verification Specialist"]
  lines:
    - "Called payers for copay, deductible and out-of-pocket amounts"
    - "Ran 270/271 inquiries on tomorrow's schedule"
    - "Made sure each plan was active before the visit"
    - "Looked up members in Availity to see what was payable"
    - "Verified insurance for 80 appointments daily"
    - "Pulled dental breakdowns with annual maximums and frequencies"
    - "Worked out which policy was primary and whether we were in network"
    - "Caught lapsed Medicaid ahead of surgery dates"
    - "Told people what their plan would pay before treatment"
    - "Confirmed eligibility at registration"
- asks: ["obtaining prior authorizations", "insurance pre-certification", "securing payer approvals for treatment", "processing referrals and authorizations"]
  titles: ["Prior Authorization Specialist", "Referral Coordinator", "Precertification Nurse"]
  lines:
    - "Got MRIs and surgeries okayed by health plans in advance"
    - "Submitted PAs for biologics through CoverMyMeds"
    - "Sent clinicals to eviCore and set up peer-to-peers"
    - "Tracked auth numbers and remaining therapy visits"
    - "Obtained 35 prior authorizations daily"
    - "Persuaded HMOs to sign off on specialist visits beforehand"
    - "Filed step therapy exceptions so prescriptions could be filled"
    - "Requested extra covered days before rehab stays expired"
    - "Handled precerts for a spine practice"
    - "Made sure no procedure went ahead without the carrier's go-ahead"
- asks: ["patient registration", "checking patients in and out", "medical front desk experience", "patient intake and admissions"]
  titles: ["Medical Receptionist", "Patient Registrar", "Patient Access Representative", "Admitting Clerk"]
  lines:
    - "Greeted arrivals, scanned insurance cards and took copays"
    - "Collected demographics and consent signatures at the ER bedside"
    - "Ran the window at a four-doctor family practice"
    - "Created new charts and printed wristbands"
    - "Registered 90 patients a day"
    - "First face people saw at the dental office, handling their forms"
    - "Completed Medicare secondary payer questionnaires on arrival"
    - "Signed people in for lab and X-ray visits"
    - "Handled check-in at an urgent care"
    - "Worked reception at a GP surgery"
- asks: ["scheduling patient appointments", "medical scheduling", "coordinating procedures and provider calendars", "booking clinic visits"]
  titles: ["Patient Scheduler", "Surgery Scheduler", "Medical Receptionist", "Scheduling Coordinator"]
  lines:
    - "Kept six doctors' days full and backfilled cancellations"
    - "Reserved OR block time and lined up pre-op testing"
    - "Took 90 calls a day slotting MRIs and CTs"
    - "Worked the hygiene recall list to fill empty chairs"
    - "Scheduled appointments for a cardiology group"
    - "Set up follow-ups as people left the exam room"
    - "Built physician templates in Cadence and managed the wait list"
    - "Found new times for everyone when the surgeon was out"
    - "Booked therapy visits for three clinicians"
    - "Arranged colonoscopy dates and sent reminders"
- asks: ["maintaining medical records", "health information management", "managing patient charts", "processing medical record requests"]
  titles: ["Medical Records Clerk", "Health Information Technician", "HIM Specialist"]
  lines:
    - "Scanned and indexed outside labs and consult notes"
    - "Merged duplicate MRNs in the master index"
    - "Chased physicians for unsigned discharge summaries"
    - "Sent copies of treatment files to attorneys and insurers"
    - "Maintained 12,000 patient charts"
    - "Purged old clinic folders under the retention schedule"
    - "Ran deficiency analysis in the HIM department"
    - "Pulled and refiled folders for each day's appointments"
    - "Fulfilled ROI requests within five days"
    - "Converted a doctor's paper files to digital"
- asks: ["rooming patients", "preparing patients for examination", "back-office clinical support", "assisting providers during exams"]
  titles: ["Medical Assistant", "Clinic Nurse", "Clinical Assistant"]
  lines:
    - "Brought people back, took histories and noted the chief complaint"
    - "Set up trays for Paps, biopsies and joint injections"
    - "Kept a family doctor on time through 28 visits a day"
    - "Chaperoned pelvics and handed over swabs"
    - "Roomed 30 patients daily"
    - "Got folks weighed, gowned and ready for the doctor"
    - "Reviewed medicine lists and allergies before the physician came in"
    - "Turned over tables and laid out supplies between visits"
    - "Assisted the dermatologist with skin exams"
    - "Worked at the PA's elbow for in-office procedures"
- asks: ["giving injections", "administering vaccines", "immunization experience", "intramuscular and subcutaneous injections"]
  titles: ["Immunization Nurse", "Vaccinator", "Medical Assistant", "Immunizing Pharmacist"]
  lines:
    - "Gave 1,500 flu shots in one season"
    - "Delivered IM B12, Depo and Toradol as ordered"
    - "Kept babies current on DTaP, MMR and polio doses I gave"
    - "Jabbed 120 people a day at a COVID drive-through"
    - "Administered childhood vaccines per CDC schedule"
    - "Drew up and gave weekly allergy shots"
    - "Placed TB skin tests and gave hepatitis B boosters"
    - "Used Z-track technique for haloperidol decanoate"
    - "Injected insulin and enoxaparin"
    - "Put shingles and pneumonia doses in arms at the pharmacy counter"
- asks: ["point-of-care testing", "performing CLIA-waived tests", "collecting and processing specimens", "running in-office lab tests"]
  titles: ["Medical Assistant", "Specimen Processor", "Clinical Lab Assistant"]
  lines:
    - "Ran rapid strep, flu and urine dips"
    - "Did fingerstick glucose and A1c checks"
    - "Swabbed throats and noses and read the results in 15 minutes"
    - "Spun, aliquoted and labeled tubes for the courier"
    - "Performed waived testing with daily controls"
    - "Checked INRs on a handheld meter"
    - "Ran i-STAT cartridges at the bedside"
    - "Read urine hCG and drug screen cups"
    - "Collected stool, sputum and urine specimens"
    - "Pricked fingers for hemoglobin and lead screens"
- asks: ["responding to medical emergencies", "performing CPR and first aid", "emergency life support", "resuscitation skills"]
  titles: ["Paramedic", "Emergency Medical Technician", "Rapid Response Nurse", "Combat Medic"]
  lines:
    - "Did compressions and shocked a collapsed gym member back to a pulse"
    - "Served on the code blue team"
    - "Reversed overdoses with naloxone and rescue breaths"
    - "Ran 911 calls for arrests, strokes and crashes"
    - "Performed CPR until paramedics arrived"
    - "Applied tourniquets and opened airways under fire"
    - "Cleared a choking resident with abdominal thrusts"
    - "Used an EpiPen on a student in anaphylaxis"
    - "Gave first aid to injured skiers"
    - "Achieved ROSC in the field on nine occasions"
- asks: ["respiratory care", "ventilator management", "airway management and oxygen therapy", "tracheostomy and ventilator care"]
  titles: ["Respiratory Therapist", "Ventilator Nurse", "Pulmonary Care Nurse"]
  lines:
    - "Adjusted PEEP and tidal volume from blood gases"
    - "Suctioned trachs and changed inner cannulas"
    - "Gave nebs and chest percussion on the floors"
    - "Set up BiPAP and high-flow for COPD flare-ups"
    - "Weaned patients from ventilators"
    - "Bagged and assisted with intubations"
    - "Looked after a boy on a breathing machine overnight"
    - "Ran spontaneous breathing trials and extubated"
    - "Titrated oxygen by cannula and mask"
    - "Fitted CPAP and cough-assist devices in homes"
- asks: ["diagnostic imaging", "taking X-rays", "performing radiographic exams", "positioning patients for imaging"]
  titles: ["Radiologic Technologist", "X-Ray Technician", "CT Technologist", "Radiographer"]
  lines:
    - "Shot portable chests and trauma series"
    - "Ran the C-arm during hip pinnings"
    - "Scanned 35 heads and abdomens a shift, with and without contrast"
    - "Set kVp and mAs and shielded per ALARA"
    - "Took X-rays in an orthopedic clinic"
    - "Captured bitewings, periapicals and panos"
    - "Did screening mammograms with under 2% repeats"
    - "Got clear films of broken bones on squirming kids"
    - "Performed MRI of spine and joints"
    - "Sent my finished fluoroscopy studies to PACS"
- asks: ["chairside dental assisting", "dental office experience", "assisting a dentist with procedures", "four-handed dentistry"]
  titles: ["Dental Assistant", "Orthodontic Assistant", "Oral Surgery Assistant"]
  lines:
    - "Suctioned and passed instruments during fillings and root canals"
    - "Took alginate impressions and poured models"
    - "Made temporary crowns and removed excess cement"
    - "Changed archwires and elastics on 40 kids daily"
    - "Assisted the dentist with implants"
    - "Placed rubber dams and matrix bands"
    - "Mixed composite and held the curing light"
    - "Retracted cheeks during wisdom tooth extractions"
    - "Worked chairside in a family practice"
    - "Set up operatories and recorded perio readings"
- asks: ["filling prescriptions", "pharmacy experience", "dispensing and labeling medications", "processing prescription orders"]
  titles: ["Pharmacy Technician", "Pharmacist", "Pharmacy Dispenser"]
  lines:
    - "Counted, bottled and bagged 400 scripts a day"
    - "Typed sigs and calculated days' supply"
    - "Restocked Pyxis and delivered unit doses to the floors"
    - "Made up weekly blister packs for care homes"
    - "Filled prescriptions at a busy drugstore"
    - "Worked drop-off, production and pickup behind the Rx counter"
    - "Matched NDCs and reconstituted antibiotic suspensions"
    - "Cleared the refill queue and called prescribers for renewals"
    - "Dispensed medications in a mail-order facility"
    - "Did final verification and DUR checks on e-scripts"
- asks: ["sterile compounding", "preparing IV admixtures", "compounding medications", "knowledge of USP 797"]
  titles: ["IV Room Technician", "Compounding Pharmacist", "Compounding Technician"]
  lines:
    - "Mixed TPN and antibiotic bags in a laminar flow hood"
    - "Made chemo doses with closed-system transfer devices"
    - "Passed media-fill and gloved fingertip tests every six months"
    - "Garbed up and batched syringes in the cleanroom"
    - "Compounded 150 sterile products per shift"
    - "Reconstituted vials and injected them into piggybacks aseptically"
    - "Made custom creams, capsules and suspensions from raw powders"
    - "Drew up neonatal dilutions in an ISO 5 isolator"
    - "Prepared IV drips for the ICU"
    - "Assigned beyond-use dates to the epidural bags I mixed"
- asks: ["handling controlled substances", "controlled drug accountability", "narcotic counts and records", "DEA compliance"]
  titles: ["Pharmacist in Charge", "Controlled Substance Technician", "Diversion Specialist"]
  lines:
    - "Kept the perpetual C-II log balanced to the tablet"
    - "Witnessed and cosigned fentanyl waste"
    - "Ordered oxycodone on Form 222 and CSOS"
    - "Tallied the locked morphine box with the oncoming nurse"
    - "Did narcotic counts at every shift change"
    - "Investigated Pyxis discrepancies for diversion"
    - "Checked the PDMP before releasing opioids"
    - "Held the CD cupboard keys and signed the register"
    - "Reconciled controlled substances monthly"
    - "Measured and logged daily methadone doses from the safe"
- asks: ["physical rehabilitation", "physical therapy experience", "guiding therapeutic exercise", "delivering rehab treatment"]
  titles: ["Physical Therapist", "Physical Therapist Assistant", "Rehab Aide", "Athletic Trainer"]
  lines:
    - "Got people walking again after strokes and hip fractures"
    - "Progressed ACL repairs from range of motion to running"
    - "Did gait and balance training in the parallel bars"
    - "Applied joint mobilization, ultrasound and e-stim"
    - "Treated 14 outpatient physical therapy cases daily"
    - "Took rotator cuff repairs through stretching and band work"
    - "Restored knee flexion after total replacements"
    - "Taught amputees to use a new prosthesis on stairs"
    - "Led therapeutic exercise for back pain"
    - "Brought injured athletes back to play with graded strengthening"
- asks: ["occupational therapy", "training in daily living skills", "recommending adaptive equipment", "improving functional independence"]
  titles: ["Occupational Therapist", "Occupational Therapy Assistant", "Hand Therapist"]
  lines:
    - "Retaught stroke survivors to dress and cook one-handed"
    - "Fitted reachers, sock aids and tub benches"
    - "Built fine motor control and handwriting in first graders"
    - "Fabricated splints and graded tasks after tendon repair"
    - "Provided OT in inpatient rehab"
    - "Designed sensory diets for autistic children"
    - "Assessed homes for grab bars and kitchen changes"
    - "Helped brain injury clients relearn shopping and self-care"
    - "Trained patients on adaptive utensils"
    - "Practiced energy conservation during laundry and showering with COPD clients"
- asks: ["speech and language therapy", "treating communication disorders", "speech-language pathology", "swallowing and speech treatment"]
  titles: ["Speech-Language Pathologist", "Speech Therapist", "Speech-Language Pathology Assistant"]
  lines:
    - "Helped children say their R and S sounds"
    - "Worked on word finding with aphasia clients"
    - "Ran modified barium studies and set diet textures"
    - "Programmed AAC devices for nonverbal students"
    - "Provided speech therapy to 55 pupils"
    - "Taught fluency shaping to teens who stutter"
    - "Got late-talking toddlers using first words"
    - "Delivered LSVT LOUD for Parkinson's voice"
    - "Treated dysphagia after stroke"
    - "Targeted articulation and phonology goals in small groups"
- asks: ["case management", "managing a client caseload", "coordinating client services", "care coordination"]
  titles: ["Case Manager", "Care Coordinator", "Service Coordinator", "Caseworker"]
  lines:
    - "Followed 45 families from intake to closure"
    - "Assessed needs, set goals and checked progress monthly with each participant"
    - "Was the one person tying together doctors, housing and benefits"
    - "Carried a caseload of 60 adults"
    - "Kept high-risk members on track across specialists and agencies"
    - "Oversaw waiver supports and annual reviews for 35 people"
    - "Key worker for 20 young people leaving foster homes"
    - "Convened wraparound teams and tracked each youth's plan"
    - "Provided case management to veterans"
    - "Saw parolees weekly, lining up treatment and jobs and recording progress"
- asks: ["discharge planning", "coordinating transitions of care", "arranging post-acute services", "planning safe hospital discharges"]
  titles: ["Discharge Planner", "Hospital Case Manager", "Medical Social Worker", "Transitions of Care Nurse"]
  lines:
    - "Found SNF and rehab beds for people ready to leave"
    - "Lined up oxygen, walkers and visiting nurses before patients went home"
    - "Cut 30-day readmissions by booking follow-up ahead of release"
    - "Cleared placement barriers for long-stay inpatients"
    - "Planned discharges for a 32-bed unit"
    - "Met families to decide where Mom would go after the ward"
    - "Set up aftercare and housing for those leaving inpatient psych"
    - "Sent LTACH referrals and booked ambulance transport"
    - "Coordinated transitions from ICU to home"
    - "Made sure nobody left without medicines, a ride and help at home"
- asks: ["utilization review", "utilization management", "medical necessity review", "determining appropriate level of care"]
  titles: ["Utilization Review Nurse", "UM Nurse", "Clinical Reviewer"]
  lines:
    - "Applied InterQual criteria to new admissions"
    - "Decided inpatient versus observation status using MCG"
    - "Sent concurrent clinicals to payers to justify continued stay"
    - "Approved or escalated surgery requests for a health plan"
    - "Completed 30 utilization reviews daily"
    - "Referred cases missing criteria to the physician advisor"
    - "Tracked avoidable days and applied the two-midnight rule"
    - "Read charts to judge whether another hospital day was warranted"
    - "Evaluated medical necessity of imaging"
    - "Checked residential treatment stays against ASAM for an insurer"
- asks: ["individual counseling", "providing psychotherapy", "delivering evidence-based mental health therapy", "clinical counseling"]
  titles: ["Psychotherapist", "Mental Health Counselor", "Clinical Psychologist", "Marriage and Family Therapist", "Clinical Social Worker"]
  lines:
    - "Saw 26 clients a week for anxiety and depression"
    - "Used CBT and DBT in 50-minute sessions"
    - "Treated PTSD with EMDR and prolonged exposure"
    - "Helped people talk through grief and divorce in private practice"
    - "Provided individual therapy to teens"
    - "Worked with couples using the Gottman method"
    - "Guided exposure and response prevention for OCD"
    - "Held weekly one-to-one sessions with students having panic attacks"
    - "Counseled survivors of abuse"
    - "Practiced long-term psychodynamic work with adults"
- asks: ["facilitating therapy groups", "group counseling", "leading support groups", "running psychoeducational groups"]
  titles: ["Group Therapist", "IOP Counselor", "Group Facilitator"]
  lines:
    - "Led twelve clients through relapse prevention three mornings a week"
    - "Taught DBT skills to cohorts of eight"
    - "Hosted a weekly circle for bereaved parents"
    - "Facilitated process groups on an inpatient unit"
    - "Guided court-ordered men through a 26-week anger program together"
    - "Co-led Seeking Safety sessions for ten women"
    - "Kept a roomful of teens sharing safely about depression"
    - "Chaired evening meetings where caregivers talked through their struggles"
    - "Ran a cancer support group"
    - "Conducted multi-family sessions in the partial program"
- asks: ["crisis intervention", "de-escalating clients in crisis", "suicide risk assessment", "responding to behavioral emergencies"]
  titles: ["Crisis Counselor", "Mobile Crisis Clinician", "Hotline Counselor", "Psychiatric Emergency Clinician"]
  lines:
    - "Answered 988 calls and built safety plans"
    - "Talked down agitated residents without restraint"
    - "Rode with police to people in acute psychosis"
    - "Screened with the C-SSRS and arranged involuntary holds"
    - "Provided crisis intervention at a shelter"
    - "Stayed on the line with callers who wanted to die until help came"
    - "Calmed a teen threatening staff and got him evaluated"
    - "Took overnight on-call for clients in danger of self-harm"
    - "De-escalated violent outbursts on the unit"
    - "Did lethality screens and means restriction in the ER"
- asks: ["substance abuse treatment", "addiction counseling", "working with substance use disorders", "supporting recovery from drugs and alcohol"]
  titles: ["Addiction Counselor", "Substance Abuse Counselor", "Peer Recovery Specialist", "Detox Nurse"]
  lines:
    - "Helped people get sober and stay that way"
    - "Scored CIWA and COWS on a detox unit"
    - "Carried 50 methadone and Suboxone clients"
    - "Completed ASAM placements and relapse prevention plans"
    - "Counseled adults with opioid addiction"
    - "Guided residents through the twelve steps in a 28-day program"
    - "Met overdose survivors in the ER and got them into rehab"
    - "Used motivational interviewing with heavy drinkers"
    - "Ran SUD groups for drug court"
    - "Coached men leaving heroin behind in a halfway house"
- asks: ["child welfare", "child protective services", "working with foster care and at-risk families", "investigating abuse and neglect"]
  titles: ["Child Protective Investigator", "Foster Care Caseworker", "Child Welfare Specialist"]
  lines:
    - "Knocked on doors within 24 hours of hotline reports about kids"
    - "Testified at removal and permanency hearings"
    - "Supervised visits between parents and kids in state custody"
    - "Wrote home studies for kinship and adoptive placements"
    - "Investigated neglect allegations across two counties"
    - "Reunified 19 sibling groups with their parents"
    - "Six years as a CPS worker"
    - "Decided whether a toddler could safely stay at home"
    - "Licensed and supported foster parents"
    - "Led section 47 safeguarding enquiries"
- asks: ["connecting clients to community resources", "knowledge of local social services", "making referrals to assistance programs", "helping clients access public benefits"]
  titles: ["Community Health Worker", "Resource Navigator", "Benefits Counselor", "Family Advocate"]
  lines:
    - "Signed families up for SNAP, WIC and Medicaid"
    - "Found food pantries, rent help and free rides for callers"
    - "Answered 211 calls and pointed people to the right agency"
    - "Filled out SSI applications alongside disabled adults"
    - "Referred clients to community resources"
    - "Knew every shelter and clothing closet in the county and sent people there"
    - "Got shutoffs stopped through LIHEAP and church funds"
    - "Made warm handoffs to legal aid and job centers"
    - "Linked seniors with Meals on Wheels"
    - "Kept a directory of local charities and matched tenants to them"
- asks: ["psychosocial assessments", "conducting client intake interviews", "completing biopsychosocial evaluations", "assessing client needs"]
  titles: ["Intake Clinician", "Social Worker", "Assessment Counselor", "Intake Specialist"]
  lines:
    - "Gathered family, trauma, work and substance history at first meetings"
    - "Administered PHQ-9, GAD-7 and mental status exams to new referrals"
    - "Sat with newcomers to learn their situation and what help fit"
    - "Scored CANS for youth entering the program"
    - "Completed 12 psychosocial assessments weekly"
    - "Wrote social histories with diagnostic impressions"
    - "Screened transplant candidates for support, coping and finances"
    - "Did VI-SPDATs with people arriving at the shelter"
    - "Conducted intakes at a counseling center"
    - "Visited elders to gauge mood, supports and living conditions"
- asks: ["supporting people with developmental disabilities", "working with adults with intellectual disabilities", "direct support experience", "disability services"]
  titles: ["Direct Support Professional", "Group Home Manager", "Residential Habilitation Aide", "Job Coach"]
  lines:
    - "Helped four men with Down syndrome run their own household"
    - "Taught cooking and bus riding toward ISP goals"
    - "Worked overnights in an I/DD group home"
    - "Coached autistic employees on the job at a supermarket"
    - "Supported adults with developmental disabilities"
    - "Took day hab participants on community outings"
    - "Provided respite for a nonverbal young woman with cerebral palsy"
    - "Tracked habilitation data under the HCBS waiver"
    - "Key worker for tenants with learning disabilities"
    - "Helped residents with Fragile X manage money and chores"
- asks: ["applied behavior analysis", "implementing behavior intervention plans", "ABA therapy", "behavioral support for children with autism"]
  titles: ["Behavior Technician", "Behavior Analyst", "ABA Therapist", "Behavior Interventionist"]
  lines:
    - "Ran discrete trials and natural environment teaching"
    - "Took ABC data and graphed frequency and duration"
    - "Taught a four-year-old to mand instead of scream"
    - "Used token boards and differential reinforcement to reduce hitting"
    - "Delivered in-home ABA 30 hours a week"
    - "Conducted FBAs and wrote BIPs"
    - "Faded prompts on chained toileting and dressing tasks"
    - "Scored the VB-MAPP and picked new targets"
    - "Implemented behavior plans under a BCBA"
    - "Shaped replacement skills for elopement and self-injury"
- asks: ["working with people experiencing homelessness", "homeless services", "housing assistance and placement", "shelter or street outreach experience"]
  titles: ["Housing Navigator", "Shelter Advocate", "Street Outreach Worker", "Housing Case Manager"]
  lines:
    - "Visited encampments with socks, water and offers of a bed"
    - "Moved 48 people from tents into apartments"
    - "Persuaded landlords to take voucher holders with evictions"
    - "Entered coordinated entry assessments in HMIS"
    - "Worked overnights at a 90-bed shelter"
    - "Helped rough sleepers into hostels"
    - "Paid deposits and first month's rent through rapid rehousing"
    - "Got IDs for folks living in cars so they could sign leases"
    - "Served chronically homeless veterans"
    - "Staffed a winter warming center for unhoused neighbors"
- asks: ["nutrition counseling", "medical nutrition therapy", "developing meal plans for health needs", "dietary assessment"]
  titles: ["Dietitian", "Nutritionist", "Diet Technician", "WIC Nutrition Educator"]
  lines:
    - "Taught carb counting to people with diabetes"
    - "Calculated tube feeding rates and protein targets"
    - "Reviewed food diaries and suggested realistic swaps"
    - "Advised dialysis patients on potassium and phosphorus"
    - "Provided nutrition counseling before bariatric surgery"
    - "Set calories and macros for college athletes"
    - "Screened admissions for malnutrition and ordered supplements"
    - "Helped pregnant women eat well on a budget"
    - "Wrote meal plans for celiac clients"
    - "Guided low-FODMAP elimination and reintroduction"
- asks: ["personal training", "designing exercise programs", "one-on-one fitness coaching", "strength and conditioning"]
  titles: ["Personal Trainer", "Strength and Conditioning Coach", "Fitness Coach", "Exercise Physiologist"]
  lines:
    - "Wrote 12-week lifting cycles for 25 clients"
    - "Corrected squat and deadlift form in private sessions"
    - "Took beginners from the couch to their first pull-up"
    - "Periodized off-season weight room work for varsity football"
    - "Delivered 30 personal training sessions a week"
    - "Built workouts around bad knees and busy schedules"
    - "Tested body fat and movement, then set sets and reps"
    - "Got brides and retirees in shape at their homes"
    - "Designed exercise programs for weight loss"
    - "Prepared three lifters for their first powerlifting meet"
- asks: ["teaching group fitness classes", "leading group exercise", "instructing fitness classes", "group workout instruction"]
  titles: ["Group Fitness Instructor", "Yoga Teacher", "Spin Instructor", "Pilates Instructor"]
  lines:
    - "Led 6 a.m. spin for 35 riders"
    - "Cued vinyasa flows with options for every level"
    - "Choreographed and ran Zumba four nights a week"
    - "Got a pool full of seniors moving in aqua aerobics"
    - "Taught twelve fitness classes weekly"
    - "Ran Saturday boot camp in the park"
    - "Coached the daily WOD for up to 20 members"
    - "Packed the studio for BodyPump and HIIT"
    - "Instructed mat Pilates classes"
    - "Called out kickboxing combos on the mic"
- asks: ["massage therapy", "providing therapeutic massage", "bodywork", "soft tissue treatment"]
  titles: ["Massage Therapist", "Bodyworker", "Sports Massage Therapist", "Spa Therapist"]
  lines:
    - "Gave Swedish and hot stone sessions at a resort spa"
    - "Worked knots out of necks and backs five hours a day"
    - "Used trigger point and myofascial release on whiplash clients"
    - "Did post-race rubdowns for marathoners"
    - "Performed 25 massages a week"
    - "Offered manual lymphatic drainage after surgery"
    - "Kept 60 regulars coming back to my table for shiatsu"
    - "Kneaded office workers' shoulders at corporate chair events"
    - "Provided prenatal massage with side-lying draping"
    - "Applied effleurage, petrissage and cupping"
- asks: ["charge nurse experience", "supervising nursing staff", "leading a patient care team", "clinical unit leadership"]
  titles: ["Charge Nurse", "Nurse Manager", "Director of Nursing", "House Supervisor"]
  lines:
    - "Made shift assignments for nine RNs and four techs"
    - "Ran the floor at night, handling beds, call-outs and escalations"
    - "Hired, evaluated and disciplined 45 RNs and aides"
    - "Delegated to CNAs and checked their work"
    - "Served as relief charge on a 28-bed unit"
    - "Ward sister responsible for 30 staff"
    - "Covered the whole hospital as after-hours administrator for RN staffing"
    - "Held huddles and balanced acuity among the LPNs"
    - "Supervised nurses across three clinics"
    - "DON of a 110-bed facility"
- asks: ["healthcare regulatory compliance", "Joint Commission readiness", "knowledge of CMS regulations", "preparing for accreditation surveys"]
  titles: ["Accreditation Coordinator", "Healthcare Compliance Officer", "Regulatory Readiness Manager"]
  lines:
    - "Ran mock tracers on every hospital unit"
    - "Wrote plans of correction after state nursing home inspections"
    - "Kept the agency within Medicare Conditions of Participation"
    - "Earned a three-year CARF award with no findings"
    - "Led Joint Commission preparation"
    - "Took the care home from Requires Improvement to Good with CQC"
    - "Escorted DNV inspectors and closed nonconformities"
    - "Cleared all F-tags on first revisit"
    - "Achieved two deficiency-free surveys"
    - "Rewrote surgery center policies to meet AAAHC standards"
- asks: ["clinical quality improvement", "patient safety initiatives", "improving care outcomes", "healthcare quality measures"]
  titles: ["Quality Improvement Nurse", "Patient Safety Officer", "Clinical Quality Analyst"]
  lines:
    - "Cut inpatient falls 40% through hourly rounding"
    - "Ran PDSA cycles on sepsis bundle timing"
    - "Closed HEDIS gaps for mammograms and A1c"
    - "Led root cause analyses of medication errors"
    - "Chaired the QAPI committee"
    - "Abstracted stroke core indicators and fed results back to units"
    - "Brought bedsores down to zero with a turn team"
    - "Audited handoffs and introduced a checklist that halved omissions"
    - "Led a quality improvement project on readmissions"
    - "Raised blood pressure control from 58% to 74% across our panel"
- asks: ["outpatient clinic experience", "ambulatory care setting", "working in a physician practice", "primary care experience"]
  titles: ["Clinic Nurse", "Family Nurse Practitioner", "Medical Assistant", "Practice Manager"]
  lines:
    - "Six years at a three-doctor family medicine office"
    - "Handled physicals, sick visits and refills for a panel of 2,000"
    - "Worked at an FQHC seeing 25 booked visits daily"
    - "Supported internists through same-day and annual wellness visits"
    - "Staff nurse in an outpatient clinic"
    - "Treatment room nurse at a GP surgery"
    - "Floated among cardiology, ENT and dermatology offices"
    - "Saw walk-ins at a neighborhood urgent care"
    - "Provided primary care in a rural town"
    - "Ran the in-basket and recall lists for two family doctors"
- asks: ["catheter care", "inserting urinary catheters", "ostomy and catheter management", "bowel and bladder care"]
  titles: ["Urology Nurse", "Continence Nurse", "Rehabilitation Nurse"]
  lines:
    - "Placed and removed Foleys using sterile technique"
    - "Straight-cathed a paraplegic client every six hours"
    - "Emptied leg bags and cleaned around the tubing"
    - "Changed colostomy wafers and pouches"
    - "Inserted urinary catheters before surgery"
    - "Swapped suprapubic tubes monthly at home visits"
    - "Ran continuous irrigation after TURP"
    - "Checked post-void residuals and did in-and-outs"
    - "Carried out bowel programs for spinal cord injuries"
    - "Looked after stomas and urostomy appliances"
- asks: ["dialysis", "hemodialysis treatment", "renal patient care", "nephrology nursing"]
  titles: ["Dialysis Technician", "Dialysis Nurse", "Nephrology Nurse"]
  lines:
    - "Cannulated fistulas and grafts for four chairs a shift"
    - "Primed circuits and set ultrafiltration goals from dry weight"
    - "Put people with kidney failure on the machine three times weekly"
    - "Trained families on PD cyclers"
    - "Initiated and ended hemodialysis treatments"
    - "Tested RO water for chloramines before putting anyone on"
    - "Ran acute HD at the ICU bedside"
    - "Tracked Kt/V and phosphorus for 80 ESRD clients"
    - "Worked in a 24-station dialysis center"
    - "Rinsed back blood, pulled needles and held access sites"
- asks: ["veterinary patient care", "animal handling and restraint", "veterinary clinic experience", "caring for sick or injured animals"]
  titles: ["Veterinary Technician", "Veterinary Assistant", "Veterinarian", "Veterinary Nurse"]
  lines:
    - "Held fractious cats for blood draws and nail trims"
    - "Monitored anesthesia during spays and neuters"
    - "Nursed parvo puppies in isolation"
    - "Gave fluids and pills to hospitalized dogs"
    - "Assisted the veterinarian with 25 appointments daily"
    - "Went on farm calls for colic and calving"
    - "Tube-fed orphaned raccoons and splinted hawks' wings"
    - "Scaled canine teeth and ran fecal floats"
    - "Restrained animals for X-rays"
    - "Vaccinated and microchipped shelter pets"
- asks: ["planning resident activities", "recreation therapy", "life enrichment programming", "leading activities for seniors"]
  titles: ["Activities Director", "Life Enrichment Coordinator", "Recreation Therapist", "Activity Assistant"]
  lines:
    - "Called bingo and ran sing-alongs at a nursing home"
    - "Filled the monthly calendar with crafts, outings and chair yoga"
    - "Took assisted living folks to ball games and garden centers"
    - "Brought music and puzzles to those who stayed in their rooms"
    - "Planned daily activities for 80 residents"
    - "Booked entertainers and therapy dogs for the memory unit"
    - "Matched hobbies to abilities using leisure assessments"
    - "Started a men's woodworking club at the retirement village"
    - "Led recreation groups on a rehab unit"
    - "Hosted trivia, baking and birthday parties at adult day care"
- asks: ["companion and homemaker services", "light housekeeping and meal preparation for clients", "non-medical caregiving", "errands and companionship"]
  titles: ["Companion Caregiver", "Homemaker", "Home Helper"]
  lines:
    - "Cooked, tidied and did laundry for a housebound widower"
    - "Kept an elderly lady company over cards and walks"
    - "Drove Mr. K to the doctor and picked up his groceries"
    - "Changed sheets, washed dishes and made lunch for four seniors weekly"
    - "Provided companionship to isolated elders"
    - "Read aloud and chatted with a blind retiree each afternoon"
    - "Did the shopping and fetched prescriptions for frail neighbors through an agency"
    - "Sat with a stroke survivor and fixed supper so his wife could rest"
    - "Prepared meals and ran errands for clients"
    - "Helped older people keep up their homes and mail"
- asks: ["diagnosing and treating illness", "managing acute and chronic conditions", "prescribing and ordering diagnostic tests", "medical decision-making"]
  titles: ["Physician", "Nurse Practitioner", "Physician Assistant", "Hospitalist"]
  lines:
    - "Carried my own panel of 1,400 adults"
    - "Adjusted insulin, statins and blood pressure drugs from lab results"
    - "Worked up chest pain, fevers and belly pain independently"
    - "Figured out what was wrong and started the right antibiotic"
    - "Diagnosed and treated 25 patients a day"
    - "Rounded on 18 inpatients as attending"
    - "Built differentials and chose imaging for new headaches"
    - "Started and titrated antidepressants and mood stabilizers"
    - "Prescribed for asthma, COPD and diabetes"
    - "Sole overnight provider at a critical access hospital"
- asks: ["chronic disease management", "supporting patients with chronic conditions", "diabetes and hypertension management", "population health outreach"]
  titles: ["Chronic Care Nurse", "Population Health Nurse", "Disease Management Nurse"]
  lines:
    - "Called 150 heart failure and COPD members monthly to keep them stable"
    - "Brought average A1c down 1.4 points across my panel"
    - "Reviewed home blood pressure readings and flagged dose changes"
    - "Ran the asthma review clinic and updated action plans"
    - "Managed a diabetes registry of 600"
    - "Chased overdue foot checks, eye exams and kidney labs"
    - "Tracked remote weights and glucose logs for people with lifelong illnesses"
    - "Enrolled Medicare members in CCM and did their monthly check-ins"
    - "Coached adults with hypertension for a year at a time"
    - "Kept people with long-term lung problems out of the hospital"
- asks: ["medication reconciliation", "reviewing medication regimens", "checking for drug interactions", "medication therapy management"]
  titles: ["Clinical Pharmacist", "Consultant Pharmacist", "Medication History Technician"]
  lines:
    - "Compared home lists with admission orders and fixed the mismatches"
    - "Completed 20 CMRs a week for Part D members"
    - "Caught duplicate blood thinners and called the prescriber"
    - "Went through every pill bottle in the house against the discharge list"
    - "Reconciled medications at each transfer"
    - "Recommended deprescribing using the Beers criteria"
    - "Adjusted doses for kidney function on rounds"
    - "Took best possible med histories in the ER"
    - "Screened new orders for interactions and allergies"
    - "Audited nursing home charts monthly for unnecessary antipsychotics"
