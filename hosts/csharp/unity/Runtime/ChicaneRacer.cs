using System;
using Chicane.Scene;
using UnityEngine;
using Numerics = System.Numerics;

namespace Chicane.Unity
{
    /// <summary>A vehicle whose nose is +z. It works wheel colliders itself; any other script applies its pedals.</summary>
    [AddComponentMenu("chicane/Racer")]
    [RequireComponent(typeof(Rigidbody))]
    public sealed class ChicaneRacer : MonoBehaviour, IVehicle
    {
        public ChicaneHandling Handling;

        [Tooltip("Whether a player drives. Set Keys from your input on each frame.")]
        public bool IsPlayer;

        [Tooltip("From the road up to the body's origin, when it is put down.")]
        public float RideHeight = 0.5f;

        [Header("Wheel colliders, if it has any")]
        public WheelCollider[] Wheels = Array.Empty<WheelCollider>();
        public WheelCollider[] Driven = Array.Empty<WheelCollider>();
        public WheelCollider[] Steered = Array.Empty<WheelCollider>();
        public Drivetrain Drivetrain = new Drivetrain();

        private Rigidbody body;
        private Session session;

        /// <summary>A player's input: x is 1 for right, and y is 1 for the throttle and -1 for the brake.</summary>
        public Vector2 Keys { get; set; }

        /// <summary>How its driver drives. By default, each is another good driver.</summary>
        public Style? Style { get; set; }

        /// <summary>From -1 to 1, as a share of the engine. Negative reverses.</summary>
        public float Throttle { get; private set; }

        /// <summary>From 0 to 1, as a share of the brakes.</summary>
        public float Brake { get; private set; }

        /// <summary>From -1 to 1, as a share of full lock. Positive is right, a positive rotation about y.</summary>
        public float Steering { get; private set; }

        /// <summary>Its number in the race's field, or -1 until it has joined.</summary>
        public int Number { get; private set; } = -1;

        /// <summary>Its place, laps and gaps. Null until it has joined.</summary>
        public Standing? Standing => session?.Field.Race.Standing(Number);

        /// <summary>Its clocks. Null until it has joined.</summary>
        public Timing? Timing => session?.Field.Race.Timing(Number);

        bool IVehicle.IsGone => this == null;

        Condition IVehicle.Condition => new Condition(
            Axes.MotionOf(Body.position.Plain(), Velocity.Plain(), (Body.rotation * Vector3.forward).Plain(), (Body.rotation * Vector3.up).Plain()));

        Numerics.Vector2 IVehicle.Keys => new Numerics.Vector2(Keys.x, Keys.y);

        private Rigidbody Body => body != null ? body : body = GetComponent<Rigidbody>();

        private Vector3 Velocity
        {
#if UNITY_6000_0_OR_NEWER
            get => Body.linearVelocity;
            set => Body.linearVelocity = value;
#else
            get => Body.velocity;
            set => Body.velocity = value;
#endif
        }

        /// <summary>Has it put back on the road as soon as there is room. A driver asks for this itself.</summary>
        public void Respawn() => session?.Field.Respawn(Number);

        void IVehicle.Apply(Controls controls)
        {
            (Throttle, Brake, Steering) = (controls.Throttle, controls.Brake, Axes.Mirrored(controls.Steer));
            foreach (WheelCollider wheel in Steered) wheel.steerAngle = Drivetrain.SteerAngle(controls);
            foreach (WheelCollider wheel in Driven) wheel.motorTorque = Drivetrain.MotorTorque(controls, Body.mass, wheel.radius, Driven.Length);
            foreach (WheelCollider wheel in Wheels) wheel.brakeTorque = Drivetrain.BrakeTorque(controls, Body.mass, wheel.radius, Wheels.Length);
        }

        void IVehicle.Place(Numerics.Vector3 point, Numerics.Vector3 forward) => ((IVehicle)this).Place(point, forward, Numerics.Vector3.UnitY);

        void IVehicle.Place(Numerics.Vector3 point, Numerics.Vector3 forward, Numerics.Vector3 up)
        {
            Body.position = point.ToUnity() + up.ToUnity() * RideHeight;
            Body.rotation = Quaternion.LookRotation(forward.ToUnity(), up.ToUnity());
            Velocity = Body.angularVelocity = Vector3.zero;
        }

        internal void Join(Session joined, int number) => (session, Number) = (joined, number);
    }
}
